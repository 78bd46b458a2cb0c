import { expect, it } from "vitest";
import { defineRule, simulate } from "../../dist/index.js";
import { stepParallel } from "../../dist/parallel.js";
import { asDigits } from "../support/boards";
import { differenceOf } from "../support/life-model";

const SIDE = 1024;
const CELLS = SIDE * SIDE;

function drawn(states, next, options) {
  const simulation = simulate({ rows: SIDE, cols: SIDE }, { rule: defineRule({ states, next }), seed: 1, ...options });
  simulation.step();
  return simulation;
}

/** How many standard deviations a count of so many trials lies from its mean. */
const deviations = (count, p, trials = CELLS) => Math.abs(count - trials * p) / Math.sqrt(trials * p * (1 - p));

it.each([0.5, 0.3, 1 / 3, 0.01, 0.0001, 0.9999])("comes true at the rate %d, on an empty board", (p) => {
  expect(deviations(drawn(2, (cell) => cell.chance(p)).population, p)).toBeLessThan(4.5);
});

it("makes two draws independent", () => {
  const { counts } = drawn(4, (cell) => 2 * cell.chance(0.3) + cell.chance(0.3));
  for (const [state, p] of [0.49, 0.21, 0.21, 0.09].entries()) expect(deviations(counts[state], p)).toBeLessThan(4.5);
});

it.each([0.5, 0.1])("leaves nearby cells, generations and seeds independent at %d", (p) => {
  const [cells, ...others] = [{}, { generation: 1 }, { generation: 2 ** 32 }, { seed: 2 }].map(
    (options) => drawn(2, (cell) => cell.chance(p), options).toBoard().cells,
  );
  const pairs = [
    ...[1, 2, 8, 31, 32, 33, 128, SIDE - 1, SIDE, SIDE + 1, 2 * SIDE].map((apart) => [cells, apart]),
    ...others.flatMap((other) => [0, 1, SIDE].map((apart) => [other, apart])),
  ];
  for (const [other, apart] of pairs) {
    // Each cell is in one pair, so the trials are independent if the cells are.
    let [both, trials] = [0, 0];
    for (let at = 0; at < CELLS - apart; at++) {
      if (apart > 0 && Math.floor(at / apart) % 2) continue;
      both += cells[at] & other[at + apart];
      trials++;
    }
    expect(deviations(both, p * p, trials), `${apart} apart`).toBeLessThan(4.5);
  }
});

it("keeps the draws that were released", () => {
  const simulation = drawn(4, (cell) => 2 * cell.chance(0.5) + cell.chance(0.3), { seed: 2027, generation: 5 });
  expect(asDigits(simulation.toBoard({ top: 3, left: 20, bottom: 4, right: 43 }))).toBe(
    "300122123303122110302202/322021032200100122222002",
  );
});

it("gives one fire on any board, on any threads, and when resumed", async () => {
  const rule = defineRule({
    states: 3,
    next(cell) {
      if (cell.state === 2) return 0;
      if (cell.state === 0) return cell.chance(0.1) ? 1 : 0;
      return cell.count(2) > 0 || cell.chance(0.001) ? 2 : 1;
    },
  });
  const start = (rows, cols) => simulate({ rows, cols }, { rule, seed: 9 });
  const [whole, shared, small, half] = [start(2100, 4200), start(2100, 4200), start(100, 300), start(2100, 4200)];
  whole.step(40);
  await stepParallel(shared, 40, { threads: 3 });
  small.step(40);
  half.step(13);
  const resumed = simulate(half.toBoard(), { rule, seed: half.seed, generation: half.generation });
  resumed.step(27);
  for (const other of [shared, resumed]) expect(differenceOf(other.toBoard(), whole.toBoard())).toBe("");
  const corner = { top: 0, left: 0, bottom: 59, right: 259 };
  expect(differenceOf(small.toBoard(corner), whole.toBoard(corner))).toBe("");
  expect(whole.counts[2]).toBeGreaterThan(10_000);
});
