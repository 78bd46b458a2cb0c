import fc from "fast-check";
import { describe, it } from "vitest";
import * as reference from "../../dist/reference.js";
import { boards, cellValues, copyOf, EVERY_VALUE, everyBoard, noise, range, same, sweptShapes } from "./boards";
import { VARIANTS, withoutWalk } from "./engines";

const GUARD = 40;

/**
 * Holds one job on the Wasm kernels to the reference, over the sweep that every kernel gets.
 * `job(engine, board, n)` may change the board and return anything; `n` varies its options.
 */
export function differential(title, job, { values, pair = [values[0], values.at(-1)], optionSets = 4 }) {
  /** The reference's answer is worked out once. `place` gives each engine a copy of the board. */
  const agree = (board, n, label, variants = VARIANTS, place = copyOf) => {
    const expected = copyOf(board);
    const expectedResult = job(reference, expected, n);
    for (const { name, engine } of variants) {
      const own = place(board);
      const result = job(engine, own, n);
      same({ name, label, result, cells: own.cells }, { name, label, result: expectedResult, cells: expected.cells });
    }
  };

  describe(title, () => {
    it("agrees at every width from 1 to 130, on single lines and across seams", () => {
      for (const [rows, cols] of sweptShapes()) {
        for (const n of range(0, optionSets - 1)) agree(noise(rows, cols, values), n, `${rows}×${cols} #${n}`);
      }
    });

    it.each([ArrayBuffer, SharedArrayBuffer])(
      "agrees on misaligned views of a %o, and writes nothing beside them",
      (Buffer) => {
        for (const offset of range(0, 16)) {
          const memories = [];
          agree(noise(21, 67 + offset, values), offset, `offset ${offset}`, VARIANTS, ({ rows, cols, cells }) => {
            memories.push(new Int8Array(new Buffer(GUARD + offset + cells.length + GUARD)).fill(pair[1]));
            const view = memories.at(-1).subarray(GUARD + offset, -GUARD);
            view.set(cells);
            return { rows, cols, cells: view };
          });
          for (const memory of memories) {
            same(
              [...memory.subarray(0, GUARD + offset), ...memory.subarray(-GUARD)],
              Array(2 * GUARD + offset).fill(pair[1]),
            );
          }
        }
      },
    );

    it("agrees for every Int8 value", () => {
      for (const value of EVERY_VALUE) {
        agree(
          noise(5, 37, [value, value, value, ~value, value ^ 1, pair[1]], value + 128),
          value + 128,
          `value ${value}`,
        );
      }
    });

    it("agrees on random boards", () => {
      const cells = fc.oneof({ arbitrary: fc.constantFrom(...values), weight: 4 }, cellValues);
      fc.assert(fc.property(boards(cells), fc.nat(), (board, n) => agree(board, n, "random")));
    });
  });

  it(`${title} agrees on every two-value board up to 4×4`, () => {
    const strained = [{ name: "no short cuts", engine: withoutWalk }];
    let n = 0;
    // An irrational step keeps the options from following a board's low bits.
    for (const board of everyBoard(4, pair)) agree(board, Math.floor(n++ * 1.618), "exhaustive", strained);
  });
}
