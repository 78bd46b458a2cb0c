// @TREE: a diagram already, which reads every cell in a fixed order.
import { counted, describe } from "../../errors/describe";
import { type Branch, FIRST_NODE, MAX_STATES, type Offset, type Rule } from "../../rules/rule";
import { type Entry, faultIn, numberIn, type SectionReader } from "./section";

/** The cell that a node of each depth reads, from depth 1: the centre, S, E, W, N, SE, SW, NE, NW. */
// biome-ignore format: a row of pairs
const OFFSETS: readonly Offset[] = [[0, 0], [1, 0], [0, 1], [0, -1], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];

export const readTree: SectionReader = ({ heading, entries }, diagram) => {
  const header = entries.slice(0, 3);
  const setting = (name: string, least: number, most: number): [value: number, entry: Entry] => {
    const entry = header.find(({ text }) => text.split("=")[0].trim() === name);
    if (!entry)
      throw faultIn(
        heading,
        `the tree does not start with num_states, num_neighbors and num_nodes: ${name} is missing`,
      );
    return [numberIn(entry, entry.text.slice(entry.text.indexOf("=") + 1).trim(), name, least, most), entry];
  };
  const [states] = setting("num_states", 2, MAX_STATES);
  const [neighbors, neighborsEntry] = setting("num_neighbors", 4, 8);
  const [count, countEntry] = setting("num_nodes", 1, Number.MAX_SAFE_INTEGER);
  if (neighbors % 4 !== 0) throw faultIn(neighborsEntry, `num_neighbors is ${neighbors}, expected 4 or 8`);

  const nodes: { depth: number; branch: Branch }[] = [];
  for (const entry of entries.slice(3)) {
    const [first, ...words] = entry.text.split(/\s+/);
    const depth = numberIn(entry, first, "a depth", 1, neighbors + 1);
    if (words.length !== states)
      throw faultIn(entry, `found ${counted(words.length, "number")} after the depth, expected ${states}`);
    const branches = words.map((word) => {
      if (depth === 1) return numberIn(entry, word, "a state", 0, states - 1);
      const below = /^\d+$/.test(word) ? nodes[Number(word)] : undefined;
      if (below?.depth === depth - 1) return below.branch;
      throw faultIn(entry, `found ${describe(word)}, expected the number of an earlier node of depth ${depth - 1}`);
    });
    const variable = diagram.variable({ kind: "state", offsets: [OFFSETS[depth - 1]] });
    nodes.push({ depth, branch: diagram.node(variable, branches) });
  }
  if (nodes.length !== count) throw faultIn(countEntry, `num_nodes is ${count}, but the tree has ${nodes.length}`);
  const { depth, branch } = nodes[count - 1];
  if (depth !== neighbors + 1)
    throw faultIn(entries[count + 2], `the last node has depth ${depth}, expected ${neighbors + 1}`);
  return { states, root: branch };
};

/** The section's lines, for a diagram that reads those cells in that order, as one from a tree does. */
export function spellTree({ states, questions, nodes, root }: Rule): string[] | undefined {
  const depths = questions.map((variable) =>
    variable.kind === "state" ? 1 + OFFSETS.map(String).indexOf(`${variable.offsets}`) : 0,
  );
  const depthOf = (branch: Branch): number => (branch < FIRST_NODE ? 0 : depths[nodes[branch - FIRST_NODE][0]]);
  if (nodes.some(([variable, ...branches]) => branches.some((branch) => depthOf(branch) >= depths[variable])))
    return undefined;
  const lines: string[] = [];
  const numbers = new Map<number, number>();
  function numberOf(branch: Branch, depth: number): number {
    const key = 16 * branch + depth;
    if (depth === 0 || numbers.has(key)) return numbers.get(key) ?? branch;
    const branches =
      depthOf(branch) === depth ? nodes[branch - FIRST_NODE].slice(1) : Array<Branch>(states).fill(branch);
    const line = [depth, ...branches.map((next) => numberOf(next, depth - 1))].join(" ");
    numbers.set(key, lines.length);
    return lines.push(line) - 1;
  }
  const neighbors = depthOf(root) > 5 ? 8 : 4;
  numberOf(root, neighbors + 1);
  return ["@TREE", `num_states=${states}`, `num_neighbors=${neighbors}`, `num_nodes=${lines.length}`, ...lines];
}
