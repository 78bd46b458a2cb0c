// What the readers of a .rule file's sections share.
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import type { DecisionDiagram } from "../../rules/decision-diagram";
import type { Branch } from "../../rules/rule";

/** It opens a section. */
export const AT_SIGN = 64;

/** A line with something on it, without its comment. */
export interface Entry {
  readonly text: string;
  readonly line: number;
}

export interface Section {
  /** The line that opens it. */
  readonly heading: Entry;
  readonly entries: Entry[];
}

/** Adds a section's rule to a diagram. */
export type SectionReader = (section: Section, diagram: DecisionDiagram) => { states: number; root: Branch };

export function faultIn({ line }: Entry, message: string): GridError {
  return new GridError("PARSE", message, { line });
}

export function numberIn(entry: Entry, word: string, what: string, least: number, most: number): number {
  if (/^\d+$/.test(word) && Number(word) >= least && Number(word) <= most) return Number(word);
  throw faultIn(entry, `found ${describe(word)}, expected ${what} from ${least} to ${most}`);
}
