import { expect, it } from "vitest";
import { EVERY_VALUE, noise, same, TOPOLOGIES } from "../support/boards";
import { differential } from "../support/differential";
import { reference, VARIANTS } from "../support/engines";

/** Two of every three values, the start's among them. */
const openFrom = (start) => (value) => (value - start + 999) % 3 !== 2;
const middleOf = ({ rows, cols }) => [rows >> 1, cols >> 1];
const values = [0, 1, 3, 0, 4, 2, 2];

differential(
  "countCells and mapCells",
  (engine, board, n) => [
    engine.countCells(board, openFrom(n)),
    engine.mapCells(board, (value) => ((value * 37 + n) << 24) >> 24, { out: n & 1 ? board : undefined }).cells.join(),
  ],
  { values, optionSets: 2 },
);

differential(
  "countNeighbors of a match",
  (engine, board, n) =>
    engine.countNeighbors(board, openFrom(n), { ...TOPOLOGIES[n % 4], out: n % 3 ? undefined : board }).cells.join(),
  { values },
);

differential(
  "fills through a match",
  (engine, board, n) => {
    const [row, col] = middleOf(board);
    const options = { ...TOPOLOGIES[n % 4], through: openFrom(board.cells[row * board.cols + col]) };
    return [engine.findRegion(board, row, col, options), engine.floodFill(board, row, col, n % 3, options)];
  },
  { values },
);

differential(
  "labels and measures",
  (engine, board, n) => {
    const options = {
      ...TOPOLOGIES[n % 4],
      ...[{ through: openFrom(0) }, { background: [1, 2] }, {}, { background: 0 }, { background: [] }][n % 5],
    };
    return [engine.labelRegions(board, options), engine.measureRegions(board, options)];
  },
  { values, optionSets: 5 },
);

it.each(VARIANTS)("finds one odd value anywhere among near ones, with $name", ({ engine }) => {
  for (const [index, odd] of [2, 15, 16, -1, 127, -128].entries()) {
    const board = noise(400, 1000, [0, 1, 3]);
    const at = 399_999 - index * 66_001;
    board.cells[at] = odd;
    expect(engine.mapCells(board, (value) => value === odd).cells.indexOf(1)).toBe(at);
  }
});

it.each(VARIANTS)("counts and maps a large board of every value, with $name", ({ engine }) => {
  const board = noise(300, 1001, EVERY_VALUE);
  expect([engine.countCells(board, () => true), engine.countCells(board, openFrom(0))]).toEqual([
    300_300,
    board.cells.filter(openFrom(0)).length,
  ]);
  for (const mapping of [
    (value) => ~value,
    (value) => (value === 127 ? -128 : value),
    (value) => (value * value) % 100,
  ]) {
    same(engine.mapCells(board, mapping), reference.mapCells(board, mapping));
  }
});
