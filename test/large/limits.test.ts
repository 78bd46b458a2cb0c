// Needs about 8 GB of memory and a few minutes. Each case runs in a process of its own, on the built package.
import { describe, expect, it } from "vitest";
import { CLI, shell, temporaryFolder } from "../support/cli";
import { inFreshNode } from "../support/node";

const MIB = 2 ** 20;

function run(rows, cols, code) {
  return inFreshNode(`
    import * as g from "gridblast";
    import * as reference from "gridblast/reference";
    const [rows, cols] = [${rows}, ${cols}];
    const bytes = ({ cells }) => Buffer.from(cells.buffer, cells.byteOffset, cells.length);
    const crop = (board, top, left, height, width) => {
      const part = g.createBoard(height, width);
      for (let y = 0; y < height; y++) part.cells.set(board.cells.subarray((top + y) * cols + left, (top + y) * cols + left + width), y * width);
      return part;
    };
    // Runs a job on the whole board, and on the reference for windows at its corners, edges and middle.
    // A window's cut edges lack their neighbours, so two cells are left off there.
    const agreesInWindows = (board, job) => {
      const height = Math.min(rows, cols === 1 ? 300_000 : 600), width = Math.min(cols, rows === 1 ? 300_000 : 600);
      const windows = [0, 0.37, 0.5, 1].flatMap((y) => [0, 0.5, 1].map((x) => [Math.floor(y * (rows - height)), Math.floor(x * (cols - width))]));
      const parts = windows.map(([top, left]) => crop(board, top, left, height, width));
      job(g, board);
      return windows.every(([top, left], index) => {
        job(reference, parts[index]);
        const found = crop(board, top, left, height, width);
        return found.cells.every((cell, at) => {
          const y = Math.floor(at / width), x = at % width;
          const cut = (top > 0 && y < 2) || (top + height < rows && y >= height - 2) || (left > 0 && x < 2) || (left + width < cols && x >= width - 2);
          return cut || cell === parts[index].cells[at];
        });
      });
    };
    const answer = (() => { ${code} })();
    console.log(JSON.stringify({ answer, peak: process.resourceUsage().maxRSS * 1024 }));`).result;
}

describe.each([
  [46340, 46340],
  [1, 200_000_000],
  [200_000_000, 1],
])("a %i×%i board", (rows, cols) => {
  const cells = rows * cols;

  it("ticks, advances and counts in place, in little more than its own memory", () => {
    const { answer, peak } = run(
      rows,
      cols,
      `
      const board = g.randomBoard(rows, cols, { values: [-1, 3], weights: [6, 1], seed: 1 });
      return [
        agreesInWindows(board, (engine, own) => engine.bomberman.advance(own, 1_000_000_004)),
        agreesInWindows(board, (engine, own) => engine.bomberman.tick(own, 5)),
        agreesInWindows(board, (engine, own) => engine.countNeighbors(own, 2, { out: own })),
      ];`,
    );
    expect(answer).toEqual([true, true, true]);
    expect(peak).toBeLessThan(cells + 200 * MIB);
  });

  it("is filled on both sides of a wall, and around the edge", () => {
    const { answer, peak } = run(
      rows,
      cols,
      `
      const board = g.createBoard(rows, cols);
      // The wall is one row, or one cell of a single row.
      const wall = Math.floor((rows > 1 ? rows : cols) * 0.75) * (rows > 1 ? cols : 1);
      const after = wall + (rows > 1 ? cols : 1);
      board.cells.fill(1, wall, after);
      const holds = (value, start, end) => board.cells[start] === value && bytes(board).compare(bytes(board), start, end - 1, start + 1, end) === 0;
      const last = g.floodFill(board, rows - 1, cols - 1, 2);
      const split = holds(0, 0, wall) && holds(2, after, rows * cols);
      g.floodFill(board, rows - 1, cols - 1, 0);
      const around = g.floodFill(board, 0, 0, 3, { wrap: true, connectivity: 8 });
      return [last.size === rows * cols - after, split, around, holds(3, 0, wall) && holds(1, wall, after) && holds(3, after, rows * cols)];`,
    );
    const around = {
      size: cells - (rows > 1 ? cols : 1),
      bounds: { top: 0, left: 0, bottom: rows - 1, right: cols - 1 },
    };
    expect(answer).toEqual([true, true, around, true]);
    expect(peak).toBeLessThan(cells * (Math.min(rows, cols) === 1 ? 6 : 1.7));
  });

  it("goes to text and back", () => {
    const { answer } = run(
      rows,
      cols,
      `
      const board = g.randomBoard(rows, cols, { values: [-1, 3], seed: 2 });
      const copy = g.bomberman.parse(g.bomberman.formatBytes(board)).board;
      return [copy.rows, copy.cols, bytes(copy).equals(bytes(board))];`,
    );
    expect(answer).toEqual([rows, cols, true]);
  });
});

it("refuses to save a game of more rows than an array can hold", () => {
  const { answer } = run(
    140_000_000,
    1,
    `
    const game = g.blokky.createGame({ board: g.createBoard(rows, cols) });
    try { game.toJSON(); } catch (error) { return error.code; }`,
  );
  expect(answer).toBe("TOO_LARGE");
});

it("labels a board whose scratch memory passes 2 GiB", () => {
  const { answer } = run(
    20001,
    20001,
    `
    const board = g.createBoard(rows, cols);
    for (let at = 1; at < rows * cols; at += 2) board.cells[at] = 1;
    const { count, labels, sizes } = g.labelRegions(board);
    return [count, labels.at(-1), labels[300_000_000], sizes.at(-1), sizes[0]];`,
  );
  expect(answer).toEqual([20001 ** 2, 20001 ** 2, 300_000_001, 1, 0]);
});

describe.runIf(process.platform === "linux").each([
  [
    "bomberman",
    "--seconds 1000000001",
    "[-1, 3]",
    "g.bomberman.advance(board, 1_000_000_001); text = g.bomberman.formatBytes(board)",
  ],
  [
    "flowers",
    "",
    "[0, 9]",
    "text = g.flowerField.formatBytes(g.flowerField.hints(board, { out: board }), { blank: '.' })",
  ],
])("%s through a pipe", (game, flags, values, inMemory) => {
  function piped(rows, cols) {
    const report = `data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))`;
    const measured = `"${process.execPath}" --import "${report}" "${CLI}"`;
    const { stdout, stderr } = shell(
      `${measured} generate ${game} --rows ${rows} --cols ${cols} --seed 3 | ${measured} ${game} ${flags} | cksum`,
    );
    const peaks = stderr
      .trim()
      .split("\n")
      .map((kib) => Number(kib) * 1024);
    console.log(`${game} ${rows}×${cols}: peaks of ${peaks.map((peak) => Math.round(peak / MIB)).join(" and ")} MiB`);
    expect(peaks.map((peak) => peak < 200 * MIB)).toEqual([true, true]);
    return stdout.trim();
  }

  it("takes 50,000×50,000 in under 200 MiB", () => {
    expect(Number(piped(50_000, 50_000).split(" ")[1])).toBe(50_000 * 50_001);
  });

  // 50,000 rows are past MAX_CELLS, so the comparison takes as many of that width as fit in one board.
  it("gives the same 42,000×50,000 text as the library", () => {
    const { result } = inFreshNode(`
      import * as g from "gridblast";
      import { execFileSync } from "node:child_process";
      const board = g.randomBoard(42_000, 50_000, { values: ${values}, weights: [0.85, 0.15], seed: 3 });
      let text;
      ${inMemory};
      console.log(JSON.stringify(execFileSync("sh", ["-c", "(cat; echo) | cksum"], { input: text, encoding: "utf8" }).trim()));`);
    expect(piped(42_000, 50_000)).toBe(result);
  });
});

it("runs a soup of 131,072² in under 3 GiB, on one thread and on two, and exactly", () => {
  const { result } = inFreshNode(`
    import { life } from "gridblast";
    import { stepParallel } from "gridblast/parallel";
    import * as reference from "gridblast/reference";
    const side = 131_072;
    const before = process.memoryUsage().arrayBuffers;
    const soup = life.create({ rows: side, cols: side }, { density: 0.4, seed: 1 });
    const bytesPerCell = (process.memoryUsage().arrayBuffers - before) / side ** 2;
    const share = soup.population / side ** 2;
    // Windows that cross seams, of which the middle owes nothing to the cells outside.
    const windows = [0, 70_000, side - 2200].map((at) => ({ top: at, left: at, bottom: at + 599, right: at + 2199 }));
    const middle = (at) => ({ top: at + 40, left: at + 40, bottom: at + 559, right: at + 2159 });
    const parts = windows.map((view) => reference.life.create(soup.toBoard(view)));
    soup.step(20);
    const peaks = [process.resourceUsage().maxRSS * 1024];
    await stepParallel(soup, 20, { threads: 2 });
    peaks.push(process.resourceUsage().maxRSS * 1024);
    const agrees = parts.map((part, index) => {
      part.step(40);
      return Buffer.from(part.toBoard(middle(0)).cells).equals(Buffer.from(soup.toBoard(middle(windows[index].top)).cells));
    });
    console.log(JSON.stringify({ bytesPerCell, share, agrees, peaks }));`);
  console.log(
    `${result.bytesPerCell.toFixed(4)} bytes a cell; peaks of ${result.peaks.map((peak) => Math.round(peak / MIB))} MiB`,
  );
  expect(result.agrees).toEqual([true, true, true]);
  expect(result.share).toBeCloseTo(0.4, 4);
  expect(result.bytesPerCell).toBeLessThanOrEqual(0.15);
  expect(Math.max(...result.peaks)).toBeLessThan(3 * 1024 * MIB);
});

it("writes labels as an npy of over 2 GiB", () => {
  const side = 23_176;
  const { stdout, stderr } = shell(
    `(printf 'P4 ${side} ${side}\\n'; head -c ${(side * side) / 8 - 1} /dev/zero; printf '\\1') | gridblast regions --out labels.npy
    stat -c %s labels.npy; tail -c 8 labels.npy | od -An -td4`,
    temporaryFolder(),
  );
  expect([stdout.trim().split(/\s+/).map(Number), stderr]).toEqual([[128 + 4 * side * side, 1, 2], ""]);
});

it("runs a model on 16384² in 8 bytes a cell for a field that changes, and 4 for one that does not", () => {
  const { result } = inFreshNode(`import { defineModel, simulateModel } from "gridblast/models";
    import { stepParallel } from "gridblast/parallel";
    const model = defineModel(\`edges("wrap"); let map = col, u = row; function step() { u = u.at(1, 0) + map.at(0, 1); }\`);
    const run = simulateModel({ rows: 16384, cols: 16384 }, { model });
    run.step(16);
    await stepParallel(run, 16, { threads: 2 });
    console.log(JSON.stringify([run.fields.u.get(16380, 16382), run.fields.u.stats.min, process.resourceUsage().maxRSS / 1024]));`);
  expect(result.slice(0, 2)).toEqual([28 + 32 * 16383, 0]);
  expect(result[2]).toBeLessThan((12 * 2 ** 28) / MIB + 200);
});
