import fc from "fast-check";
import { describe, it } from "vitest";
import { boards, cellValues, copyOf, EVERY_VALUE, everyBoard, noise, range, same, sweptShapes } from "./boards";
import { reference, VARIANTS, withoutWalk } from "./engines";

const GUARD = 40;

/**
 * Holds one job on the Wasm kernels to the reference, over the sweep that every kernel gets.
 * `job(engine, board, n)` may change the board and return anything; `n` varies its options.
 */
export function differential(title, job, { values, pair = [values[0], values.at(-1)], optionSets = 4 }) {
  const agree = (engine, board, n, label) => {
    const expected = copyOf(board);
    const expectedResult = job(reference, expected, n);
    const result = job(engine, board, n);
    same({ label, result, cells: board.cells }, { label, result: expectedResult, cells: expected.cells });
  };

  describe.each(VARIANTS)(`${title}, with $name`, ({ engine }) => {
    it("agrees at every width from 1 to 130, on single lines and across seams", () => {
      for (const [rows, cols] of sweptShapes()) {
        for (const n of range(0, optionSets - 1)) agree(engine, noise(rows, cols, values), n, `${rows}×${cols} #${n}`);
      }
    });

    it.each([ArrayBuffer, SharedArrayBuffer])(
      "agrees on misaligned views of a %o, and writes nothing beside them",
      (Buffer) => {
        for (const offset of range(0, 16)) {
          const { rows, cols, cells } = noise(21, 67 + offset, values);
          const memory = new Int8Array(new Buffer(GUARD + offset + cells.length + GUARD)).fill(pair[1]);
          const view = memory.subarray(GUARD + offset, -GUARD);
          view.set(cells);
          agree(engine, { rows, cols, cells: view }, offset, `offset ${offset}`);
          same(
            [...memory.subarray(0, GUARD + offset), ...memory.subarray(-GUARD)],
            Array(2 * GUARD + offset).fill(pair[1]),
          );
        }
      },
    );

    it("agrees for every Int8 value", () => {
      for (const value of EVERY_VALUE) {
        agree(
          engine,
          noise(5, 37, [value, value, value, ~value, value ^ 1, pair[1]], value + 128),
          value + 128,
          `value ${value}`,
        );
      }
    });

    it("agrees on random boards", () => {
      const cells = fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 4 }, cellValues);
      fc.assert(fc.property(boards(cells), fc.nat(), (board, n) => agree(engine, board, n, "random")));
    });
  });

  it(`${title} agrees on every two-value board up to 4×4`, () => {
    let n = 0;
    // An irrational step keeps the options from following a board's low bits.
    for (const board of everyBoard(4, pair)) agree(withoutWalk, board, Math.floor(n++ * 1.618), "exhaustive");
  });
}
