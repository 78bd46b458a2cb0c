import { checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { warnOnce } from "../errors/warn";
import { explore, type RuleDefinition } from "./explore";
import { isRuleName, LONGEST_NAME, MAX_STATES, type Rule } from "./rule";

const [SECOND_LOOKS, SUSPECT_LOOKS] = [2 ** 10, 2 ** 18];

/** Makes a rule from a plain function, by asking it about every situation that a cell can be in. */
export function defineRule(definition: RuleDefinition): Rule {
  if (typeof definition !== "object" || definition === null) {
    throw invalidArgument("a rule's definition", "{ states, next }", definition);
  }
  const { states, next, name = "custom" } = checkOptions("defineRule", definition, ["states", "next", "name"]);
  checkInteger("states", states, 2, MAX_STATES);
  if (typeof next !== "function") throw invalidArgument("next", "a function that gives a cell's next state", next);
  if (!isRuleName(name)) throw invalidArgument("name", `1 to ${LONGEST_NAME} printable characters`, name);
  // Asking again cannot find a rare branch, so a function that names Math.random is asked far more, and then warned of.
  const isSuspect = Function.prototype.toString.call(next).includes("Math.random");
  const rule = explore(definition, name, isSuspect ? SUSPECT_LOOKS : SECOND_LOOKS);
  if (isSuspect) warnOnce("random", () => "a rule's Math.random() is not called when it runs; write cell.chance(p)");
  return rule;
}
