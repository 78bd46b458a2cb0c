import { type Branch, FIRST_NODE, NOWHERE, type Node, type Question, type Rule } from "./rule";

/** The rules that this copy of the library made. They are frozen, so they need no second look. */
export const sealed: WeakSet<object> = new WeakSet();

function keyOf(question: Question): string {
  const fields = Object.entries(question).sort();
  return fields.join(";");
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

/** Builds a rule from its leaves up. Equal questions and equal nodes are kept once. */
export class Diagram {
  readonly questions: Question[] = [];
  readonly nodes: Node[] = [];
  readonly known: Map<string, number> = new Map();

  question(question: Question): number {
    return this.indexIn(this.questions, keyOf(question), question);
  }

  /** A question whose answers all lead one way is not asked. */
  node(question: number, branches: readonly Branch[]): Branch {
    const first = branches.find((branch) => branch !== NOWHERE) ?? NOWHERE;
    if (branches.every((branch) => branch === first || branch === NOWHERE)) return first;
    const node = [question, ...branches];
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
  const kept = new Diagram();
  const copies: Branch[] = Array(parts.nodes.length);
  const asked: number[] = Array(parts.questions.length);
  const copy = (branch: Branch): Branch => {
    if (branch < FIRST_NODE) return branch;
    const index = branch - FIRST_NODE;
    const question = parts.nodes[index][0];
    asked[question] ??= kept.question(parts.questions[question]);
    copies[index] ??= kept.node(asked[question], parts.nodes[index].slice(1).map(copy));
    return copies[index];
  };
  const root = copy(from);
  const { questions, nodes, known } = kept;
  const checksum = checksumOf([states, root, ...known.keys()].join("\n"));
  const rule: Rule = frozen({ name, states, format: 1, questions, nodes, root, checksum });
  sealed.add(rule);
  return rule;
}
