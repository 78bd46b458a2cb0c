import { describe, expect, it } from "vitest";
import { unpacked } from "../../src/files/bits";
import { NARROW } from "../../src/files/narrow";
import { transposed } from "../../src/files/transpose";
import { boardOf, EVERY_VALUE, noise, range, same, sweptShapes } from "../support/boards";
import { onRuntime, plainRuntime, VARIANTS } from "../support/engines";
import { SAMPLE_TYPES, samples } from "../support/files";

const STRAYS = [-129, -1, 128, 256, 257, 32768, 65537, -65535, 2 ** 31, 2 ** 32 + 1, -(2 ** 32)];
const FRACTIONS = [0.5, -0, 1e-30, 1 + 2 ** -20, 1 + 2 ** -40, 12582912, -12582912, 1e30, Infinity, Number.NaN];

/** What was narrowed, and the guard cells around its place. */
function narrowed(runtime, source, type, limits) {
  const memory = new Int8Array(source.length / type.size + 6).fill(77);
  const count = runtime.run(NARROW, source, type, limits, memory.subarray(3, -3));
  return [count, memory.slice(0, 3 + count), memory.slice(-3)];
}

describe.each(VARIANTS)("with $name", ({ runtime }) => {
  it.each(SAMPLE_TYPES.filter((name) => name !== "b1" && name !== "i1"))(
    "narrowing %s agrees, wherever a sample does not fit",
    (name) => {
      const ranges = [
        { least: 0, most: 127 },
        { least: 0, most: 255 },
        { least: name[0] === "u" ? 0 : -128, most: 127 },
        { least: 0, most: 3 },
      ];
      for (const end of "<>") {
        const type = { kind: name[0], size: Number(name[1]), isLittleEndian: end === "<" };
        for (const [index, limits] of ranges.entries()) {
          for (const length of [...range(1, 34), 300]) {
            for (const [turn, stray] of [0, ...STRAYS, ...(name[0] === "f" ? FRACTIONS : [])].entries()) {
              const values = range(1, length).map(
                (at) => limits.least + ((at * 37) % (limits.most - limits.least + 1)),
              );
              values[(turn * 7 + index) % length] = stray;
              const source = Buffer.concat([Buffer.alloc(turn), samples(end + name, values)]).subarray(turn);
              same(narrowed(runtime, source, type, limits), narrowed(plainRuntime, source, type, limits));
            }
          }
        }
      }
    },
  );

  it("narrowing agrees on every half float, of which 257 are from −128 to 127", () => {
    const type = { kind: "f", size: 2, isLittleEndian: true };
    let whole = 0;
    for (const bits of range(0, 65535)) {
      const source = new Uint8Array(new Uint16Array(16).fill(bits).buffer);
      const result = narrowed(runtime, source, type, { least: -128, most: 127 });
      same(result, narrowed(plainRuntime, source, type, { least: -128, most: 127 }));
      if (result[0] === 16) whole++;
    }
    // Zero has two signs.
    expect(whole).toBe(257);
  });

  it.each([1, 2, 4])("unpacking %i bits agrees at every width", (depth) => {
    for (const [rows, cols] of sweptShapes()) {
      const stride = Math.ceil((cols * depth) / 8) + (cols % 2);
      const packed = new Uint8Array(noise(rows, stride, EVERY_VALUE).cells.buffer);
      same(
        onRuntime(runtime, () => unpacked(packed, stride, depth, { rows, cols })),
        onRuntime(plainRuntime, () => unpacked(packed, stride, depth, { rows, cols })),
      );
    }
  });

  it("transposing agrees at every width, and across tiles", () => {
    for (const [rows, cols] of [...sweptShapes(), [1100, 1050]]) {
      const board = noise(rows, cols, EVERY_VALUE);
      const expected = boardOf(cols, rows, (row, col) => board.cells[col * cols + row]);
      same(
        [onRuntime(runtime, () => transposed(board)), onRuntime(plainRuntime, () => transposed(board))],
        [expected, expected],
      );
    }
  });
});
