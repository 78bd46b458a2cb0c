// A rule may come from another thread, from storage, or from another copy of the library.

import { invalidArgument, isIntegerIn } from "../board/checks";
import { GridError } from "../errors/grid-error";
import { codeOf } from "./around";
import { sealed, sealRule } from "./decision-diagram";
import { recentRule } from "./recent";
import {
  answerCount,
  type Branch,
  DONT_CARE,
  FIRST_NODE,
  isAboutCells,
  isBlockDraw,
  isRuleName,
  MAX_STATES,
  MAX_VARIABLES,
  type Rule,
  type Variable,
} from "./rule";
import { isSoundTable } from "./table/rows";

function isSound(variable: Variable, states: number): boolean {
  if (variable.kind === "chance") {
    const { draw, below, block = true } = variable;
    return isIntegerIn(draw, 0, MAX_VARIABLES - 1) && isIntegerIn(below, 1, 2 ** 32 - 1) && block === true;
  }
  if (!isAboutCells(variable)) return ["evenRow", "evenCol", "evenGeneration"].includes(variable.kind);
  const { size } = new Set(variable.offsets.map((offset) => codeOf(...offset)));
  if (size === 0 || size < variable.offsets.length) return false;
  if (variable.kind === "state") return size === 1;
  if (variable.kind === "table") return isSoundTable(variable, states);
  return variable.kind === "count" && variable.states.every((state) => isIntegerIn(state, 0, states - 1));
}

/** Builds it again from its parts, and throws if they are not as they were. */
function rebuilt({ name, states, format, questions, nodes, root, checksum }: Rule): Rule {
  const leadsWithin = (branch: Branch, nodeCount: number): boolean =>
    isIntegerIn(branch, DONT_CARE, states - 1) || isIntegerIn(branch, FIRST_NODE, FIRST_NODE + nodeCount - 1);
  const isWhole =
    isRuleName(name) &&
    isIntegerIn(states, 2, MAX_STATES) &&
    questions.every((variable) => isSound(variable, states)) &&
    (nodes.length === 1 || questions.every(({ kind }) => kind !== "table")) &&
    new Set(questions.filter(({ kind }) => kind === "chance").map(isBlockDraw)).size < 2 &&
    nodes.every(
      ([variable, ...branches], index) =>
        branches.length === answerCount(questions[variable], states) &&
        branches.every((branch) => leadsWithin(branch, index)),
    ) &&
    leadsWithin(root, nodes.length);
  const rule = isWhole && sealRule(name, states, { questions, nodes }, root);
  if (!rule || rule.format !== format) throw new RangeError("a part out of range");
  if (rule.checksum !== checksum) throw new RangeError("a wrong checksum");
  return rule;
}

/** The same rule as one that is safe to run. `expected` is what the caller takes. */
export function checkedRule(value: unknown, expected: string): Rule {
  if (sealed.has(value as object)) return value as Rule;
  if (typeof value !== "object" || value === null) throw invalidArgument("rule", expected, value);
  if ("next" in value)
    throw new GridError("INVALID_ARGUMENT", "rule is only a definition; pass it to defineRule first");
  if ((value as Rule).format > 2)
    throw new GridError("INVALID_ARGUMENT", "rule is of a newer format; upgrade gridblast");
  try {
    const text = JSON.stringify(value);
    return recentRule(`\0${text}`, () => rebuilt(JSON.parse(text)));
  } catch (cause) {
    const message = "rule is damaged, or is no rule; make it again with defineRule or life.rule";
    throw new GridError("INVALID_ARGUMENT", message, { cause });
  }
}
