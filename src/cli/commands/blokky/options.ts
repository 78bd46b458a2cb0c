import type { BlokkyRules } from "../../../games/blokky/rules";
import type { ComputeOptions, Place } from "../../options";

export type Move = Place | "undo" | "redo" | "next";

export interface Options extends ComputeOptions {
  rules?: BlokkyRules;
  winnable?: boolean;
  endPenalty?: boolean;
  solve?: boolean;
  effort?: number;
  save?: string;
  seed?: number;
  rows?: number;
  cols?: number;
  colors?: number;
  header?: boolean;
  moves?: Move[];
  json?: boolean;
}
