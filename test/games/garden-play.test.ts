import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { errorOf, outcomeOf, randomFrom, range, same } from "../support/boards";
import { ENGINES, wasm } from "../support/engines";

const { flowerField, FLOWER } = wasm;
const { createGame, restore, formatView, HIDDEN } = flowerField;
const gardenOf = (text, engine = wasm) =>
  engine.flowerField.createGame({ board: flowerField.parse(text.replaceAll("/", "\n")) });
const shown = (game) => formatView(game.view).replaceAll("\n", "/");
const stateOf = (game) => [
  shown(game),
  game.status,
  game.flags,
  game.remaining,
  game.seed,
  game.start,
  game.solution(),
];

/** The covered squares with no flower in any arrangement that fits the numbers, found by trying them all. */
function safeSquares({ cols, cells }) {
  const touch = (a, b) =>
    Math.abs((a % cols) - (b % cols)) <= 1 && Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) <= 1;
  const covered = [...cells.keys()].filter((square) => cells[square] < 0);
  const clues = [...cells.keys()].flatMap((square) =>
    cells[square] < 0 ? [] : [[cells[square], covered.flatMap((other, bit) => (touch(square, other) ? [bit] : []))]],
  );
  let possible = 0;
  for (let flowers = 0; flowers < 2 ** covered.length; flowers++) {
    if (clues.every(([count, bits]) => bits.reduce((sum, bit) => sum + ((flowers >> bit) & 1), 0) === count))
      possible |= flowers;
  }
  return covered.filter((_, bit) => !((possible >> bit) & 1));
}

function playHints(game) {
  for (let hint = game.hint(); hint; hint = game.hint()) game.reveal(hint.row, hint.col);
  return game.status;
}

describe.each(ENGINES)("a chord on $name", ({ engine }) => {
  it.each([
    ["reveals around a number with its flags, openings too", [[0, 0]], 10, "F1../11../....", "won"],
    ["does nothing with too few flags", [], 0, "####/#1##/####", "playing"],
    [
      "does nothing with too many",
      [
        [0, 0],
        [0, 1],
      ],
      0,
      "FF##/#1##/####",
      "playing",
    ],
    ["loses on a wrong flag, and shows the open ground first", [[0, 1]], 9, "*F../11../....", "lost"],
  ])("%s", (_, flags, uncovered, view, status) => {
    const game = gardenOf("*.../..../....", engine);
    game.reveal(1, 1);
    for (const flag of flags) game.toggleFlag(...flag);
    expect([game.chord(1, 1), shown(game), game.status]).toEqual([uncovered, view, status]);
  });

  it("does nothing on a covered square, and refuses a place off the garden", () => {
    const game = gardenOf("*.", engine);
    expect([game.chord(0, 1), shown(game), errorOf(() => game.chord(0, 2)).code]).toEqual([
      0,
      "##",
      "INVALID_ARGUMENT",
    ]);
  });
});

describe("a hint", () => {
  it("is safe in every arrangement that fits the view, and is given whenever there is one", () => {
    const shapes = fc.constantFrom([4, 4], [3, 5], [2, 8], [1, 12], [3, 6]);
    fc.assert(
      fc.property(shapes, fc.integer({ min: 1, max: 6 }), fc.nat(), ([rows, cols], flowers, seed) => {
        const game = createGame({ rows, cols, flowers, seed });
        const random = randomFrom(seed);
        game.reveal(random(rows), random(cols));
        for (let step = 0; game.status === "playing" && step < 12; step++) {
          const [row, col] = [random(rows), random(cols)];
          if (random(5) === 0) game.toggleFlag(row, col);
          else if (game.solution().cells[row * cols + col] !== FLOWER) game.reveal(row, col);
          if (game.status !== "playing" || game.remaining + flowers > 13) continue;
          const safe = safeSquares(game.view).filter((square) => game.view.cells[square] === HIDDEN);
          const hint = game.hint();
          expect(hint ? safe.includes(hint.row * cols + hint.col) : safe.length === 0).toBe(true);
        }
      }),
      { numRuns: 400 },
    );
  });

  it("never peeks: equal views get equal hints, and none comes before the start or after the end", () => {
    const [left, right] = ["*../...", ".../*.."].map((text) => gardenOf(text));
    expect(left.hint()).toBeNull();
    for (const game of [left, right]) game.reveal(0, 2);
    expect([shown(left), left.hint(), right.hint()]).toEqual([shown(right), null, null]);
    left.reveal(0, 0);
    expect(left.hint()).toBeNull();
  });
});

describe("a start", () => {
  const gardens = (least, most) =>
    fc.tuple(fc.integer({ min: least, max: most }), fc.integer({ min: least, max: most }), fc.nat());
  const flowersIn = (game) => game.solution().cells.filter((cell) => cell === FLOWER).length;

  it('of "opening" is a zero wherever there is room, and safe elsewhere', () => {
    fc.assert(
      fc.property(gardens(1, 6), ([rows, cols, seed]) => {
        const random = randomFrom(seed);
        const [row, col, flowers] = [random(rows), random(cols), random(rows * cols)];
        const game = createGame({ rows, cols, flowers, seed, start: "opening" });
        game.reveal(row, col);
        const span = (at, length) => Math.min(at + 1, length - 1) - Math.max(at - 1, 0) + 1;
        const hasRoom = flowers <= rows * cols - span(row, rows) * span(col, cols);
        same(
          [game.view.cells[row * cols + col] === 0, game.status === "lost", flowersIn(game)],
          [hasRoom, false, flowers],
        );
        same(game.solution(), flowerField.hints(game.solution()));
      }),
      { numRuns: 1000 },
    );
  });

  it('of "no-guess" is cleared by hints, up to the greatest density, whatever else is revealed or rightly flagged', () => {
    fc.assert(
      fc.property(fc.oneof(gardens(3, 6), gardens(3, 30)), ([rows, cols, seed]) => {
        const random = randomFrom(seed);
        const flowers = Math.min((rows * cols) >> 2, rows * cols - 9);
        const game = createGame({ rows, cols, flowers, seed, start: "no-guess" });
        const [row, col] = [random(rows), random(cols)];
        game.reveal(row, col);
        const solution = game.solution();
        for (const _ of range(1, random(4))) {
          const square = random(rows * cols);
          game[solution.cells[square] === FLOWER ? "toggleFlag" : "reveal"](Math.floor(square / cols), square % cols);
        }
        same(
          [game.view.cells[row * cols + col], playHints(game), flowersIn(game), solution],
          [0, "won", flowers, flowerField.hints(solution)],
        );
      }),
    );
  });

  // Seeds are promises. Never write this file anew.
  it.each(ENGINES)("plants on $name what it was released to, whatever was flagged first", ({ engine }) => {
    for (const [options, [row, col], text] of JSON.parse(readFileSync("test/fixtures/garden-starts.json", "utf8"))) {
      const game = engine.flowerField.createGame(options);
      game.toggleFlag(row, (col + 1) % options.cols);
      game.reveal(row, col);
      expect(flowerField.format(game.solution(), { blank: "." })).toBe(text);
    }
  });

  it.each([
    [{ rows: 16, cols: 30, flowers: 121, start: "no-guess" }, /at most 120 flowers on 16×30, got 121/],
    [{ rows: 2, cols: 30, flowers: 1, start: "no-guess" }, /3 to 100 rows and columns, got 2×30/],
    [{ rows: 101, cols: 30, flowers: 1, start: "no-guess" }, /got 101×30/],
    [{ rows: 9, cols: 9, flowers: 1, start: "easy" }, /"safe" or "opening" or "no-guess"/],
    [{ board: flowerField.parse("*."), start: "opening" }, /both board and start/],
  ])("refuses %j", (options, message) => {
    expect(errorOf(() => createGame(options)).message).toMatch(message);
  });
});

describe("a saved garden", () => {
  // Users hold files like these. They must open in every release, so never write them anew.
  const [GENERATED, GIVEN] = ["generated", "given-board"].map((name) =>
    readFileSync(`test/fixtures/garden-v1-${name}.json`, "utf8"),
  );

  it.each(ENGINES)("opens from version 1 on $name", ({ engine }) => {
    const games = [GENERATED, Buffer.from(`\ufeff${GIVEN}`, "utf16le")].map((text) => engine.flowerField.restore(text));
    expect(games.map(shown)).toEqual(["..1#####/..1#####/.122####/.2######/.2#####F", "..1F#/..11#"]);
    expect(games.map((game) => `${JSON.stringify(game)}\n`)).toEqual([GENERATED, GIVEN]);
  });

  it("goes on as the game itself does, from any point", () => {
    const kinds = fc.constantFrom("safe", "opening", "no-guess", "board");
    fc.assert(
      fc.property(kinds, fc.nat(), (start, seed) => {
        const generated = { rows: 7, cols: 11, flowers: 9, seed };
        const game = createGame(
          start === "board" ? { board: createGame(generated).solution() } : { ...generated, start },
        );
        const random = randomFrom(seed);
        let copy = restore(game.toJSON());
        for (const _ of range(1, 25)) {
          const [move, row, col] = [["reveal", "toggleFlag", "chord"][random(3)], random(7), random(11)];
          same(copy[move](row, col), game[move](row, col));
          copy = restore(JSON.stringify(copy));
          same(stateOf(copy), stateOf(game));
        }
      }),
      { numRuns: 100 },
    );
  });

  it("is small for a large garden", () => {
    const game = createGame({ rows: 2048, cols: 2048, flowers: 40_000, seed: 1, start: "opening" });
    expect([game.reveal(5, 5) > 1e6, JSON.stringify(game).length < 200]).toEqual([true, true]);
  });

  it.each([
    [{ version: 2 }, /version 2, newer than this release reads \(1\)/],
    [{ format: "gridblast-blokky" }, /of another game/],
    [{ flowers: 2 }, /damaged: its checksum does not match/],
    [{ rows: 1e9, cols: 1e9 }, /damaged: .*past the limit/],
    [{ board: "E" }, /damaged: board must be/],
    [{ moves: [[9, 9]] }, /damaged: move 1 must be/],
    [{ seed: undefined }, /damaged/],
  ])("with %j is refused", (change, message) => {
    expect(errorOf(() => restore({ ...JSON.parse(GIVEN), ...change }))).toMatchObject({
      code: "INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    });
  });

  it("with any field or character changed is refused, or is the same game", () => {
    for (const text of [GENERATED, GIVEN]) {
      const save = JSON.parse(text);
      const changes = fc.oneof(
        fc
          .tuple(fc.constantFrom(...Object.keys(save)), fc.anything())
          .map(([field, value]) => ({ ...save, [field]: value })),
        fc
          .tuple(fc.nat(text.length), fc.string({ maxLength: 1 }))
          .map(([at, character]) => text.slice(0, at) + character + text.slice(at + 1)),
      );
      fc.assert(
        fc.property(changes, (changed) => {
          const outcome = outcomeOf(() => restore(changed).toJSON());
          expect(outcome.code ? outcome.code : outcome).toEqual(outcome.code ? "INVALID_ARGUMENT" : save);
        }),
      );
    }
  });
});

it("writes no view of a board that is none", () => {
  expect(errorOf(() => formatView(wasm.fromRows([[0, -1]]))).message).toMatch(/column 1 holds -1/);
});
