import { checkedRule } from "../../rules/check";
import { cellRule } from "../../rules/explore";
import { recentRule } from "../../rules/recent";
import type { Rule } from "../../rules/rule";
import { stringOf, type Text, utf8Of } from "../../text/encoding";
import { readRuleFile } from "./file";
import { CONWAY_NAME, findRule, parseRule, refuseArgument } from "./spelling";
import type { RuleLabel, Spelling } from "./types";

/** Reading a string takes longer than a step of a small board, which is often called again with the same one. */
let last: [text: string, spelling: Spelling] | undefined;

export function spellingOf(text: string): Spelling {
  if (last?.[0] !== text) last = [text, parseRule(text, refuseArgument)];
  return last[1];
}

function ruleFrom(spelling: Spelling): Rule {
  return recentRule(spelling.name, () => cellRule(spelling, spelling.name, true));
}

/** The option `rule`, ready to run. */
export function ruleOf(rule: string | Rule = CONWAY_NAME): Rule {
  if (typeof rule === "string") return ruleFrom(spellingOf(rule));
  return checkedRule(rule, 'a string such as "B3/S23", or what defineRule or life.rule gave');
}

/** The option `rule`, where its name and states are enough. */
export function labelOf(rule: string | Rule = CONWAY_NAME): RuleLabel {
  return typeof rule === "string" ? spellingOf(rule) : ruleOf(rule);
}

/** From a rule string, or the content of a .rule file. One of only colours stands for what `find` gives, or a built-in rule. */
export function readRule(text: Text, find?: (name: string) => Rule | undefined): Rule {
  const bytes = utf8Of(text);
  const content = stringOf(bytes).trim();
  if (content !== "" && !/^@|[\r\n]/.test(content)) return ruleOf(content);
  return readRuleFile(bytes, (name) => find?.(name) ?? builtInNamed(name));
}

/** By the name of its .rule file, which has "_" for "/". */
function builtInNamed(name: string): Rule | undefined {
  const spelling = findRule(name.replaceAll("_", "/"), refuseArgument);
  return spelling && ruleFrom(spelling);
}

/** The built-in rule of this one's name. */
export function namesakeOf({ name }: Rule): Rule | undefined {
  try {
    return ruleOf(name);
  } catch {
    return undefined;
  }
}

/** Whether the rule's name alone brings it back. */
export function isBuiltIn(rule: Rule): boolean {
  return namesakeOf(rule)?.checksum === rule.checksum;
}
