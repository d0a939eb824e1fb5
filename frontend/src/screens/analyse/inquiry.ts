import { computed, effect, signal } from "@preact/signals";
import { Analyse, type Answer, type Diagram, ExplainCell, type Guess, GuessesIn, SupposeCell } from "../../api/analyse";
import type { Explained, Sentence } from "../../api/app";
import { drawingOf } from "../../board/Explanation";
import { sentenceAfter } from "../../board/StagedHint";
import type { Scene } from "../../board/scene";
import { LatestWins } from "../../state/calls";
import { complain } from "../../state/notices";
import { announce } from "../../ui/announcer";
import { language } from "../../ui/words";
import { edit, page } from "./document";
import { lookAlikes, withCells } from "./edits";

/** What is being read: a hint or the answer about one cell, at one of its sentences. */
interface Reading {
  sentences: Sentence[];
  current: Sentence;
  isHint: boolean;
}

/** The questions about the diagram on screen, and Go's answers. An edit puts them all out of date at once. */
export class Inquiry {
  readonly chosen = signal(0);
  /** The latest answer, whose words stay up until the next one comes. */
  readonly latest = signal<(Answer & { of: Diagram }) | undefined>(undefined);
  /** The answer for the diagram as it stands: only this may be drawn on the board. */
  readonly answer = computed(() => (this.latest.value?.of === this.diagram.value ? this.latest.value : undefined));
  readonly guesses = signal<Guess[] | undefined>(undefined);
  readonly guess = signal<Guess | undefined>(undefined);
  readonly reading = signal<Reading | undefined>(undefined);
  readonly showsAll = signal(false);
  readonly showsOdds = signal(false);

  readonly drawing = computed((): Pick<Scene, "marks" | "odds" | "spot"> => {
    const [answer, reading, guess] = [this.answer.value, this.reading.value, this.guess.value];
    const odds = this.showsOdds.value ? answer?.odds : undefined;
    if (reading) return { ...drawingOf(reading.current), odds };
    const marks = this.showsAll.value || odds ? answer?.certain : undefined;
    return { marks: { ...marks, ...answer?.marks, ...guess?.marks }, odds, spot: guess?.cell };
  });

  /** The cells that could be corrected as the last one was. */
  readonly alike = signal<{ cells: number[]; char: string } | undefined>(undefined);

  private readonly diagram = computed(() => page.value?.diagram);
  private readonly answers = new LatestWins();
  /** Guesses and questions about a cell can be slow, so each has a line of its own. */
  private readonly weighing = new LatestWins();
  private readonly questions = new LatestWins();

  /** Answers each edit, until the returned function is called. */
  follow(): () => void {
    return effect(() => {
      const diagram = this.diagram.value;
      void language.value;
      if (diagram)
        this.answers.ask(
          () => Analyse(diagram),
          (answer) => this.take(answer, diagram),
          (error) => {
            this.latest.value = undefined;
            complain(error);
          },
        );
      return () => this.forget();
    });
  }

  /** Sets the chosen cell to a character of a board. */
  set(char: string): void {
    const [before, cell] = [this.diagram.value, this.chosen.value];
    const was = before?.cells[cell];
    if (!before || !was || (was === char && !before.unsure?.includes(cell))) return;
    const after = withCells(before, [cell], char);
    edit(() => after);
    this.alike.value = { cells: lookAlikes(after, cell, was), char };
  }

  toggleAll(): void {
    this.close();
    this.showsAll.value = !this.showsAll.value;
  }

  pick(guess: Guess): void {
    this.guess.value = guess;
    this.chosen.value = guess.cell;
  }

  /** Shows the hint's first sentence, or its next. */
  advance(): void {
    const [reading, hint] = [this.reading.value, this.answer.value?.hint];
    if (reading) this.read(sentenceAfter(reading.sentences, reading.current) ?? reading.current);
    else if (hint) this.show(hint, true);
  }

  nextHint(): void {
    if (!this.reading.value?.isHint) this.close();
    this.advance();
  }

  read(current: Sentence): void {
    if (this.reading.value) this.reading.value = { ...this.reading.value, current };
  }

  close(): void {
    this.questions.forget();
    this.reading.value = undefined;
  }

  why(): void {
    this.ask((diagram, cell) => ExplainCell(diagram, cell));
  }

  suppose(mine: boolean): void {
    this.ask((diagram, cell) => SupposeCell(diagram, cell, mine));
  }

  private ask(question: (diagram: Diagram, cell: number) => Promise<Explained>): void {
    const [diagram, cell] = [this.diagram.value, this.chosen.value];
    if (diagram)
      this.questions.ask(
        () => question(diagram, cell),
        (explained) => this.show(explained, false),
      );
  }

  private show({ steps }: Explained, isHint: boolean): void {
    this.reading.value = steps[0] && { sentences: steps, current: steps[0], isHint };
  }

  private take(answer: Answer, of: Diagram): void {
    if (answer.headline !== this.latest.value?.headline) announce([answer.headline, ...answer.warnings].join(". "));
    this.latest.value = { ...answer, of };
    if (answer.kind !== "guess") return;
    this.weighing.ask(
      () => GuessesIn(of),
      (guesses) => {
        this.guesses.value = guesses;
        this.guess.value = guesses[0];
      },
    );
  }

  private forget(): void {
    this.answers.forget();
    this.weighing.forget();
    this.close();
    this.guesses.value = this.guess.value = this.alike.value = undefined;
  }
}
