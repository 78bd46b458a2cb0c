import type { Rule } from "./rule";

const KEPT_RULES = 64;
const LONGEST_KEY: number = 2 ** 20;

const recent: Map<string, Rule> = new Map();

/** One text gives one object for a while, so what has been compiled for it is found again. */
export function recentRule(text: string, make: () => Rule): Rule {
  const rule = recent.get(text) ?? make();
  if (recent.size === KEPT_RULES && !recent.has(text)) recent.clear();
  if (text.length <= LONGEST_KEY) recent.set(text, rule);
  return rule;
}
