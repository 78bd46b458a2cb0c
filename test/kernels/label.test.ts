import { expect, it, vi } from "vitest";
import { GridError } from "../../src/index";
import { Scratch } from "../../src/runtime/scratch";
import { noise, range, same, TOPOLOGIES } from "../support/boards";
import { differential } from "../support/differential";
import { reference, wasm } from "../support/engines";

const job = (engine, board, n) =>
  engine.labelRegions(board, {
    ...TOPOLOGIES[n % 4],
    background: n & 4 ? board.cells[0] : undefined,
    out: n % 3 === 0 ? new Int32Array(board.cells.length).fill(77) : undefined,
  });

differential("labelRegions on three values", job, { values: [0, 0, 0, 2, 1, 1], optionSets: 8 });
differential("labelRegions on long runs", job, { values: [...Array(40).fill(0), 1], optionSets: 8 });

differential("labelRegions on one large region", job, { values: [1, 0, 0, 0], optionSets: 8 });

it("joins more runs in a row than its list of pairs holds", () => {
  for (const n of range(0, 7)) {
    const board = noise(12, 20_000, n & 4 ? [0, 1] : [0, 1, 2], n);
    same(job(wasm, board, n), job(reference, board, n));
  }
});

it("still labels a board whose runs outgrow scratch memory", () => {
  const board = noise(40, 50, [0, 1]);
  const reserve = vi.spyOn(Scratch.prototype, "reserve").mockImplementation(() => {
    throw new GridError("TOO_LARGE", "full");
  });
  same(wasm.labelRegions(board), reference.labelRegions(board));
  expect(reserve).toHaveBeenCalled();
  reserve.mockRestore();
});
