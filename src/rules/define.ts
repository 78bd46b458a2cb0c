import { checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import { type BlockRuleDefinition, blockRule, MAX_BLOCK_STATES } from "./blocks";
import { cellRule, type RuleDefinition } from "./explore";
import { isRuleName, LONGEST_NAME, MAX_STATES, type Rule } from "./rule";

/** Gives its name. */
function checkDefinition(
  caller: string,
  definition: RuleDefinition | BlockRuleDefinition,
  gives: string,
  mostStates: number,
): string {
  if (typeof definition !== "object" || definition === null) {
    throw invalidArgument("a rule's definition", "{ states, next }", definition);
  }
  const { states, next, name = "custom" } = checkOptions(caller, definition, ["states", "next", "name"]);
  checkInteger("states", states, 2, mostStates);
  if (typeof next !== "function") throw invalidArgument("next", `a function that gives ${gives}`, next);
  if (!isRuleName(name)) throw invalidArgument("name", `1 to ${LONGEST_NAME} printable characters`, name);
  return name;
}

/** Makes a rule from a plain function, by asking it about every situation that a cell can be in. */
export function defineRule(definition: RuleDefinition): Rule {
  return cellRule(definition, checkDefinition("defineRule", definition, "a cell's next state", MAX_STATES), false);
}

/**
 * Makes a rule from a function of blocks of 2×2, which begin at even rows and columns in an even generation, and at odd
 * ones in an odd one. What it only moves is never lost.
 */
export function defineBlockRule(definition: BlockRuleDefinition): Rule {
  return blockRule(
    definition,
    checkDefinition("defineBlockRule", definition, "a block's next four states", MAX_BLOCK_STATES),
  );
}
