import { describe, expect, it } from "vitest";
import { defineRule, fromRows, life, pasteBoard, simulate, toRows } from "../../src";
import { defineModel, simulateModel } from "../../src/models";

const UNDER = [
  [1, 1, 1],
  [1, 1, 1],
];
const rule = defineRule({ states: 4, next: (cell) => cell.state });
const rowsOf = ({ cols, cells }) => [0, 1].map((row) => [...cells.slice(row * cols, (row + 1) * cols)]);

const TARGETS = {
  board() {
    const board = fromRows(UNDER);
    return { paste: (...args) => pasteBoard(board, ...args), toBoard: () => board };
  },
  simulation: () => simulate(fromRows(UNDER), { rule }),
  field: () =>
    simulateModel(
      { rows: 2, cols: 3 },
      { model: defineModel("let u = 0; function step() { u += 1; }"), fields: { u: fromRows(UNDER) } },
    ).fields.u,
};

describe.each(Object.entries(TARGETS))("pasting into a %s", (_, make) => {
  const brush = fromRows([
    [0, 2],
    [3, 0],
  ]);

  // biome-ignore format: a case on each line
  it.each([
    [0, 1, {}, [[1, 0, 2], [1, 3, 0]]],
    [0, 1, { skip: 0 }, [[1, 1, 2], [1, 3, 1]]],
    [0, 0, { skip: [0, 3] }, [[1, 2, 1], [1, 1, 1]]],
    [0, 0, { skip: (value) => value > 0 }, [[0, 1, 1], [1, 0, 1]]],
    [-1, 2, { clip: true }, [[1, 1, 3], [1, 1, 1]]],
    [1, -1, { clip: true, skip: 0 }, [[1, 1, 1], [2, 1, 1]]],
    [-2, 0, { clip: true }, UNDER],
    [0, 2 ** 52, { clip: true, skip: 0 }, UNDER],
  ])("at %i, %i with %j", (row, col, options, expected) => {
    const target = make();
    target.paste(brush, row, col, options);
    expect(rowsOf(target.toBoard())).toEqual(expected);
  });

  it.each([
    [1, 0, {}, /does not fit rows 0 to 1 and columns 0 to 2; clip: true/],
    [0, -1, { skip: 0 }, /does not fit/],
    [0.5, 0, { clip: true }, /row must be/],
    [0, 0, { clip: 1 }, /clip must be/],
    [0, 0, { skip: "0" }, /skip must be/],
    [0, 0, { skips: 0 }, /skip/],
  ])("refuses %d, %d with %j, and changes nothing", (row, col, options, message) => {
    const target = make();
    expect(() => target.paste(brush, row, col, options)).toThrow(message);
    expect(rowsOf(target.toBoard())).toEqual(UNDER);
  });
});

it("lets a skipped value be one that the target could not hold", () => {
  const [simulation, field, board] = [TARGETS.simulation(), TARGETS.field(), TARGETS.board()];
  const part = (cells) => ({ rows: 1, cols: 2, cells });
  simulation.paste(part(Uint8Array.of(255, 2)), 0, 0, { skip: 255 });
  field.paste(part([Number.NaN, 2]), 0, 0, { skip: Number.NaN });
  board.paste(part(Float32Array.of(0.1, 2)), 0, 0, { skip: 0.1 });
  for (const target of [simulation, field, board]) expect(rowsOf(target.toBoard())[0]).toEqual([1, 2, 1]);
  expect(() => simulation.paste(part(Uint8Array.of(255, 4)), 0, 0, { skip: 255 })).toThrow(/column 1 holds 4/);
});

it("pastes a board over itself", () => {
  const board = fromRows([[1, 0, 2, 3]]);
  pasteBoard(board, board, 0, 1, { clip: true, skip: 0 });
  expect(toRows(board)).toEqual([[1, 1, 2, 2]]);
});

it.each(["tiles", "hash"])("skips on the plane, by %s", (method) => {
  const plane = life.create(fromRows([[1, 0, 1]]), { edges: "grow", method });
  plane.paste(fromRows([[1, 0, 1]]), 0, -1, { skip: 0 });
  expect(toRows(plane.toBoard())).toEqual([[1, 1, 1, 1]]);
});
