import { invalidArgument } from "../../board/checks";
import { GridError } from "../../errors/grid-error";
import type { Rule } from "../../rules/rule";
import { CONWAY_NAME, parseRule } from "./spelling";

export function ruleOf(name: string = CONWAY_NAME): Rule {
  if (typeof name !== "string") throw invalidArgument("rule", 'a string such as "B3/S23"', name);
  return parseRule(name, (message) => new GridError("INVALID_ARGUMENT", message));
}
