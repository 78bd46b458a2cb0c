// Rules as Golly spells them.

import { counted, describe } from "../../errors/describe";
import { MAX_STATES, type Rule } from "../../rules/rule";

export const CONWAY_NAME = "B3/S23";

/** A "C" straight after a digit gives no states: "B3/S2c3" is non-totalistic. */
const SPELLINGS: readonly RegExp[] = [
  /^B(?<births>\d*)(?:[/_]?S(?<survivals>\d*))?(?:(?:[/_]C|[/_]?G)(?<states>\d+))?$/,
  /^B(?<births>\d*)[/_]S?(?<survivals>\d*)(?:\/[CG]?(?<states>\d+))?$/,
  /^S(?<survivals>\d*)(?:[/_]?B(?<births>\d*))?(?:(?:[/_]C|[/_]?G)(?<states>\d+))?$/,
  /^S?(?<survivals>\d*)[/_]B?(?<births>\d*)(?:\/[CG]?(?<states>\d+))?$/,
];

const OTHER_FAMILIES: readonly [spelling: RegExp, family: string][] = [
  [/:/, "a rule with a grid after its colon (give that as the edges instead)"],
  [/^R\d+,/, "a Larger than Life rule"],
  [/^W\d+$/, "a one-dimensional rule"],
  [/^[BS\d/_][BSCG\d/_]*H$/, "a hexagonal rule"],
  [
    /^MAP|^[BS/]?\d[-ACEIJKNQRTWYZBS\d/_]*[-AEIJKNQRTWYZ][-ACEIJKNQRTWYZBSH\d/_]*$|^[BS][BS\d/_]*\dC/,
    "a non-totalistic rule",
  ],
  [/^[A-Z]{2}[-\w+]*$/, "the name of a rule table"],
];

const LONGEST_NAME = 200;

function digitsOf(counts: number): string {
  return [..."012345678"].filter((digit) => (counts >> Number(digit)) & 1).join("");
}

/** The usual spelling: `B36/S23`, or `345/2/4` for a Generations rule. */
export function ruleName({ births, survivals, states, neighbors }: Omit<Rule, "name">): string {
  const [born, kept] = [digitsOf(births), digitsOf(survivals)];
  return `${states === 2 ? `B${born}/S${kept}` : `${kept}/${born}/${states}`}${neighbors === 4 ? "V" : ""}`;
}

/** `refuse` makes the error from a message, which differs between an option and a file. */
export function parseRule(name: string, refuse: (message: string) => Error): Rule {
  const fail = (reason: string): Error => refuse(`the rule ${describe(name)} ${reason}`);
  const text = name
    .trim()
    .slice(0, LONGEST_NAME)
    .toUpperCase()
    .replace(/^LIFE$/, CONWAY_NAME);
  const neighbors = text.endsWith("V") ? 4 : 8;
  const parts = SPELLINGS.map((spelling) => spelling.exec(text.replace(/V$/, ""))?.groups).find(Boolean);
  if (!parts || name.length > LONGEST_NAME) {
    const family = OTHER_FAMILIES.find(([spelling]) => spelling.test(text))?.[1] ?? "not one that can be read";
    throw fail(`is ${family}; expected a Life-like rule such as B3/S23, or a Generations rule such as 345/2/4`);
  }
  const [births, survivals] = [parts.births, parts.survivals].map((digits = "") =>
    [...digits].reduce((counts, digit) => counts | (1 << Number(digit)), 0),
  );
  const most = 31 - Math.clz32(births | survivals);
  if (most > neighbors) throw fail(`counts ${most} neighbours, but a cell has ${neighbors}`);
  const states = Number(parts.states ?? 2);
  if (states < 2 || states > MAX_STATES) throw fail(`has ${counted(states, "state")}, expected 2 to ${MAX_STATES}`);
  const rule = { births, survivals, states, neighbors } as const;
  return { ...rule, name: ruleName(rule) };
}
