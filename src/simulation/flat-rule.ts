// A rule as the words that assembly/tiles/walk.ts reads.

import {
  CHANCE,
  COUNT,
  DRAWN_BIT,
  EVEN_COL,
  EVEN_GENERATION,
  EVEN_ROW,
  FIRST_OFFSET,
  FlatRuleWord,
  LINE_BYTES,
  RANDOM_PLANE_BYTES,
  RandomPlaneWord,
  TABLE,
} from "../generated/tiles";
import { allocate } from "../host/memory";
import type { RandomPlane } from "../rules/answers";
import type { Table } from "../rules/rule";
import {
  type Branch,
  DEAD,
  FIRST_NODE,
  isBlockDraw,
  MAX_STATES,
  type Offset,
  perRule,
  type Rule,
  type Variable,
} from "../rules/rule";
import { matcherOf } from "../rules/table/matcher";

const KINDS = {
  chance: CHANCE,
  drawnBit: DRAWN_BIT,
  evenRow: EVEN_ROW,
  evenCol: EVEN_COL,
  evenGeneration: EVEN_GENERATION,
};

function recordOf(kind: number, value: number, draw: number = 0, isShared: boolean = false): number[] {
  const words = Array<number>(RANDOM_PLANE_BYTES / 4);
  words[RandomPlaneWord.kind] = kind;
  words[RandomPlaneWord.value] = value;
  words[RandomPlaneWord.draw] = draw;
  words[RandomPlaneWord.isShared] = Number(isShared);
  return words;
}

export function randomPlaneWords(plane: RandomPlane): number[] {
  if (!("draw" in plane)) return recordOf(KINDS[plane.kind], 0);
  return recordOf(KINDS[plane.kind], "below" in plane ? plane.below : plane.level, plane.draw, plane.block);
}

const placeOf = ([dRow, dCol]: Offset): number => dRow * LINE_BYTES + dCol;

function tableWords(table: Table, states: number): Int32Array {
  const { setWords, sets, nexts } = matcherOf(table, states);
  const first = RANDOM_PLANE_BYTES / 4 + 2 * table.offsets.length + nexts.length / 4;
  const inputs = table.offsets.flatMap((offset, input) => [placeOf(offset), 4 * (first + input * states * setWords)]);
  const words = allocate(Int32Array, first + sets.length);
  words.set([...recordOf(TABLE, table.offsets.length, 4 * setWords), ...inputs]);
  words.set(new Int32Array(nexts.buffer), first - nexts.length / 4);
  words.set(sets, first);
  return words;
}

function questionWords(variable: Variable, states: number): ArrayLike<number> {
  if (variable.kind === "state") return [];
  if (variable.kind === "table") return tableWords(variable, states);
  if (variable.kind !== "count") return randomPlaneWords(variable);
  const weights = Uint8Array.from({ length: MAX_STATES }, (_, state) => Number(variable.states.includes(state)));
  return [
    ...recordOf(COUNT, variable.offsets.length),
    ...new Int32Array(weights.buffer),
    ...variable.offsets.map(placeOf),
  ];
}

export const flatRuleOf: (rule: Rule) => Int32Array = perRule(({ states, questions, nodes, root }) => {
  const records = questions.map((variable) => questionWords(variable, states));
  const length = [...records, ...nodes].reduce((sum: number, part) => sum + part.length, FIRST_OFFSET / 4);
  const words = new Int32Array(length);
  let end = FIRST_OFFSET;
  const add = (part: ArrayLike<number>): number => {
    words.set(part, end / 4);
    end += 4 * part.length;
    return end - 4 * part.length;
  };
  const asked = questions.map((variable, index) =>
    variable.kind === "state" ? 2 * placeOf(variable.offsets[0]) + 1 : add(records[index]),
  );
  const offsets: number[] = [];
  const offsetOf = (branch: Branch): number =>
    branch < FIRST_NODE ? Math.max(branch, DEAD) : offsets[branch - FIRST_NODE];
  for (const [variable, ...branches] of nodes) offsets.push(add([asked[variable], ...branches.map(offsetOf)]));
  words[FlatRuleWord.root] = offsetOf(root);
  words[FlatRuleWord.draws] = questions.reduce(
    (draws, asked) => Math.max(draws, "draw" in asked ? asked.draw + 1 : 0),
    0,
  );
  words[FlatRuleWord.isShared] = Number(questions.some(isBlockDraw));
  return words;
});
