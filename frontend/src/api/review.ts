import type { coach, replay, review } from "../../wailsjs/go/models";

export {
  CopyReplay,
  ReplayOpen,
  ReplaySeek,
  ReplaySeekMove,
  ReplaySeekTime,
  ReviewReplay,
  ReviewRisks,
  SaveReplay,
  TryAgain,
} from "../../wailsjs/go/main/App";

export type Frame = replay.Frame;
export type GameReview = coach.GameReview;
export type Note = coach.Note;
export type Replay = replay.Replay;
export type Risks = coach.Risks;
export type TimeSpent = review.TimeSpent;
