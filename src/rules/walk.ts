// What a rule means: a walk from its root to a state, for one cell.
import {
  DEAD,
  FIRST_NODE,
  isAboutCells,
  MAX_OFFSET,
  MAX_STATES,
  type PlaceVariable,
  perRule,
  type Rule,
  radiusOf,
} from "./rule";
import { firstMatch, matcherOf } from "./table/matcher";

/** Answers for the cell being walked. `undefined` leaves both answers open. */
export type PlaceAnswers = (variable: PlaceVariable) => boolean | undefined;

/** The next state of `cells[index]`. Where answers are left open, it is a state other than the cell's own, if one can be. */
export type Walk = (cells: Int8Array, index: number, placeAnswers: PlaceAnswers) => number;

/** A rule's own arrays are frozen, and those are slow to read. */
const nodesOf: (rule: Rule) => number[][] = perRule(({ nodes }) => nodes.map((node) => [...node]));

/** For boards of `cols` columns, and cells that lie the rule's radius or more from their edges. */
export function walkOf(rule: Rule, cols: number): Walk {
  const { questions, root } = rule;
  const nodes = nodesOf(rule);
  const offsets = questions.map((variable) =>
    Int32Array.from(isAboutCells(variable) ? variable.offsets : [], ([dRow, dCol]) => dRow * cols + dCol),
  );
  // What each state adds to an answer.
  const weights = questions.map((variable) => {
    const weight = Uint8Array.from({ length: MAX_STATES }, (_, state) => (variable.kind === "state" ? state : 0));
    if (variable.kind === "count") for (const state of variable.states) weight[state] = 1;
    return weight;
  });
  const tables = questions.map((variable) => variable.kind === "table" && matcherOf(variable, rule.states));

  function walk(cells: Int8Array, index: number, placeAnswers: PlaceAnswers, from: number = root): number {
    let branch = from;
    while (branch >= FIRST_NODE) {
      const node = nodes[branch - FIRST_NODE];
      const places = offsets[node[0]];
      const weight = weights[node[0]];
      const table = tables[node[0]];
      let answer = 0;
      if (table) answer = firstMatch(table, cells, index, places);
      else for (let k = 0; k < places.length; k++) answer += weight[cells[index + places[k]]];
      if (places.length === 0) {
        const isYes = placeAnswers(questions[node[0]] as PlaceVariable);
        const ifNo = isYes === undefined ? walk(cells, index, placeAnswers, node[1]) : cells[index];
        if (ifNo !== cells[index]) return ifNo;
        answer = isYes === false ? 0 : 1;
      }
      branch = node[1 + answer];
    }
    return Math.max(branch, DEAD);
  }
  return walk;
}

/** Whether a dead cell among dead cells stays dead, wherever it lies and whatever it draws. */
export const keepsEmpty: (rule: Rule) => boolean = perRule((rule) => {
  const side = 2 * MAX_OFFSET + 1;
  return walkOf(rule, side)(new Int8Array(side * side), (side * side) >> 1, () => undefined) === DEAD;
});

/** Whether it asks only about the 3×3 cells. */
export function isOn3x3(rule: Rule): boolean {
  return radiusOf(rule) === 1 && rule.questions.every(isAboutCells);
}

/** Such a rule of two states, as the next state for each 3×3. Bit 0 of an index is the north-west cell. */
export const tableOf: (rule: Rule) => Uint8Array | undefined = perRule((rule) => {
  if (rule.states > 2 || !isOn3x3(rule)) return undefined;
  const walk = walkOf(rule, 3);
  const cells = new Int8Array(9);
  return Uint8Array.from({ length: 512 }, (_, index) => {
    for (let cell = 0; cell < 9; cell++) cells[cell] = (index >> cell) & 1;
    return walk(cells, 4, () => undefined);
  });
});

export function liveIn(cells: number): number {
  return cells === 0 ? 0 : 1 + liveIn(cells & (cells - 1));
}

export const isConway: (rule: Rule) => boolean = perRule(
  (rule) =>
    tableOf(rule)?.every((next, cells) => next === Number(liveIn(cells) === 3 || liveIn(cells & ~16) === 3)) ?? false,
);
