import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import * as wasm from "../../dist/index.js";
import * as reference from "../../dist/reference.js";
import { Layout, Mover } from "../../src/games/blokky/solver/position";
import { clicked } from "../support/blokky-model";
import { asDigits, boards, digits, errorOf, randomFrom, range, same } from "../support/boards";
import { ENGINES } from "../support/engines";

const { blokky, toRows } = wasm;
const ruleSets = fc.constantFrom("blokky", "samegame");
const blocksIn = (grid) => grid.flat().filter((cell) => cell >= 0);

/** Every ending of a grid under the plain model: the most points for each position that has no move. */
function endings(grid, rules, memo = new Map()) {
  if (memo.has(`${grid}`)) return memo.get(`${grid}`);
  const found = new Map();
  const seen = new Set();
  for (const index of grid.flat().keys()) {
    const next = clicked(grid, Math.floor(index / grid[0].length), index % grid[0].length, rules);
    if (!next || seen.has(`${next}`)) continue;
    seen.add(`${next}`);
    const size = blocksIn(grid).length - blocksIn(next).length;
    for (const [left, points] of endings(next, rules, memo)) {
      found.set(left, Math.max(found.get(left) ?? 0, points + (rules === "blokky" ? size ** 3 : (size - 2) ** 2)));
    }
  }
  if (found.size === 0) found.set(blocksIn(grid).sort().join(""), 0);
  return memo.set(`${grid}`, found).get(`${grid}`);
}

function played(game, { moves }) {
  const copy = game.clone();
  for (const move of moves) expect(copy.click(...move)).not.toBeNull();
  return copy;
}

it("keeps a compact position in step with the game", () => {
  fc.assert(
    fc.property(boards(fc.integer({ min: -1, max: 126 }), 30, 30), ruleSets, fc.nat(), (board, rules, seed) => {
      const game = blokky.createGame({ board, rules });
      const layout = new Layout(board, rules, [...new Set(blocksIn(toRows(board)))]);
      const mover = new Mover(layout);
      const random = randomFrom(seed);
      for (let step = 0; step < 30 && game.status === "playing"; step++) {
        const options = [];
        for (mover.start(layout.pack(game.board)); mover.next(); ) {
          const child = new Int32Array(layout.length);
          mover.play(child);
          options.push({ cell: mover.cell, size: mover.size, color: layout.colors[mover.rank], child });
        }
        const kinds = (moves) => moves.map(({ size, color }) => `${size} of ${color}`).sort();
        same(kinds(options), kinds(game.moves()));
        const { cell, size, child } = options[random(options.length)];
        same(
          [game.click(Math.floor(cell / board.cols), cell % board.cols).removed, layout.pack(game.board)],
          [size, child],
        );
      }
    }),
  );
});

describe("solve", () => {
  it("finds the best ending of a small board, passing first", () => {
    const setups = fc.record({
      board: boards(fc.integer({ min: 0, max: 3 }), 4, 5),
      rules: ruleSets,
      level: fc.integer({ min: 1, max: 4 }),
      endPenalty: fc.boolean(),
    });
    fc.assert(
      fc.property(setups, (setup) => {
        const game = blokky.createGame(setup);
        const isBlokky = setup.rules === "blokky";
        const [[passes, score]] = [...endings(toRows(game.board), setup.rules)]
          .map(([left, points]) => {
            const penalty = (left.match(/(.)\1*/g) ?? []).reduce((sum, run) => sum + (run.length - 2) ** 2, 0);
            return [
              left.length < (isBlokky ? setup.level : 1),
              isBlokky ? points : points + (left ? 0 : 1000) - setup.endPenalty * penalty,
            ];
          })
          .sort((a, b) => b[0] - a[0] || b[1] - a[1]);
        const solution = blokky.solve(game);
        const end = played(game, solution);
        same(
          [solution.exhaustive, solution.status !== "lost", solution.score, end.score, end.status],
          [true, passes, score, score, solution.status],
        );
      }),
    );
  });

  it("passes rather than takes the larger score", () => {
    // Taking the 1s joins five 0s for 133 points, and strands the last 1.
    const game = blokky.createGame({ board: digits("00110001") });
    expect(blokky.solve(game)).toMatchObject({ score: 8 + 27 + 27, status: "levelComplete", exhaustive: true });
  });

  it("gives what playing gives, from any place in a game and at any effort, and leaves the game alone", () => {
    const side = fc.integer({ min: 2, max: 30 });
    const setups = fc.record({
      rules: ruleSets,
      rows: side,
      cols: side,
      colors: fc.integer({ min: 1, max: 9 }),
      endPenalty: fc.boolean(),
      seed: fc.nat(),
    });
    fc.assert(
      fc.property(setups, fc.constantFrom(1, 3000, 40_000), (setup, effort) => {
        const game = blokky.createGame(setup);
        for (const _ of range(1, setup.seed % 4))
          for (const { row, col } of game.moves().slice(0, 1)) game.click(row, col);
        if (setup.seed % 3 === 0) game.undo();
        const before = JSON.stringify(game);
        const solution = blokky.solve(game, { effort });
        const { score, status } = played(game, solution);
        same(
          [score, status, status === "playing", JSON.stringify(game)],
          [solution.score, solution.status, false, before],
        );
      }),
      { numRuns: 60 },
    );
  });

  it("repeats itself on any engine, and does better with more effort", () => {
    const games = range(1, 4).map((seed) => reference.blokky.createGame({ rules: "samegame", seed }));
    const total = (engine, effort) =>
      games.reduce((sum, game) => sum + engine.blokky.solve(game, { effort, seed: 5 }).score, 0);
    expect(total(wasm, 20_000)).toBe(total(reference, 20_000));
    expect(total(wasm, 400_000)).toBeGreaterThan(total(wasm, 1));
    expect(blokky.solve(games[0], { effort: 20_000 }).exhaustive).toBe(false);
  });

  it.each([
    [() => blokky.solve(blokky.createGame({ rows: 31 })), "TOO_LARGE", /31×6 board is past the limit of 30/],
    [() => blokky.createGame({ cols: 31, winnable: true }), "TOO_LARGE", /for winnable/],
    [() => blokky.solve(digits("00")), "INVALID_ARGUMENT", /game must be/],
    [() => blokky.solve(blokky.createGame(), { effort: 0 }), "INVALID_ARGUMENT", /effort must be/],
    [() => blokky.createGame({ winnable: 1 }), "INVALID_ARGUMENT", /true or false/],
  ])("refuses %#", (call, code, message) => {
    expect(errorOf(call)).toMatchObject({ code, message: expect.stringMatching(message) });
  });
});

describe("winnable", () => {
  it("deals boards that the plain model can pass, at any shape, level and number of colours", () => {
    const shapes = fc.constantFrom([1, 2], [1, 3], [3, 3], [4, 4], [1, 13], [13, 1], [2, 8], [8, 2], [3, 7], [7, 3]);
    fc.assert(
      fc.property(
        shapes,
        ruleSets,
        fc.integer({ min: 1, max: 7 }),
        fc.integer({ min: 1, max: 9 }),
        fc.nat(),
        ([rows, cols], rules, level, colors, seed) => {
          const game = blokky.createGame({ rows, cols, rules, level, colors, seed, winnable: true });
          const fewest = Math.min(...[...endings(toRows(game.board), rules).keys()].map((left) => left.length));
          same(
            [
              fewest < (rules === "blokky" ? level : 1),
              game.status,
              game.remaining,
              Math.max(...game.board.cells) < colors,
            ],
            [true, "playing", rows * cols, true],
          );
        },
      ),
    );
  });

  it("lets the solver win all seven levels, where the ordinary deal of seed 57 is lost at once", () => {
    expect(blokky.solve(blokky.createGame({ seed: 57 }))).toMatchObject({ status: "lost", exhaustive: true });
    // Most levels fall to a little effort.
    const solution = (game) =>
      [blokky.solve(game, { effort: 5000 })].find(({ status }) => status !== "lost") ?? blokky.solve(game);
    for (const seed of range(50, 59)) {
      const game = blokky.createGame({ seed, winnable: true });
      while (game.status !== "won") {
        if (game.status === "playing") for (const move of solution(game).moves) game.click(...move);
        else game.nextLevel();
      }
      expect(game.level).toBe(7);
    }
  });

  describe.each(ENGINES)("on $name", ({ engine }) => {
    // Seeds and saves are promises. Never write these files anew.
    it("deals what it was released to", () => {
      for (const [options, text] of JSON.parse(readFileSync("test/fixtures/winnable-deals.json", "utf8"))) {
        expect(engine.blokky.format(engine.blokky.createGame({ ...options, winnable: true }).board)).toBe(text);
      }
    });

    it("opens a version 2 file, and saves no other game as one", () => {
      const text = readFileSync("test/fixtures/save-v2-winnable.json", "utf8");
      const game = engine.blokky.restore(text);
      expect([asDigits(game.board), game.score, game.winnable, game.canRedo]).toEqual([
        "...110/...100/001110/011000/001111/100011",
        1408,
        true,
        true,
      ]);
      expect([game.toJSON(), engine.blokky.createGame({ winnable: false }).toJSON().version]).toEqual([
        JSON.parse(text),
        1,
      ]);
      for (const change of [{ version: 1 }, { winnable: false }, { winnable: undefined }]) {
        expect(errorOf(() => engine.blokky.restore({ ...JSON.parse(text), ...change })).message).toMatch(/damaged/);
      }
    });
  });
});
