import type { backend, controller, main, proof } from "../../wailsjs/go/models";
import { EventsOn } from "../../wailsjs/runtime/runtime";

export {
  CancelDeal,
  ChooseFile,
  Configure,
  CopyGame,
  Hint,
  Input,
  IsCollection,
  NewGame,
  Odds,
  OpenFile,
  OpenOffered,
  OpenText,
  PlayAgain,
  RememberWindow,
  Start,
  State,
  Undo,
  WatchGame,
  WhyLost,
  Words,
} from "../../wailsjs/go/main/App";

export type Advice = backend.Advice;
export type AppState = main.State;
export type Explanation = proof.Explanation;
export type GameInput = controller.Input;
export type Opened = backend.Opened;
export type Outcome = controller.Outcome;
export type Sentence = proof.Sentence;
export type Settings = controller.Settings;
export type Study = backend.Study;
export type View = controller.View;

/** What each of Go's events carries. */
interface Events {
  tick: number;
  dealing: number;
  transfer: { done: number; total: number };
  problem: string;
  command: string;
  open: null;
}

/** Listens to an event from Go, until the returned function is called. */
export function on<Name extends keyof Events>(name: Name, listen: (data: Events[Name]) => void): () => void {
  return EventsOn(name, listen);
}
