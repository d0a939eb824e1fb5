import type { diagram } from "../../wailsjs/go/models";

export {
  Analyse,
  CopyDiagram,
  DiagramOfGame,
  DiagramOfReplay,
  ExplainCell,
  GuessesIn,
  KeepDiagram,
  KeptDiagram,
  ReadGrid,
  SupposeCell,
} from "../../wailsjs/go/main/App";

export type Answer = diagram.Answer;
export type Box = diagram.Box;
export type Diagram = diagram.Diagram;
export type Guess = diagram.Guess;
export type Source = diagram.Source;
