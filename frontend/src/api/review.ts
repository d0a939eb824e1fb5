import type { coach, replay, review } from "../../wailsjs/go/models";

export {
  CopyReplayOf,
  FrameAfter,
  FrameAt,
  FrameBefore,
  OddsAt,
  PlayFrom,
  ReplayClose,
  ReplayOfGame,
  ReplayOpen,
  ReviewOf,
  SaveReplayOf,
} from "../../wailsjs/go/main/App";

export type Frame = replay.Frame;
export type GameReview = coach.GameReview;
export type Note = coach.Note;
export type Replay = replay.Replay;
export type TimeSpent = review.TimeSpent;
