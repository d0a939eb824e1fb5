import { batch, computed, signal } from "@preact/signals";
import * as api from "../../api/review";
import { announce } from "../../shell/announcer";
import { complain, wordsOf } from "../../shell/notices";
import { markBeside, marksOf } from "./marks";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A request for a frame. It runs in its turn, so it can depend on the frame before. */
interface Seek {
  run: () => Promise<void>;
  /** A later seek makes this one pointless. */
  fleeting: boolean;
}

/** One replay on the screen: where it stands, and how to move it. Go draws every frame. */
export class Player {
  readonly frame = signal(undefined as unknown as api.Frame);
  /** The scrubber's place, which runs ahead of the frame while Go is answering. */
  readonly clock = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly review = signal<api.GameReview | undefined>(undefined);
  readonly reviewProblem = signal("");
  /** The mark that the replay has stopped at, just before its move. */
  readonly chosen = signal<api.Note | undefined>(undefined);
  /** The sentence of its proof that is being read. */
  readonly sentence = signal(0);
  readonly showsRisks = signal(false);

  readonly marks = computed(() => (this.review.value ? marksOf(this.review.value) : []));
  /** The chosen mark, or else the latest move. */
  readonly note = computed(
    () => this.chosen.value ?? this.review.value?.moves.findLast(({ moment }) => moment < this.frame.value.moment),
  );
  /** The probabilities, if they are wanted and belong to the position shown. */
  readonly risks = computed(() => {
    const { move, metrics } = this.frame.value;
    const known = this.knownRisks.value;
    return this.showsRisks.value && known?.move === move && metrics.result === "unfinished" ? known : undefined;
  });

  private readonly knownRisks = signal<(api.Risks & { move: number }) | undefined>(undefined);
  private seeks: Seek[] = [];
  private seeking = false;
  private weighing = false;
  private touched = false;
  private closed = false;
  private animation = 0;

  /** Opens a lost game at its end, and any other at its start. */
  static async open(game: number): Promise<Player> {
    const replay = await api.ReplayOpen(game);
    return new Player(replay, await api.ReplaySeek(replay.result === "lost" ? replay.end : 0));
  }

  private constructor(
    readonly replay: api.Replay,
    frame: api.Frame,
  ) {
    this.frame.value = frame;
    this.clock.value = frame.time_ms;
  }

  /** Fetches the review, then goes to the fatal move unless the player has gone elsewhere. */
  async judge(): Promise<void> {
    try {
      this.review.value = await api.ReviewReplay();
    } catch (error) {
      this.reviewProblem.value = wordsOf(error);
    }
    const last = this.review.value?.moves.at(-1);
    if (last?.fatal && !this.touched) this.choose(last);
  }

  close(): void {
    this.pause();
    this.closed = true;
    this.seeks = [];
  }

  togglePlaying(): void {
    if (this.playing.value) this.pause();
    else this.play();
  }

  changeSpeed(direction: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + direction] ?? this.speed.value;
  }

  toggleRisks(): void {
    this.showsRisks.value = !this.showsRisks.value;
    void this.weigh();
  }

  scrubTo(timeMs: number): void {
    this.clock.value = timeMs;
    this.enqueue({ fleeting: true, run: async () => this.show(await api.ReplaySeekTime(Math.round(timeMs))) });
  }

  stepMove(direction: 1 | -1): void {
    this.stopAt(() => api.ReplaySeekMove(this.frame.value.move + direction));
  }

  toStart(): void {
    this.stopAt(() => api.ReplaySeek(0));
  }

  toEnd(): void {
    this.stopAt(() => api.ReplaySeek(this.replay.end));
  }

  stepMark(direction: 1 | -1): void {
    const run = (): Promise<void> =>
      this.showMark(markBeside(this.marks.value, direction, this.frame.value.moment, this.chosen.value));
    this.pause();
    this.enqueue({ fleeting: false, run });
  }

  choose(mark: api.Note): void {
    this.pause();
    this.enqueue({ fleeting: false, run: () => this.showMark(mark) });
  }

  private play(): void {
    const { duration_ms } = this.replay;
    this.playing.value = true;
    this.scrubTo(this.clock.value < duration_ms ? this.clock.value : 0);
    let before = performance.now();
    const advance = (): void => {
      // A hidden window gets no animation frames, and should not skip ahead when it returns.
      const passed = Math.min(performance.now() - before, 500);
      before = performance.now();
      this.scrubTo(Math.min(this.clock.value + passed * this.speed.value, duration_ms));
      if (this.clock.value < duration_ms) this.animation = requestAnimationFrame(advance);
      else this.pause();
    };
    this.animation = requestAnimationFrame(advance);
  }

  private pause(): void {
    cancelAnimationFrame(this.animation);
    this.playing.value = false;
  }

  private stopAt(fetch: () => Promise<api.Frame>): void {
    const run = async (): Promise<void> => {
      const noted = this.chosen.value ? undefined : this.note.value;
      const frame = await fetch();
      this.show(frame);
      this.clock.value = frame.time_ms;
      if (this.note.value !== noted) this.announceNote();
    };
    this.pause();
    this.enqueue({ fleeting: false, run });
  }

  private async showMark(mark: api.Note | undefined): Promise<void> {
    if (!mark) return;
    this.show(await api.ReplaySeek(mark.moment), mark);
    this.clock.value = mark.time_ms;
    this.announceNote();
  }

  private announceNote(): void {
    const note = this.note.value;
    if (note && !this.closed) announce(`${note.title}. ${note.reason}`);
  }

  private show(frame: api.Frame, chosen?: api.Note): void {
    batch(() => {
      this.frame.value = frame;
      this.chosen.value = chosen;
      this.sentence.value = 0;
    });
    void this.weigh();
  }

  /** Go answers calls in any order, so only one seek is in flight. */
  private enqueue(seek: Seek): void {
    if (this.closed) return;
    this.touched = true;
    if (seek.fleeting && this.seeks.at(-1)?.fleeting) this.seeks.pop();
    this.seeks.push(seek);
    if (!this.seeking) void this.drain();
  }

  private async drain(): Promise<void> {
    this.seeking = true;
    for (let seek = this.seeks.shift(); seek; seek = this.seeks.shift()) {
      await seek.run().catch((error: unknown) => this.fail(error));
    }
    this.seeking = false;
  }

  /** Fetches probabilities until they are those of the position shown. Seeking never waits for them. */
  private async weigh(): Promise<void> {
    if (this.weighing) return;
    this.weighing = true;
    try {
      while (this.showsRisks.value && !this.closed && this.knownRisks.value?.move !== this.frame.value.move) {
        const { move, moment } = this.frame.value;
        this.knownRisks.value = { ...(await api.ReviewRisks(moment)), move };
      }
    } catch (error) {
      this.showsRisks.value = false;
      this.fail(error);
    }
    this.weighing = false;
  }

  private fail(error: unknown): void {
    this.pause();
    if (!this.closed) complain(error);
  }
}
