import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Feedback, NO_ANSWER } from "../../api/drills";
import { announce } from "../../shell/announcer";
import { Explanation } from "../../shell/Explanation";
import { Icon } from "../../shell/Icon";
import { t } from "../../shell/words";

/** The cell that the player chose, and what Go made of it. */
export interface Answered {
  cell: number;
  feedback: Feedback;
}

interface FeedbackProps extends Answered {
  width: number;
  step: number;
  onStep: (step: number) => void;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

const ICONS = { right: "check", wrong: "close", answer: "hint" } as const;

export function FeedbackCard({ cell, feedback, width, step, onStep, children }: FeedbackProps): JSX.Element {
  const { right, reason, proof, schedule } = feedback;
  const missed = cell === NO_ANSWER ? "answer" : "wrong";
  const verdict = right ? "right" : missed;
  const title = t(`drill.${verdict}`);
  useEffect(() => announce(`${title} ${reason} ${proof?.text ?? ""} ${schedule}`), [feedback]);
  return (
    <section class="card drills-feedback" data-verdict={verdict} aria-labelledby="drills-verdict">
      <h2 id="drills-verdict">
        <Icon name={ICONS[verdict]} />
        {title}
      </h2>
      <p>{reason}</p>
      {proof ? (
        <div class="drills-proof">
          <h3>{t("drill.why", { pattern: proof.pattern_name })}</h3>
          {proof.steps.length > 1 && <small>{t("drill.chooseSentence")}</small>}
          <Explanation explanation={proof} width={width} step={step} onStep={onStep} />
        </div>
      ) : (
        <small>{t("drill.risksLegend")}</small>
      )}
      {schedule && <small>{schedule}</small>}
      {children}
    </section>
  );
}
