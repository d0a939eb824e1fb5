import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Frame, Note } from "../../api/review";
import { Board } from "../../board/Board";
import type { Highlight } from "../../board/scene";
import { highlightOf } from "../../shell/Explanation";
import type { Level } from "../../shell/levels";
import { Badge } from "./Badge";
import { isMark } from "./marks";
import type { Player } from "./player";

/** The pointer's places are in sixteenths of a cell. */
const UNITS = 16;

/** The board at the replay's moment: with the pointer while it runs, and with the proof at a mark. */
export function ReplayBoard({ player }: { player: Player }): JSX.Element {
  const { level } = player.replay;
  const frame = player.frame.value;
  const chosen = player.chosen.value;
  const note = player.note.value;
  const highlight = useComputed(() => highlightAt(player.chosen.value, player.sentence.value)).value;
  return (
    <Board
      {...level}
      cells={frame.cells}
      pressed={chosen ? undefined : frame.pressed}
      highlight={highlight}
      risks={player.risks.value?.risk}
    >
      {!chosen && <Pointer frame={frame} level={level} />}
      {note && note.kind !== "hesitation" && isMark(note) && <Target note={note} width={level.width} />}
      <InView cell={chosen ? (chosen.proof ? undefined : chosen.target) : pointedCell(frame, level)} level={level} />
    </Board>
  );
}

function highlightAt(note: Note | undefined, sentence: number): Highlight | undefined {
  if (!note) return undefined;
  const { proof, wrong_flags: wrong } = note;
  if (!proof) return { wrong, cells: hasSaferGuess(note) ? [note.safest] : [] };
  // The cell that the proof is about stays marked through all its sentences.
  const spoken = highlightOf(proof, sentence);
  const conclusion = proof.mine ? "mines" : "safe";
  const supposing = proof.steps[sentence]?.supposed;
  return { ...spoken, wrong, [conclusion]: [...(spoken?.[conclusion] ?? []), ...(supposing ? [] : [proof.cell])] };
}

/** Whether a guess had to be made, but another would have risked less. */
export function hasSaferGuess({ kind, proof, risk, lowest_risk }: Note): boolean {
  return kind === "forced_guess" && !proof && risk !== lowest_risk;
}

function placeOf(cell: number, width: number): Record<string, number> {
  return { "--row": Math.floor(cell / width), "--col": cell % width };
}

function pointedCell({ path }: Frame, { width, height }: Level): number | undefined {
  const at = path.at(-1);
  const within = (units: number, cells: number): number => Math.min(Math.max(Math.floor(units / UNITS), 0), cells - 1);
  return at && within(at.y, height) * width + within(at.x, width);
}

/** Rings the cell that a verdict is about. */
function Target({ note, width }: { note: Note; width: number }): JSX.Element {
  return (
    <div class="on-cell target" data-kind={note.kind} style={placeOf(note.target, width)}>
      <Badge kind={note.kind} />
    </div>
  );
}

/** Keeps a cell in view on a board that scrolls. */
function InView({ cell, level }: { cell: number | undefined; level: Level }): JSX.Element {
  const anchor = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (cell !== undefined) anchor.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cell]);
  return <div class="on-cell in-view" ref={anchor} style={placeOf(cell ?? 0, level.width)} />;
}

function Pointer({ frame: { path, buttons }, level }: { frame: Frame; level: Level }): JSX.Element | null {
  const at = path.at(-1);
  if (!at) return null;
  const held = buttons.left || buttons.right || buttons.middle;
  return (
    <svg class="pointer" viewBox={`0 0 ${level.width * UNITS} ${level.height * UNITS}`} aria-hidden="true">
      <polyline points={path.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {path.map(({ x, y, press }, i) => press && <circle key={i} class="press" cx={x} cy={y} r="1.4" />)}
      {held && <circle class="held" cx={at.x} cy={at.y} r="4" />}
      <path d={`M${at.x} ${at.y}v9l2.2-2 1.5 3.4 1.6-.7-1.5-3.3h3z`} />
    </svg>
  );
}
