import { checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { explore, type RuleDefinition } from "./explore";
import { isRuleName, LONGEST_NAME, MAX_STATES, type Rule } from "./rule";

/** Makes a rule from a plain function, by asking it about every situation that a cell can be in. */
export function defineRule(definition: RuleDefinition): Rule {
  if (typeof definition !== "object" || definition === null) {
    throw invalidArgument("a rule's definition", "{ states, next }", definition);
  }
  const { states, next, name = "custom" } = checkOptions("defineRule", definition, ["states", "next", "name"]);
  checkInteger("states", states, 2, MAX_STATES);
  if (typeof next !== "function") throw invalidArgument("next", "a function that gives a cell's next state", next);
  if (!isRuleName(name)) throw invalidArgument("name", `1 to ${LONGEST_NAME} printable characters`, name);
  return explore(definition, name, false);
}
