import type { JSX } from "preact";
import type { Sentence } from "../api/app";
import { Button } from "../ui/controls";
import { t } from "../ui/words";
import { Explanation, STAGE } from "./Explanation";

interface StagedHintProps {
  sentences: Sentence[];
  width: number;
  current: Sentence;
  onChoose: (sentence: Sentence) => void;
  onNext: () => void;
  onDone: () => void;
}

export function sentenceAfter(sentences: Sentence[], current: Sentence | undefined): Sentence | undefined {
  return sentences[current ? sentences.indexOf(current) + 1 : 0];
}

/** A hint, and the button that leads through it. The first stages give nothing away, and then make room for the answer. */
export function StagedHint({ sentences, width, current, onChoose, onNext, onDone }: StagedHintProps): JSX.Element {
  const next = sentenceAfter(sentences, current);
  const shown =
    current.stage === STAGE.answer
      ? sentences.filter(({ stage }) => stage === STAGE.answer)
      : sentences.slice(0, sentences.indexOf(current) + 1);
  return (
    <>
      <div class="scrolls">
        <Explanation sentences={shown} width={width} current={current} onChoose={onChoose} />
      </div>
      <Button repeats={next?.stage === current.stage} onClick={next ? onNext : onDone}>
        {nextLabel(current, next)}
      </Button>
    </>
  );
}

function nextLabel(current: Sentence, next: Sentence | undefined): string {
  if (!next) return t("play.hintDone");
  if (next.stage === current.stage) return t("play.hintNext");
  return next.stage === STAGE.numbers ? t("play.hintNumbers") : t("play.hintAnswer");
}
