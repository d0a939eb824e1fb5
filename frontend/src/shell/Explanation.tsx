import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Explanation as Explained } from "../api/app";
import { placeName } from "../board/names";
import type { Highlight } from "../board/scene";
import { announce } from "./announcer";
import "./explanation.css";
import { t } from "./words";

interface ExplanationProps {
  explanation: Explained;
  /** The board's width, to name cells by their place. */
  width: number;
  /** The sentence being read. Give `highlightOf(explanation, step)` to the board. */
  step: number;
  onStep: (step: number) => void;
  /** Hides the sentences after this one, so that a hint does not give its answer away. */
  revealed?: number;
}

/** The stages of a hint, as Go numbers them. */
export const STAGE = { where: 1, numbers: 2, answer: 3 };

/** The cells that one sentence speaks of. Within a proof, the answer and what is proved so far stay marked. */
export function highlightOf(explanation: Explained | undefined, step: number): Highlight | undefined {
  const sentence = explanation?.steps[step];
  if (!sentence) return undefined;
  const facts = explanation.steps.slice(0, step).filter(({ supposed }) => !supposed);
  const answer = sentence.stage === STAGE.answer && explanation.safe && !sentence.supposed ? [explanation.cell] : [];
  return {
    ...sentence,
    safe: [...facts.flatMap(({ safe }) => safe), ...answer, ...sentence.safe],
    mines: [...facts.flatMap(({ mines }) => mines), ...sentence.mines],
    wrong: explanation.wrong_flags,
  };
}

/** The sentences of a hint or a proof. Choosing one highlights its cells. */
export function Explanation({ explanation, width, step, onStep, revealed }: ExplanationProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const sentences = explanation.steps.slice(0, (revealed ?? explanation.steps.length) + 1);

  useEffect(() => {
    list.current?.children[step]?.scrollIntoView({ block: "nearest" });
    announce(spoken(explanation, step, width));
  }, [explanation, step, width]);

  return (
    <ol class="explanation" ref={list}>
      {sentences.map((sentence, i) => (
        <li key={i}>
          <button type="button" aria-current={i === step ? "step" : undefined} onClick={() => onStep(i)}>
            {withWholePatterns(sentence.text)}
          </button>
        </li>
      ))}
    </ol>
  );
}

/** Keeps a name such as 1-2-1 on one line. */
function withWholePatterns(text: string): ComponentChildren {
  return text.split(/(\d(?:-\d)+)/).map((part, i) => (i % 2 ? <span key={i}>{part}</span> : part));
}

/** A sentence, then the places of its highlights, for a player who cannot see them. */
function spoken(explanation: Explained, step: number, width: number): string {
  const sentence = explanation.steps[step];
  if (!sentence) return "";
  const corners = sentence.area.filter((_, i) => i === 0 || i === sentence.area.length - 1);
  const lists = { area: corners, clues: sentence.clues, safe: sentence.safe, mines: sentence.mines };
  const places = Object.entries(lists)
    .filter(([, cells]) => cells.length > 0)
    .map(([mark, cells]) => `${t(`cell.mark.${mark}`)}: ${cells.map((cell) => placeName(cell, width)).join("; ")}.`);
  return [sentence.text, ...places].join(" ");
}
