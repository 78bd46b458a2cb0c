import { type Branch, DONT_CARE, FIRST_NODE, isBlockDraw, type Node, type Rule, type Variable } from "./rule";

/** The rules that this copy of the library made. They are frozen, so they need no second look. */
export const sealed: WeakSet<object> = new WeakSet();

function keyOf(variable: object): string {
  const fields = Object.entries(variable).sort();
  return "terms" in variable ? JSON.stringify(fields) : fields.join(";");
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

function frozen<Value extends object>(value: Value): Value {
  for (const part of Object.values(value)) if (typeof part === "object") frozen(part);
  return Object.freeze(value);
}

/** Builds a rule from its leaves up. Equal variables and equal nodes are kept once. */
export class DecisionDiagram<Question extends object = Variable> {
  readonly questions: Question[] = [];
  readonly nodes: Node[] = [];
  readonly known: Map<string, number> = new Map();

  variable(variable: Question): number {
    return this.indexIn(this.questions, keyOf(variable), variable);
  }

  /** A variable whose answers all lead one way is not asked. */
  node(variable: number, branches: readonly Branch[]): Branch {
    const first = branches.find((branch) => branch !== DONT_CARE) ?? DONT_CARE;
    if (branches.every((branch) => branch === first || branch === DONT_CARE)) return first;
    const node = [variable, ...branches];
    return FIRST_NODE + this.indexIn(this.nodes, node.join(), node);
  }

  private indexIn<Item>(items: Item[], key: string, item: Item): number {
    const index = this.known.get(key) ?? items.push(item) - 1;
    this.known.set(key, index);
    return index;
  }
}

/** The rule that starts at `from`, with nothing that it cannot reach. Equal diagrams give equal data. */
export function sealRule(name: string, states: number, parts: Pick<Rule, "questions" | "nodes">, from: Branch): Rule {
  const kept = new DecisionDiagram();
  const copies: Branch[] = Array(parts.nodes.length);
  const asked: number[] = Array(parts.questions.length);
  const copy = (branch: Branch): Branch => {
    if (branch < FIRST_NODE) return branch;
    const index = branch - FIRST_NODE;
    const variable = parts.nodes[index][0];
    asked[variable] ??= kept.variable(parts.questions[variable]);
    copies[index] ??= kept.node(asked[variable], parts.nodes[index].slice(1).map(copy));
    return copies[index];
  };
  const root = copy(from);
  const { questions, nodes, known } = kept;
  const checksum = checksumOf([states, root, ...known.keys()].join("\n"));
  const format = questions.some((variable) => isBlockDraw(variable) || variable.kind === "table") ? 2 : 1;
  const rule: Rule = frozen({ name, states, format, questions, nodes, root, checksum });
  sealed.add(rule);
  return rule;
}
