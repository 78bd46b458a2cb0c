// A rule may come from another thread, from storage, or from another copy of the library.
import { invalidArgument, isIntegerIn } from "../board/checks";
import { GridError } from "../errors/grid-error";
import { codeOf } from "./around";
import { sealed, sealRule } from "./diagram";
import { recentRule } from "./recent";
import {
  answerCount,
  type Branch,
  FIRST_NODE,
  isAboutCells,
  isRuleName,
  MAX_QUESTIONS,
  MAX_STATES,
  NOWHERE,
  type Question,
  type Rule,
} from "./rule";

function isSound(question: Question, states: number): boolean {
  if (question.kind === "chance") {
    return isIntegerIn(question.draw, 0, MAX_QUESTIONS - 1) && isIntegerIn(question.below, 1, 2 ** 32 - 1);
  }
  if (!isAboutCells(question)) return ["evenRow", "evenCol", "evenGeneration"].includes(question.kind);
  const { size } = new Set(question.offsets.map((offset) => codeOf(...offset)));
  if (size === 0 || size < question.offsets.length) return false;
  if (question.kind === "state") return size === 1;
  return question.kind === "count" && question.states.every((state) => isIntegerIn(state, 0, states - 1));
}

/** Builds it again from its parts, and throws if they are not as they were. */
function rebuilt({ name, states, format, questions, nodes, root, checksum }: Rule): Rule {
  const leadsWithin = (branch: Branch, nodeCount: number): boolean =>
    isIntegerIn(branch, NOWHERE, states - 1) || isIntegerIn(branch, FIRST_NODE, FIRST_NODE + nodeCount - 1);
  const isWhole =
    format === 1 &&
    isRuleName(name) &&
    isIntegerIn(states, 2, MAX_STATES) &&
    questions.every((question) => isSound(question, states)) &&
    nodes.every(
      ([question, ...branches], index) =>
        branches.length === answerCount(questions[question], states) &&
        branches.every((branch) => leadsWithin(branch, index)),
    ) &&
    leadsWithin(root, nodes.length);
  const rule = isWhole && sealRule(name, states, { questions, nodes }, root);
  if (!rule || rule.checksum !== checksum) throw new RangeError(rule ? "a wrong checksum" : "a part out of range");
  return rule;
}

/** The same rule as one that is safe to run. `expected` is what the caller takes. */
export function checkedRule(value: unknown, expected: string): Rule {
  if (sealed.has(value as object)) return value as Rule;
  if (typeof value !== "object" || value === null) throw invalidArgument("rule", expected, value);
  if ("next" in value)
    throw new GridError("INVALID_ARGUMENT", "rule is only a definition; pass it to defineRule first");
  try {
    const text = JSON.stringify(value);
    return recentRule(`\0${text}`, () => rebuilt(JSON.parse(text)));
  } catch (cause) {
    const message = "rule is damaged, or is no rule; make it again with defineRule or life.rule";
    throw new GridError("INVALID_ARGUMENT", message, { cause });
  }
}
