// Rules as Golly spells them.
import { describe } from "../../errors/describe";
import { isRuleName, LONGEST_NAME, MAX_STATES } from "../../rules/rule";
import { birthsAndSurvivals } from "./births-and-survivals";
import { largerThanLife } from "./larger-than-life";
import { map } from "./map";
import { NAMED } from "./named";
import type { RuleLabel, Spelling } from "./types";

export const CONWAY_NAME = "B3/S23";

/** What can only be the name of a `.rule` file, or of a defined rule. */
export const RULE_NAME: RegExp = /^(?![BS]\d*[/_]|W?\d+$)[^\s:,/\\]+$/i;

const OTHER_FAMILIES: readonly [spelling: RegExp, reason: string][] = [
  [/:/, "has a grid after its colon; give its size as the board, and its kind as the edges"],
  [/^W\d+$/i, "is a one-dimensional rule, which cannot be run"],
  [/\.rule$/i, "is a file's name; give the file's content to life.rule"],
  [RULE_NAME, "is not a known name; give its .rule file, or its definition, as the rule"],
  [/^/, "is not one that can be read; expected a rule such as B3/S23, B2-a/S12, 345/2/4 or WireWorld"],
];

/** `refuse` makes the error from a message, which differs between an option and a file. An unknown name gives nothing. */
export function findRule(name: string, refuse: (message: string) => Error): Spelling | undefined {
  const fail = (reason: string): Error => refuse(`the rule ${describe(name)} ${reason}`);
  if (name.length > LONGEST_NAME) throw fail(`is longer than ${LONGEST_NAME} characters`);
  const text = NAMED.get(name.toLowerCase().replace(/[\s'’&_-]/g, "")) ?? name.trim();
  if (typeof text !== "string") return text;
  return birthsAndSurvivals(text, fail) ?? largerThanLife(text, fail) ?? map(text, fail);
}

export function parseRule(name: string, refuse: (message: string) => Error): Spelling {
  const spelling = findRule(name, refuse);
  if (spelling) return spelling;
  throw refuse(`the rule ${describe(name)} ${OTHER_FAMILIES.find(([family]) => family.test(name.trim()))?.[1]}`);
}

/** For reading and writing cells alone. A name that is not known may have any state. */
export function labelFor(name: string, refuse: (message: string) => Error): Spelling | RuleLabel {
  return (
    findRule(name, refuse) ??
    (RULE_NAME.test(name) && isRuleName(name) ? { name, states: MAX_STATES } : parseRule(name, refuse))
  );
}
