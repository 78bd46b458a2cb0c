import { describe, expect, it } from "vitest";
import { explode, nextStateAfterExplosion, nextStateAfterTick } from "../../src/games/bomberman/tick/plain";
import { MAX_CELL } from "../../src/operations/max-cell";
import { asDigits, copyOf, digits, noise, range, same } from "../support/boards";
import { differential } from "../support/differential";
import { plainRuntime, reference, VARIANTS } from "../support/engines";

differential("tick", (engine, board, n) => engine.bomberman.tick(board, n + 1), {
  values: [3, 2, -1, 0, 5, 3, 1],
  optionSets: 2,
});

differential(
  "advance",
  (engine, board, n) => engine.bomberman.advance(board, [2, 5, 1_000_000_001, 6, 15][n % 5], { from: n }),
  {
    values: [3, 2, -1, 9, 12, 12, 12, 3, 1],
    optionSets: 3,
  },
);

differential(
  "advance from fresh bombs",
  (engine, board, n) => engine.bomberman.advance(board, [1_000_000_001, 3, 4, 6][n % 4], { from: n & 4 }),
  { values: [-1, -1, -1, -1, 0, -128, -1, 3] },
);

it.each(VARIANTS)("advances fresh bombs with one older bomb anywhere among them, with $name", ({ engine }) => {
  for (const row of range(0, 59)) {
    const board = noise(60, 70, [-1, -1, -1, -1, -1, -1, 3], row);
    board.cells[row * 70 + [0, 69, 63, 64, 17][row % 5]] = 1 + (row % 2);
    const expected = copyOf(board);
    engine.bomberman.advance(board, 3 + (row % 4));
    reference.bomberman.advance(expected, 3 + (row % 4));
    same(board, expected);
  }
});

it.each(VARIANTS)("maxCell finds a peak anywhere, with $name", ({ runtime }) => {
  for (const length of [...range(1, 140), 5000]) {
    for (const at of [0, length >> 1, length - 1]) {
      const { cells } = noise(1, length, [-128, -90, -71]);
      cells[at] = (length % 198) - 70;
      expect([runtime.run(MAX_CELL, cells), plainRuntime.run(MAX_CELL, cells)]).toEqual([cells[at], cells[at]]);
    }
  }
});

describe("the reference's rules", () => {
  it("counts a bomb down, and empties or plants anything else", () => {
    expect([127, 3, 2, 1, 0, -1, -128].map((cell) => nextStateAfterTick(cell, false))).toEqual([
      126, 2, 1, -1, -1, -1, -1,
    ]);
    expect([127, 3, 2, 1, 0, -1, -128].map((cell) => nextStateAfterTick(cell, true))).toEqual([126, 2, 1, 3, 3, 3, 3]);
  });

  it("clears what a blast reaches, but not a bomb that is going off", () => {
    expect([9, 3, 2, 1, 0, -1].map(nextStateAfterExplosion)).toEqual([-1, -1, -1, 1, -1, -1]);
  });

  it.each([
    [1, 1, "3.3/.3./3.3"],
    [0, 0, "3.3/.33/333"],
    [1, 2, "33./3.3/33."],
    [2, 0, "333/.33/3.3"],
  ])("blasts the neighbours of (%i, %i) that are on the board", (row, col, expected) => {
    const board = digits("333/333/333");
    explode(board, row, col);
    expect(asDigits(board)).toBe(expected);
  });
});
