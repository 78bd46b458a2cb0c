import fc from "fast-check";
import { expect, it } from "vitest";
import { engineOn } from "../src/engine";
import { Bands } from "../src/runtime/bands";
import { fromBase64 } from "../src/runtime/base64";
import { Scratch } from "../src/runtime/scratch";
import { WasmRuntime } from "../src/runtime/wasm";
import { noise, range, same } from "./support/boards";
import { reference } from "./support/engines";

const PAGE = 65536;

it("decodes base64 of any length", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) =>
      same(fromBase64(Buffer.from(bytes).toString("base64").replaceAll("=", "")), bytes),
    ),
  );
});

it("shows each band with its halo, however the rows are fed", () => {
  const small = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      small(0, 30),
      small(1, 3),
      small(1, 6),
      small(1, 7),
      small(1, 12),
      (total, cols, height, reach, each) => {
        const cells = Int8Array.from(range(1, total * cols));
        const rowsOf = (first, end) => [...cells.subarray(Math.max(first, 0) * cols, end * cols)];
        const band = new Bands({ bytes: new Int8Array((height + 2 * reach) * cols) }, reach * cols, {
          cols,
          height,
          reach,
        });
        const seen = [];
        for (let fed = 0; fed <= total; fed += each) {
          const chunk = Int8Array.from(rowsOf(fed, fed + each));
          for (band.feed(chunk, fed + each > total); band.next(); )
            seen.push([band.top, band.above, [...band.withHalo()]]);
          chunk.fill(0);
        }
        const tops = range(0, Math.ceil(total / height) - 1).map((index) => index * height);
        expect(seen).toEqual(tops.map((top) => [top, Math.min(top, reach), rowsOf(top - reach, top + height + reach)]));
      },
    ),
  );
});

it("leaves a kernel its 128 bytes past an area that ends near a page boundary", () => {
  for (const end of [PAGE - 129, PAGE - 128, PAGE - 127, PAGE - 1, PAGE, PAGE + 1, 3 * PAGE]) {
    const scratch = new Scratch(64);
    scratch.reserve(end);
    expect(scratch.bytes.length).toBeGreaterThanOrEqual(end + 128);
  }
});

it("draws on fresh memory into an area that ends on either side of a page boundary", () => {
  for (let cols = PAGE - 2400; cols < PAGE - 2000; cols += 3) {
    const options = { values: [0, 1], seed: cols };
    same(engineOn(new WasmRuntime()).randomBoard(1, cols, options), reference.randomBoard(1, cols, options));
  }
});

it("counts on fresh memory in areas that end on either side of a page boundary", () => {
  for (let cols = 9000; cols < 12000; cols += 7) {
    const board = noise(1, cols, [0, 1]);
    same(engineOn(new WasmRuntime()).countNeighbors(board, 1), reference.countNeighbors(board, 1));
  }
});

it("throws when a kernel of ours cannot start, and keeps the others on Wasm", () => {
  const runtime = new WasmRuntime();
  const broken = { plain: () => "plain", driver: { binary: () => Uint8Array.of(1, 2, 3), run: () => "wasm" } };
  expect(() => runtime.run(broken)).toThrow(/a kernel did not start .* a fault in gridblast/);
  expect(runtime.backend()).toBe("wasm");
});
