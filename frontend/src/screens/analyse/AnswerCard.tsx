import type { JSX } from "preact";
import type { Answer, Diagram } from "../../api/analyse";
import { Legend } from "../../board/Explanation";
import { placeName } from "../../board/names";
import { StagedHint } from "../../board/StagedHint";
import { withKey } from "../../state/keys";
import { Button } from "../../ui/controls";
import { Icon, type IconName } from "../../ui/Icon";
import { t } from "../../ui/words";
import { edit } from "./document";
import type { Inquiry } from "./inquiry";
import { waysToStart } from "./Toolbar";

interface AnswerProps {
  diagram: Diagram;
  inquiry: Inquiry;
}

const ICONS: Record<string, IconName> = {
  safe: "hint",
  guess: "help",
  impossible: "warning",
  finished: "check",
  empty: "search",
};

/** Whether there is a safe cell. Which one, it tells only when it is asked. */
export function AnswerCard({ diagram, inquiry }: AnswerProps): JSX.Element | null {
  const [answer, reading] = [inquiry.latest.value, inquiry.reading.value];
  if (!answer) return null;
  const { showsAll, showsOdds } = inquiry;
  return (
    <section
      class="card answer"
      data-kind={answer.kind}
      aria-label={t("analyse.answer")}
      aria-busy={!inquiry.answer.value}
    >
      <h2>
        <Icon name={ICONS[answer.kind] ?? "help"} />
        {answer.headline}
      </h2>
      {(answer.kind === "safe" || answer.kind === "guess") && (
        <div class="tools">
          <Button
            repeats
            icon="hint"
            look="primary"
            label={withKey(t("menu.hint"), "hint")}
            disabled={!answer.hint}
            onClick={() => inquiry.nextHint()}
          >
            {t("menu.hint")}
          </Button>
          <Button
            label={t("analyse.showAllAbout")}
            pressed={showsAll.value}
            onClick={() => (showsAll.value = !showsAll.value)}
          >
            {t("analyse.showAll")}
          </Button>
          <Button
            icon="percent"
            label={withKey(t("play.odds"), "risks")}
            pressed={showsOdds.value}
            onClick={() => (showsOdds.value = !showsOdds.value)}
          />
        </div>
      )}
      {reading ? (
        <StagedHint
          sentences={reading.sentences}
          current={reading.current}
          width={diagram.width}
          onChoose={(sentence) => inquiry.read(sentence)}
          onNext={() => inquiry.advance()}
          onDone={() => inquiry.close()}
        />
      ) : (
        <Details answer={answer} diagram={diagram} inquiry={inquiry} />
      )}
    </section>
  );
}

function Details({ answer, diagram, inquiry }: AnswerProps & { answer: Answer }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <div class="scrolls" tabIndex={0}>
      {answer.kind === "empty" && <Invitation diagram={diagram} />}
      {answer.warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
      {Boolean(diagram.unsure?.length) && (
        <Button icon="check" onClick={() => edit((before) => ({ ...before, unsure: undefined }))}>
          {t("analyse.confirm")}
        </Button>
      )}
      <Legend marks={inquiry.drawing.value.marks ?? {}} />
      {answer.kind === "guess" && <Guesses diagram={diagram} inquiry={inquiry} />}
      {answer.kind !== "empty" && answer.notes.map((note) => <small key={note}>{note}</small>)}
      {diagram.mines_guessed && answer.kind !== "empty" && (
        <Button icon="check" onClick={() => edit((before) => ({ ...before, mines_guessed: undefined }))}>
          {t("analyse.confirmMines", { count: diagram.mines })}
        </Button>
      )}
    </div>
  );
}

function Invitation({ diagram }: { diagram: Diagram }): JSX.Element {
  return (
    <>
      <p>{t("analyse.howTo")}</p>
      {waysToStart(diagram)
        .slice(0, -1)
        .map(({ icon, name, about, take }, i) => (
          <Button key={name} icon={icon} look={i === 0 ? "primary" : undefined} label={about} onClick={take}>
            {name}
          </Button>
        ))}
    </>
  );
}

function Guesses({ diagram, inquiry: { guesses, guess } }: AnswerProps): JSX.Element {
  if (!guesses.value) return <small>{t("analyse.thinking")}</small>;
  return (
    <ol class="explanation" aria-label={t("analyse.guesses")} data-repeats="">
      {guesses.value.map((one) => (
        <li key={one.cell}>
          <button
            type="button"
            aria-current={one === guess.value ? "true" : undefined}
            onClick={() => (guess.value = one)}
          >
            <b>{`${placeName(one.cell, diagram.width)} · ${t("cell.risk", { risk: one.risk })}`}</b>
            <br />
            {one.why}
          </button>
        </li>
      ))}
    </ol>
  );
}
