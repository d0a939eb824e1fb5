import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Note } from "../../api/review";
import { placeName } from "../../board/names";
import { Button, Figures } from "../../shell/controls";
import { Explanation } from "../../shell/Explanation";
import { withKey } from "../../shell/keys";
import { t } from "../../shell/words";
import { Badge } from "./Badge";
import { isMark } from "./marks";
import type { Player } from "./player";
import { hasSaferGuess } from "./ReplayBoard";
import { TryAgainButton } from "./TryAgainButton";

/** The verdict at the replay's moment, with its proof. */
export function NoteCard({ player }: { player: Player }): JSX.Element {
  const note = player.note.value;
  const exact = useComputed(() => player.risks.value?.exact).value;
  return (
    <section class="card note" aria-label={t("review.verdict")}>
      <MarkSteps player={player} />
      <div class="note-text">{note ? <Verdict player={player} note={note} /> : <Waiting player={player} />}</div>
      {player.showsRisks.value && <small>{exact === false ? t("play.oddsEstimated") : t("play.oddsLegend")}</small>}
      <TryAgainButton player={player} />
    </section>
  );
}

function Waiting({ player }: { player: Player }): JSX.Element {
  if (player.reviewProblem.value) return <p role="alert">{player.reviewProblem.value}</p>;
  if (player.review.value) return <p class="muted">{t("review.howTo")}</p>;
  return (
    <>
      <p>{t("review.working")}</p>
      <progress aria-label={t("review.working")} />
    </>
  );
}

function MarkSteps({ player }: { player: Player }): JSX.Element | null {
  const marks = player.marks.value;
  const chosen = player.chosen.value;
  if (!player.review.value) return null;
  if (marks.length === 0) return <small>{t("review.noMarks")}</small>;
  return (
    <div class="mark-steps">
      <small>
        {chosen
          ? t("review.markOf", { number: marks.indexOf(chosen) + 1, total: marks.length })
          : t("review.marks", { count: marks.length })}
      </small>
      <Button icon="up" label={withKey(t("review.previous"), "up")} onClick={() => player.stepMark(-1)} />
      <Button icon="down" label={withKey(t("review.next"), "down")} onClick={() => player.stepMark(1)} />
    </div>
  );
}

function Verdict({ player, note }: { player: Player; note: Note }): JSX.Element {
  const place = placeName(note.target, player.replay.level.width);
  const chosen = player.chosen.value === note;
  return (
    <>
      <header>
        <Badge kind={note.kind} />
        <h2>{note.title}</h2>
        {note.kind !== "hesitation" && <small>{note.fatal ? t("review.fatalAt", { place }) : place}</small>}
      </header>
      <p>{note.reason}</p>
      {chosen && <Evidence player={player} note={note} />}
      {!chosen && isMark(note) && (
        <Button icon="search" onClick={() => player.choose(note)}>
          {t("review.showWhy")}
        </Button>
      )}
    </>
  );
}

function Evidence({ player, note }: { player: Player; note: Note }): JSX.Element {
  const { width } = player.replay.level;
  const { proof } = note;
  const places = (cells: number[]): string => cells.map((cell) => placeName(cell, width)).join("; ");
  return (
    <>
      {note.kind === "forced_guess" && (
        <Figures
          figures={[
            [t("review.risk"), note.risk],
            [t("review.lowestRisk"), note.lowest_risk],
          ]}
        />
      )}
      {hasSaferGuess(note) && <small>{t("review.safest", { place: places([note.safest]) })}</small>}
      {note.wrong_flags.length > 0 && (
        <small>{t("review.wrongFlags", { count: note.wrong_flags.length, places: places(note.wrong_flags) })}</small>
      )}
      {proof && (
        <>
          <h3>
            {proof.mine ? t("review.mineProof") : t("review.safeProof")} <span class="badge">{proof.pattern_name}</span>
          </h3>
          <Explanation
            explanation={proof}
            width={width}
            step={player.sentence.value}
            onStep={(step) => (player.sentence.value = step)}
          />
        </>
      )}
    </>
  );
}
