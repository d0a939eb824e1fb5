import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import * as api from "../../api/drills";
import { Board } from "../../board/Board";
import type { Highlight } from "../../board/scene";
import { announce } from "../../shell/announcer";
import { Button } from "../../shell/controls";
import { highlightOf } from "../../shell/Explanation";
import { Icon } from "../../shell/Icon";
import { complain } from "../../shell/notices";
import { t } from "../../shell/words";
import { Dots, isComplete } from "./Course";
import { type Answered, FeedbackCard } from "./FeedbackCard";

/** The step before any sentence is chosen. */
const WHOLE_PROOF = -1;

interface PracticeProps {
  /** Without a lesson, the exercises are those due from the player's games. */
  lesson: api.Lesson | undefined;
  overview: api.Overview;
  onOverview: (overview: api.Overview) => void;
  /** Goes to another lesson, or back to the list. */
  onTopic: (topic: string | undefined) => void;
}

/** One exercise after another: a board, a question, and then the reasons. */
export function Practice({ lesson, overview, onOverview, onTopic }: PracticeProps): JSX.Element {
  const [question, setQuestion] = useState<api.Question | undefined>(undefined);
  const [answered, setAnswered] = useState<Answered | undefined>(undefined);
  const [step, setStep] = useState(0);
  const busy = useRef(false);
  const leave = (): void => onTopic(undefined);

  /** Drops a click that comes while the one before it is with Go. */
  const alone = async (call: () => Promise<void>): Promise<void> => {
    if (busy.current) return;
    busy.current = true;
    await call().catch(complain);
    busy.current = false;
  };
  const next = (): Promise<void> =>
    alone(async () => {
      const asked = await (lesson ? api.NextLessonDrill(lesson.id) : api.NextDrill());
      if (!asked) return leave();
      setQuestion(asked);
      setAnswered(undefined);
      announce(t(`drill.ask.${asked.ask}`));
    });
  const answer = (cell: number): Promise<void> =>
    alone(async () => {
      if (!question || answered || (cell !== api.NO_ANSWER && question.cells[cell] !== ".")) return;
      const feedback = await api.AnswerDrill(question.id, cell);
      setAnswered({ cell, feedback });
      setStep(feedback.proof?.steps.length === 1 ? 0 : WHOLE_PROOF);
      onOverview(feedback.overview);
    });
  useEffect(() => void next(), []);

  const highlight = useMemo(() => question && answered && marks(question, answered, step), [question, answered, step]);
  return (
    <div class="with-panel drills-practice">
      <div class="drills-stage">
        <h2>{question && t(`drill.ask.${question.ask}`)}</h2>
        {question && (
          <Board
            key={question.id}
            primary
            width={question.width}
            height={question.height}
            cells={cellsOf(question, answered)}
            highlight={highlight}
            risks={answered?.feedback.risks.length ? answered.feedback.risks : undefined}
            header={question.mines != null && <MinesLeft count={question.mines} />}
            onAct={(action, cell) => (action === "open" || question.ask === "mine") && answer(cell)}
          />
        )}
      </div>
      <div class="panel">
        <div class="actions">
          <Button look="quiet" icon="previous" onClick={leave}>
            {t("drill.back")}
          </Button>
        </div>
        <section class="card">
          <header class="field">
            <h1>{lesson?.name ?? t("drill.own")}</h1>
            {lesson ? <Dots lesson={lesson} /> : <span class="badge">{t("drill.left", { count: overview.due })}</span>}
          </header>
          <p class="drills-teaching">{lesson?.teaching ?? (question && t(`drill.cause.${question.cause}`))}</p>
          {question && !answered && <Briefing question={question} onGiveUp={() => answer(api.NO_ANSWER)} />}
        </section>
        {question && answered && (
          <FeedbackCard {...answered} width={question.width} step={step} onStep={setStep}>
            <Onward
              lesson={lesson}
              overview={overview}
              right={answered.feedback.right}
              onNext={next}
              onTopic={onTopic}
            />
          </FeedbackCard>
        )}
      </div>
    </div>
  );
}

/** The cells of the sentence being read. With the last one, or with none, come all the right answers. */
function marks({ ask }: api.Question, { cell, feedback }: Answered, step: number): Highlight {
  const { proof, answers, right } = feedback;
  const wrong = right || cell === api.NO_ANSWER ? [] : [cell];
  if (!proof) return { cells: answers, wrong };
  const sentence = highlightOf(proof, step) ?? { clues: proof.clues };
  if (step !== WHOLE_PROOF && step < proof.steps.length - 1) return sentence;
  if (ask !== "mine") return { ...sentence, safe: answers, wrong };
  return { ...sentence, mines: answers.filter((answer) => answer !== cell), wrong };
}

/** A mine that the player has found gets a flag, since a marked mine would look like a loss. */
function cellsOf({ cells, ask }: api.Question, answered: Answered | undefined): string {
  if (ask !== "mine" || !answered?.feedback.right) return cells;
  return `${cells.slice(0, answered.cell)}F${cells.slice(answered.cell + 1)}`;
}

function MinesLeft({ count }: { count: number }): JSX.Element {
  return (
    <p class="drills-mines">
      <Icon name="flag" />
      {t("drill.minesLeft", { count })}
    </p>
  );
}

function Briefing({ question, onGiveUp }: { question: api.Question; onGiveUp: () => void }): JSX.Element {
  return (
    <>
      {question.cause && <small>{t("drill.turned")}</small>}
      {question.cells.includes("-") && <small>{t("drill.blanks")}</small>}
      {question.cells.includes("F") && <small>{t("drill.flagsRight")}</small>}
      <Button icon="hint" onClick={onGiveUp}>
        {t("drill.showMe")}
      </Button>
    </>
  );
}

type OnwardProps = Omit<PracticeProps, "onOverview"> & { right: boolean; onNext: () => void };

/** The way on: to the next exercise, or at the end to the next lesson or the list. */
function Onward({ lesson, overview, right, onNext, onTopic }: OnwardProps): JSX.Element {
  if (!lesson || !right || lesson.solved !== lesson.goal) {
    return (
      <Button look="primary" takesFocus onClick={onNext}>
        {lesson || overview.due > 0 ? t("drill.next") : t("drill.finish")}
      </Button>
    );
  }
  const following = overview.lessons.slice(overview.lessons.indexOf(lesson)).find((other) => !isComplete(other));
  return (
    <>
      <p class="drills-complete">
        <Icon name="star" />
        {t("drill.lessonComplete")}
      </p>
      <Button look="primary" takesFocus onClick={() => onTopic(following?.id)}>
        {following ? t("drill.nextLesson") : t("drill.finish")}
      </Button>
      <Button onClick={onNext}>{t("drill.another")}</Button>
    </>
  );
}
