import type { history, store } from "../../wailsjs/go/models";

export {
  CancelTransfer,
  CategoryStats,
  DeleteGame,
  ExportAll,
  HistoryChoices,
  HistoryPage,
  ImportAsking,
  ImportFiles,
  ImportFolder,
  MergeExport,
  SetOwnName,
  StatsOverview,
} from "../../wailsjs/go/main/App";

export type Category = store.Category;
export type Choices = history.Choices;
export type ExportReport = history.ExportReport;
export type Failure = history.Failure;
export type Filter = store.Filter;
export type Game = store.Summary;
export type Player = store.Player;
export type Point = history.Point;
export type Query = store.Query;
export type Report = history.Report;
export type Spread = history.Spread;
export type Stats = history.Stats;
