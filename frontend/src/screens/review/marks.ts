import type { GameReview, Note } from "../../api/review";

/** The guesses, mistakes and hesitations in order. A hesitation comes before the move that ended it. */
export function marksOf({ hesitations, moves }: Pick<GameReview, "hesitations" | "moves">): Note[] {
  return [...hesitations, ...moves.filter(({ key_moment }) => key_moment)].sort((a, b) => a.moment - b.moment);
}

/** The mark after or before the chosen one or, with none chosen, the moment. Past one end comes the other. */
export function markBeside(marks: Note[], direction: 1 | -1, moment: number, chosen?: Note): Note | undefined {
  if (chosen) return marks.at((marks.indexOf(chosen) + direction) % marks.length);
  if (direction > 0) return marks.find((mark) => mark.moment >= moment) ?? marks[0];
  return marks.findLast((mark) => mark.moment < moment) ?? marks.at(-1);
}

/** Moves ascending shares of the timeline apart, so that they are `gap` from each other if there is room. */
export function spread(shares: number[], gap: number): number[] {
  const step = Math.min(gap, 1 / shares.length);
  let floor = 0;
  return shares.map((share, i) => {
    const place = Math.min(Math.max(share, floor), 1 - (shares.length - 1 - i) * step);
    floor = place + step;
    return place;
  });
}
