import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distributionOf } from "../../src/operations/random/distribution";
import { RandomStream } from "../../src/operations/random/stream";
import { cellValues, range, same } from "../support/boards";
import { ENGINES, onRuntime, plainRuntime, reference, VARIANTS } from "../support/engines";

/** The generator as docs/api.md states it, in BigInt. */
function documentedWord(seed, stream, index) {
  const u32 = (x) => BigInt.asUintN(32, x);
  const G = 0x9e3779b9n;
  const mix = (position, salt) => {
    let x = u32(position);
    x = u32((x ^ (x >> 16n)) * 0x21f0aaadn) ^ salt;
    x = u32((x ^ (x >> 15n)) * 0x735a2d97n);
    return x ^ (x >> 15n);
  };
  const base = mix(BigInt(seed) + G, BigInt(stream));
  const block = BigInt(index) >> 32n;
  return mix(BigInt(index) * G + mix(base + G, block), mix(base + 2n * G, block));
}

describe.each(VARIANTS)("randomCells, with $name", ({ engine, runtime }) => {
  it("agrees at every length and number of values", () => {
    for (const n of range(1, 256)) {
      const options = { values: range(-128, n - 129), seed: n };
      same(engine.randomBoard(3, n, options), reference.randomBoard(3, n, options));
    }
  });

  it("agrees for any weights and seed", () => {
    const weight = fc.oneof(fc.nat(5), fc.double({ min: 0, max: 1e6, noNaN: true }));
    const pairs = fc.array(fc.tuple(cellValues, weight), { maxLength: 40, size: "max" });
    fc.assert(
      fc.property(pairs, fc.nat(2 ** 32 - 1), (list, seed) => {
        const options = { values: [1, ...list.map(([value]) => value)], weights: [1, ...list.map(([, w]) => w)], seed };
        same(engine.randomBoard(31, 67, options), reference.randomBoard(31, 67, options));
      }),
    );
  });

  it("follows the documented formula, also past word 2³²", () => {
    for (const first of [0, 2 ** 31 - 50, 2 ** 32 - 50, 5 * 2 ** 32 + 3]) {
      for (const used of [runtime, plainRuntime]) {
        const stream = new RandomStream(4294967295, 3);
        const cells = new Int8Array(100);
        stream.skip(first);
        onRuntime(used, () => stream.fill(cells, distributionOf(range(0, 15))));
        expect([...cells]).toEqual(range(0, 99).map((i) => Number(documentedWord(4294967295, 3, first + i) >> 28n)));
      }
    }
  });
});

describe.each(ENGINES)("seeds on $name", ({ engine }) => {
  // Programs depend on these: a change here breaks a promise to users.
  it("give the same boards in every release", () => {
    const board = engine.randomBoard(2, 12, { values: [0, 1, 2, 3], weights: [1, 2, 3, 4], seed: 42 });
    expect(engine.blokky.format(board)).toBe("113322230131\n323323213322");
    expect(engine.blokky.format(engine.blokky.createGame({ seed: 42, level: 3, rows: 2, cols: 12 }).board)).toBe(
      "320213113130\n300113133132",
    );
    const garden = engine.flowerField.createGame({ rows: 3, cols: 8, flowers: 12, seed: 42 });
    expect(engine.flowerField.format(garden.solution())).toBe("***324*2\n4**4***2\n2*33**31");
    garden.reveal(0, garden.solution().cells.indexOf(9));
    expect(engine.flowerField.format(garden.solution())).toBe("3**324*2\n***4***2\n3*33**31");
  });

  it("plant a large garden with the draws that would be unfair passed over", () => {
    const expected = new Int8Array(1e6);
    let [position, passedOver] = [0, 0];
    for (let last = 850_000; last < 1e6; last++) {
      let word = Number(documentedWord(7, 0, position++));
      for (; word >= 2 ** 32 - (2 ** 32 % (last + 1)); passedOver++) word = Number(documentedWord(7, 0, position++));
      expected[expected[word % (last + 1)] ? last : word % (last + 1)] = 1;
    }
    const { cells } = engine.flowerField.createGame({ rows: 1000, cols: 1000, flowers: 150_000, seed: 7 }).solution();
    expect(cells.findIndex((cell, at) => Number(cell === 9) !== expected[at])).toBe(-1);
    expect([passedOver > 0, cells.reduce((sum, cell, at) => sum + (cell === 9 ? at : 0), 0)]).toEqual([
      true,
      74878849054,
    ]);
  });

  it("draw in proportion to the weights, with neighbours and neighbouring seeds independent", () => {
    const options = { values: [0, 1, 5], weights: [3, 1, 0] };
    const [a, b] = [1, 2].map((seed) => engine.randomBoard(512, 512, { ...options, seed }).cells);
    const mean = (value) => a.reduce((sum, _, index) => sum + value(index), 0) / a.length;
    expect(a.includes(5)).toBe(false);
    expect(mean((i) => a[i])).toBeCloseTo(1 / 4, 2);
    for (const step of [1, 2, 512]) expect(mean((i) => a[i] * a[(i + step) % a.length])).toBeCloseTo(1 / 16, 2);
    expect(mean((i) => a[i] * b[i])).toBeCloseTo(1 / 16, 2);
  });

  it("differ when left out", () => {
    const [a, b] = [1, 2].map(() => engine.randomBoard(16, 16, { values: [0, 1] }));
    expect(a).not.toEqual(b);
  });
});
