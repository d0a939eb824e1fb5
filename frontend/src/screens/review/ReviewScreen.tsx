import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { HistoryChoices } from "../../api/history";
import { CopyReplay, type GameReview, type Replay } from "../../api/review";
import { copier, run } from "../../shell/commands";
import { Button, Empty } from "../../shell/controls";
import { complain, wordsOf } from "../../shell/notices";
import { makeRoomFor } from "../../shell/sizing";
import { t } from "../../shell/words";
import { Counters } from "./Counters";
import { Heading } from "./Heading";
import { pressKey } from "./keys";
import { NoteCard } from "./NoteCard";
import { Player } from "./player";
import { ReplayBoard } from "./ReplayBoard";
import "./review.css";
import { SummaryCard } from "./SummaryCard";
import { Transport } from "./Transport";

/** One screen for watching a game and for its review. */
export function ReviewScreen({ game }: { game: number }): JSX.Element {
  const [player, setPlayer] = useState<Player | undefined>(undefined);
  const [problem, setProblem] = useState("");
  useEffect(() => {
    Player.open(game).then(setPlayer, (error: unknown) => setProblem(wordsOf(error)));
  }, [game]);

  if (player) return <Review player={player} game={game} />;
  return (
    <div class="page">
      <h1 class="visually-hidden">{t("play.review")}</h1>
      {problem && (
        <Empty icon="warning" title={t("replay.cannotOpen")}>
          <p>{problem}</p>
          <Button onClick={() => run("history")}>{t("nav.history")}</Button>
        </Empty>
      )}
    </div>
  );
}

/** Whether the review holds anything that a drill can be made from. */
function hasLessons({ moves, hesitations }: GameReview): boolean {
  return [...moves, ...hesitations].some(({ kind, proof }) => proof && kind !== "forced_guess");
}

/** Drills come from the games played here, and from those stored under one of the player's own names. */
async function feedsDrills(game: number, { imported, player }: Replay): Promise<boolean> {
  if (!imported) return true;
  return game !== 0 && (await HistoryChoices()).players.some(({ name, own }) => own && name === player);
}

interface ReviewProps {
  player: Player;
  /** The game's id in the history, or 0. */
  game: number;
}

function Review({ player, game }: ReviewProps): JSX.Element {
  useLayoutEffect(() => {
    const life = new AbortController();
    const liveCopier = copier.value;
    copier.value = (what) => CopyReplay(what, player.frame.value.moment);
    addEventListener("keydown", (event) => pressKey(event, player), { signal: life.signal, capture: true });
    makeRoomFor(player.replay.level, "review");
    void player.judge();
    return () => {
      life.abort();
      player.close();
      copier.value = liveCopier;
    };
  }, [player]);

  return (
    <div class="with-panel review">
      <div class="replay">
        <Counters player={player} />
        <ReplayBoard player={player} />
        <Transport player={player} />
      </div>
      <Side player={player} game={game} />
    </div>
  );
}

/** The verdict and the summary seldom both fit, so a button leads to the one and each mark back to the other. */
function Side({ player, game }: ReviewProps): JSX.Element {
  const [drilled, setDrilled] = useState(false);
  useEffect(() => void feedsDrills(game, player.replay).then(setDrilled, complain), [game, player]);
  const review = player.review.value;
  const chosen = player.chosen.value;
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (chosen) panel.current?.scrollTo({ top: 0 });
  }, [chosen]);
  const showSummary = (): void => {
    const summary = panel.current?.querySelector<HTMLElement>(".summary");
    summary?.focus();
    summary?.scrollIntoView();
  };
  return (
    <div class="review-side">
      <Heading replay={player.replay} />
      <div class="panel" ref={panel}>
        <NoteCard player={player} />
        {review && <SummaryCard review={review} />}
      </div>
      {review && (
        <div class="actions">
          <Button icon="down" onClick={showSummary}>
            {t("review.summary")}
          </Button>
          {drilled && hasLessons(review) && (
            <Button icon="target" label={t("review.practiseAbout")} onClick={() => run("drills")}>
              {t("drill.practise")}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
