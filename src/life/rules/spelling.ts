// Rules as Golly spells them.

import { describe } from "../../errors/describe";
import type { Advice } from "../../errors/grid-error";
import { GridError } from "../../errors/grid-error";
import { isRuleName, LONGEST_NAME, MAX_STATES } from "../../rules/rule";
import { birthsAndSurvivals } from "./births-and-survivals";
import { withHistory } from "./history";
import { largerThanLife } from "./larger-than-life";
import { map } from "./map";
import { NAMED } from "./named";
import type { RuleLabel, Spelling } from "./types";

export const CONWAY_NAME = "B3/S23";

/** What can only be the name of a `.rule` file, or of a defined rule. */
export const RULE_NAME: RegExp = /^(?![BS]\d*[/_]|W?\d+$)[^\s:,/\\]+$/i;

const OTHER_FAMILIES: readonly [spelling: RegExp, reason: string, Advice?][] = [
  [/:/, "has a grid after its colon", { advice: "give its size as the board, and its kind as the edges" }],
  [/^W\d+$/i, "is a one-dimensional rule, which cannot be run"],
  [
    /^(Life[HV]?|.*\/.*|MAP.*)(Super|Investigator)$/i,
    "is one of Golly's Super and Investigator rules, which are not built in",
  ],
  [/^(JvN29|Nobili32|Hutton32)$/, "is one that Golly has only in its program, and is not built in"],
  [/\.rule$/i, "is a file's name", { advice: "give the file's content to life.rule", option: "rule" }],
  [RULE_NAME, "is not a known name", { advice: "give its .rule file, or its definition, as the rule", option: "rule" }],
  [/^/, "is not one that can be read; expected a rule such as B3/S23, B2-a/S12, 345/2/4 or WireWorld"],
];

/** Makes the error for a rule, which differs between an option and a file. */
export type Refuse = (message: string, advice?: Advice) => Error;

export const refuseArgument: Refuse = (message, advice) => new GridError("INVALID_ARGUMENT", message, advice);

const keyOf = (name: string): string => name.toLowerCase().replace(/[\s'’&_-]/g, "");

/** Whether it is one of the built-in names, with or without a grid after it. */
export function isNamed(text: string): boolean {
  return NAMED.has(keyOf(text.split(":")[0]));
}

/** An unknown name gives nothing. */
export function findRule(name: string, refuse: Refuse): Spelling | undefined {
  const fail = (reason: string): Error => refuse(`the rule ${describe(name)} ${reason}`);
  if (name.length > LONGEST_NAME) throw fail(`is longer than ${LONGEST_NAME} characters`);
  const text = NAMED.get(keyOf(name)) ?? name.trim();
  if (typeof text !== "string") return text;
  const [, plain] = /^((?:MAP|.*[\d/]).*)History$/i.exec(text) ?? [];
  if (!plain) return birthsAndSurvivals(text, fail) ?? largerThanLife(text, fail) ?? map(text, fail);
  // With History, Golly reads a MAP as it does under Generations.
  const spelling = birthsAndSurvivals(plain, fail) ?? map(`${plain}/2`, fail);
  return spelling?.states === 2
    ? withHistory({ ...spelling, name: spelling.name.replace(/^(MAP.{22})\/2$/, "$1") })
    : undefined;
}

export function parseRule(name: string, refuse: Refuse): Spelling {
  const spelling = findRule(name, refuse);
  if (spelling) return spelling;
  const [, reason, advice] = OTHER_FAMILIES.find(([family]) => family.test(name.trim())) ?? [];
  throw refuse(`the rule ${describe(name)} ${reason}`, advice);
}

/** For reading and writing cells alone. A name that is not known may have any state. */
export function labelFor(name: string, refuse: Refuse): Spelling | RuleLabel {
  return (
    findRule(name, refuse) ??
    (RULE_NAME.test(name) && isRuleName(name) ? { name, states: MAX_STATES } : parseRule(name, refuse))
  );
}
