import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Replay, SaveReplayOf } from "../../api/review";
import { levelName } from "../../state/levels";
import { complain, notify } from "../../state/notices";
import { copy } from "../../state/shown";
import { Button } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { language, t } from "../../ui/words";

/** Which game this is, and the ways to take it elsewhere. */
export function Heading({ replay }: { replay: Replay }): JSX.Element {
  const [asking, setAsking] = useState<"copy" | "export" | undefined>(undefined);
  const close = (): void => setAsking(undefined);
  const date = new Intl.DateTimeFormat(language.value, { dateStyle: "medium" });
  const facts = [
    replay.player,
    replay.started_ms && date.format(replay.started_ms),
    replay.assisted && t("replay.assisted"),
    replay.bad_clock && t("replay.badClock"),
  ];
  const about = facts.filter(Boolean).join(" · ");
  return (
    <header class="review-heading">
      <div>
        <h1>{`${levelName(replay.level)} · ${t(`result.${replay.result}`)}`}</h1>
        <small title={about}>{about}</small>
      </div>
      <Button look="quiet" icon="copy" label={t("replay.copy")} onClick={() => setAsking("copy")} />
      <Button look="quiet" icon="export" label={t("app.saveReplay")} onClick={() => setAsking("export")} />
      {asking === "copy" && <Ways title={t("replay.copy")} icon="copy" ways={waysToCopy()} onClose={close} />}
      {asking === "export" && (
        <Ways title={t("app.saveReplay")} icon="export" ways={waysToSave(replay)} onClose={close} />
      )}
    </header>
  );
}

interface Way {
  name: string;
  about: string;
  take: () => void;
}

function waysToCopy(): Way[] {
  return [
    { name: t("menu.copyCode"), about: t("replay.aboutCode"), take: () => copy("code") },
    { name: t("menu.copyPosition"), about: t("replay.aboutPosition"), take: () => copy("position") },
    { name: t("menu.copyBoard"), about: t("replay.aboutBoard"), take: () => copy("board") },
  ];
}

/** The format is chosen here, because Wails does not say which filter a save dialog was left on. */
function waysToSave({ handle }: Replay): Way[] {
  const save = async (format: string): Promise<void> => {
    const file = await SaveReplayOf(handle, `.${format.toLowerCase()}`);
    if (file) notify(t("replay.saved", { file }));
  };
  return ["EVF", "RAWVF", "MBF", "TXT"].map((format) => ({
    name: t("replay.saveAs", { format }),
    about: t(`replay.about${format}`),
    take: () => save(format).catch(complain),
  }));
}

function Ways(props: { title: string; icon: "copy" | "export"; ways: Way[]; onClose: () => void }): JSX.Element {
  const choose = (way: Way): void => {
    way.take();
    props.onClose();
  };
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.ways.map((way) => (
        <div key={way.name} class="review-way">
          <Button icon={props.icon} onClick={() => choose(way)}>
            {way.name}
          </Button>
          <small>{way.about}</small>
        </div>
      ))}
    </Dialog>
  );
}
