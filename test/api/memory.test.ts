import { expect, it } from "vitest";
import { inFreshNode } from "../support/node";

const MIB = 2 ** 20;

function measured(code) {
  const prelude = `
    import * as g from "gridblast";
    async function used() {
      for (let round = 0; round < 3; round++) { gc(); await new Promise((done) => setTimeout(done, 20)); }
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    const report = (value) => console.log(JSON.stringify(value));`;
  return inFreshNode(prelude + code, { flags: ["--expose-gc"] }).result;
}

it("gives up the scratch memory of one huge call, and goes on working", () => {
  const [grew, kept, next] = measured(`
    const board = g.randomBoard(6000, 6000, { values: [0, 1, 2], seed: 1 });
    const out = new Int32Array(board.cells.length).fill(1);
    const before = await used();
    g.labelRegions(board, { out });
    const during = process.memoryUsage().external;
    report([during - before, (await used()) - before, g.findRegion(g.createBoard(99, 99), 0, 0).size, board.rows, out[0]]);`);
  expect(grew).toBeGreaterThan(100 * MIB);
  expect(kept).toBeLessThan(4 * MIB);
  expect(next).toBe(9801);
});

it("leaks nothing over a million small calls", () => {
  const growth = measured(`
    const board = g.createBoard(8, 8);
    const calls = (count) => {
      for (let call = 0; call < count; call += 4) {
        g.bomberman.tick(board, 1);
        g.floodFill(board, 0, 0, 5);
        g.countNeighbors(board, 5, { out: board });
        g.labelRegions(board);
      }
    };
    calls(20_000);
    const before = await used();
    calls(1_000_000);
    report((await used()) - before);`);
  expect(growth).toBeLessThan(MIB);
});

it("holds 20,000 live boards, disturbs none, and frees them all", () => {
  const [intact, kept] = measured(`
    const make = (seed) => g.flowerField.hints(g.randomBoard(32, 32, { values: [0, 9], seed }));
    make(0);
    const before = await used();
    let boards = Array.from({ length: 20_000 }, (_, seed) => make(seed));
    g.labelRegions(g.randomBoard(4000, 4000, { values: [0, 1, 2] }));
    const intact = boards.every((board, seed) => Buffer.compare(...[board, make(seed)].map(({ cells }) => Buffer.from(cells))) === 0);
    boards = undefined;
    report([intact, (await used()) - before]);`);
  expect(intact).toBe(true);
  expect(kept).toBeLessThan(4 * MIB);
});

it("reports scratch memory that cannot be had, changes nothing, and works on the next call", () => {
  const { result } = inFreshNode(
    `import * as g from "gridblast";
    const board = g.randomBoard(8192, 8192, { values: [0, 2], weights: [99, 1], seed: 1 });
    board.cells[0] = 0;
    let code;
    try { g.floodFill(board, 0, 0, 1); } catch (error) { code = error.code; }
    console.log(JSON.stringify([code, board.cells.includes(1), g.floodFill(g.createBoard(500, 500), 0, 0, 1).size, g.activeBackend()]));`,
    { flags: ["--wasm-max-mem-pages=128"] },
  );
  expect(result).toEqual(["TOO_LARGE", false, 250_000, "wasm"]);
});

it.runIf(process.platform === "linux")("reports a board that the system has no memory for", () => {
  const { result } = inFreshNode(
    `import * as g from "gridblast/reference";
    let code;
    try { g.createBoard(46340, 46340); } catch (error) { code = error.code; }
    console.log(JSON.stringify([code, g.flowerField.annotate(["* "])]));`,
    { prefix: "ulimit -v 2000000" },
  );
  expect(result).toEqual(["TOO_LARGE", ["*1"]]);
});

it("allocates nothing on a header's word", () => {
  const [codes, peak] = measured(`
    let peak = 0;
    const codes = [
      () => g.bomberman.parse("99999999 99999999 3\\nO."),
      () => g.bomberman.parse("40000 40000 3\\nO."),
      () => g.flowerField.parse("2 1000000000\\n*"),
      () => g.flowerField.parse("1000 2000000\\n*" + "\\n".repeat(900)),
      () => g.blokky.parse("40000 40000 3\\n01"),
    ].map((call) => {
      try { call(); } catch (error) { peak = Math.max(peak, process.memoryUsage().arrayBuffers); return error.code; }
    });
    report([codes, peak]);`);
  expect(codes).toEqual(["TOO_LARGE", "PARSE", "PARSE", "PARSE", "PARSE"]);
  expect(peak).toBeLessThan(8 * MIB);
});

it.each(["blokky", "samegame"])("keeps 1,000 moves of %s on 4096² in a few MiB, and undoes them exactly", (rules) => {
  const [growth, restored] = measured(`
    const game = g.blokky.createGame({ rules: "${rules}", rows: 4096, cols: 4096, seed: 5 });
    const first = g.cloneBoard(game.board);
    const before = await used();
    for (let moves = 0, n = 0; moves < 1000; n++) if (game.click((n * 2477) % 4096, (n * 1553 + (n >> 3)) % 4096)) moves++;
    const growth = (await used()) - before;
    while (game.undo());
    report([growth, Buffer.compare(Buffer.from(first.cells.buffer), Buffer.from(game.board.cells.buffer)) === 0]);`);
  expect(growth).toBeLessThan(8 * MIB);
  expect(restored).toBe(true);
});
