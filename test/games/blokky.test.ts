import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { clicked, hasMove, settled } from "../support/blokky-model";
import { asDigits, boardOf, boards, digits, errorOf, randomFrom, range, same } from "../support/boards";
import { ENGINES, reference, VARIANTS } from "../support/engines";

const stateOf = (game) => [game.board, game.score, game.level, game.remaining, game.status, game.canUndo, game.canRedo];
const ruleSets = fc.constantFrom("blokky", "samegame");

describe.each(ENGINES)("blokky on $name", ({ engine }) => {
  const { createGame } = engine.blokky;
  const blokky = (text, options) => createGame({ board: digits(text), ...options });
  const samegame = (text, options) => blokky(text, { rules: "samegame", ...options });
  const shape = ({ board }) => [board.rows, board.cols, new Set(board.cells).size];

  describe("under the blokky rules", () => {
    it("deals 6×6 with one more colour than the level", () => {
      expect([1, 2, 7].map((level) => shape(createGame({ level, seed: 1 })))).toEqual([
        [6, 6, 2],
        [6, 6, 3],
        [6, 6, 8],
      ]);
    });

    it("scores n³, with no bonus for clearing", () => {
      expect(blokky("00/01").click(0, 0)).toEqual({ removed: 3, points: 27 });
      expect(blokky("00/00").click(0, 0)).toEqual({ removed: 4, points: 64 });
    });

    it("lets blocks fall, then slides each row right", () => {
      const game = blokky("1234/5006/7081");
      game.click(1, 1);
      expect(asDigits(game.board)).toBe("..14/.536/7281");
    });

    it.each([
      ["00", {}, "levelComplete"],
      ["001", {}, "lost"],
      ["001", { level: 2 }, "levelComplete"],
      ["0012", { level: 2 }, "lost"],
      ["00121212", { level: 7 }, "won"],
      ["001212121", { level: 7 }, "lost"],
      ["00", { levels: 1 }, "won"],
      ["0011", { level: 5 }, "playing"],
    ])("ends %s with %o as %s", (text, options, status) => {
      const game = blokky(text, options);
      game.click(0, 0);
      expect(game.status).toBe(status);
    });

    it("undoes for half the current score, rounded down, and redoes for free", () => {
      const game = blokky("00011");
      game.click(0, 0);
      game.click(0, 4);
      expect([game.score, game.status]).toEqual([35, "levelComplete"]);
      expect([game.undo(), game.score, asDigits(game.board), game.status]).toEqual([true, 17, "...11", "playing"]);
      expect([game.undo(), game.score, game.undo(), game.score]).toEqual([true, 8, false, 8]);
      expect([game.redo(), game.redo(), game.redo(), game.score, game.status]).toEqual([
        true,
        true,
        false,
        8,
        "levelComplete",
      ]);
    });

    it("pays again for a group clicked again after an undo", () => {
      const game = blokky("0001");
      game.click(0, 0);
      game.undo();
      game.click(0, 0);
      expect(game.score).toBe(13 + 27);
    });

    it("goes on to a board with one more colour, keeping the score and the live board", () => {
      const game = createGame({ board: boardOf(9, 9, () => 0), seed: 3 });
      const { board } = game;
      game.click(0, 0);
      game.nextLevel();
      expect([game.level, game.score, game.remaining, game.canUndo, game.canRedo]).toEqual([
        2,
        81 ** 3,
        81,
        false,
        false,
      ]);
      expect([shape(game), game.board === board]).toEqual([[9, 9, 3], true]);
    });

    it("refuses a next level that one cell cannot hold", () => {
      const game = blokky(".");
      expect([errorOf(() => game.nextLevel()).code, game.level]).toEqual(["INVALID_ARGUMENT", 1]);
    });
  });

  describe("under the samegame rules", () => {
    it("deals 15×15 with five colours", () => {
      expect(shape(createGame({ rules: "samegame", seed: 1 }))).toEqual([15, 15, 5]);
    });

    it("scores (n − 2)², and 1000 more for clearing the board, which wins", () => {
      const game = samegame("0011111");
      expect([game.click(0, 0), game.click(0, 0)]).toEqual([
        { removed: 2, points: 0 },
        { removed: 5, points: 1009 },
      ]);
      expect(game.status).toBe("won");
    });

    it("lets blocks fall, then closes empty columns to the left", () => {
      const game = samegame("1034/5006/7081");
      game.click(1, 1);
      expect(asDigits(game.board)).toBe("1.4./536./781.");
    });

    it("is lost with blocks left, and takes (left − 2)² off for each colour only with endPenalty", () => {
      const [plain, strict] = [false, true].map((endPenalty) => samegame("00000121212131", { endPenalty }));
      expect([plain.click(0, 0).points, plain.status]).toEqual([9, "lost"]);
      expect([strict.click(0, 0).points, strict.score, strict.status]).toEqual([9 - 9 - 1 - 1, -2, "lost"]);
      expect(samegame("01", { endPenalty: true }).score).toBe(-2);
    });

    it("restores the board and the score on undo and on redo", () => {
      const game = samegame("0000111");
      game.click(0, 0);
      game.click(0, 0);
      expect([game.undo(), game.score, asDigits(game.board)]).toEqual([true, 4, "111...."]);
      expect([game.redo(), game.score, asDigits(game.board), game.status]).toEqual([true, 1005, ".......", "won"]);
    });
  });

  it("copies and settles a given board", () => {
    const board = digits("1.2/.../3..");
    expect(asDigits(createGame({ board }).board)).toBe(".../..1/.32");
    expect(asDigits(createGame({ board, rules: "samegame" }).board)).toBe(".../1../32.");
    expect(asDigits(board)).toBe("1.2/.../3..");
  });

  it("always deals a board with a move", () => {
    for (const seed of range(0, 99)) {
      for (const [rows, cols] of [
        [1, 2],
        [2, 1],
        [2, 2],
      ])
        expect(createGame({ rows, cols, colors: 127, seed }).status).toBe("playing");
    }
  });

  it("leaves no trace of a click on an empty or single cell, and has nothing to redo after a new move", () => {
    const game = blokky("..../0011/2343");
    game.click(1, 0);
    game.undo();
    expect([game.click(0, 0), game.click(2, 0), game.groupAt(0, 0), game.groupAt(2, 0)]).toEqual([
      null,
      null,
      null,
      null,
    ]);
    expect([game.canUndo, game.canRedo]).toEqual([false, true]);
    game.click(1, 2);
    expect([game.canUndo, game.canRedo, game.redo()]).toEqual([true, false, false]);
  });

  it("lists moves by first cell, and previews a group", () => {
    const game = blokky(".21/021/033");
    expect(game.moves()).toEqual([
      { row: 0, col: 1, size: 2, color: 2 },
      { row: 0, col: 2, size: 2, color: 1 },
      { row: 1, col: 0, size: 2, color: 0 },
      { row: 2, col: 1, size: 2, color: 3 },
    ]);
    expect(game.groupAt(2, 2)).toEqual({
      size: 2,
      bounds: { top: 2, left: 1, bottom: 2, right: 2 },
      mask: digits("11"),
    });
    expect(game.pointsFor(4)).toBe(64);
  });

  it("plays, undoes and redoes as a plain model on nested arrays does", () => {
    fc.assert(
      fc.property(boards(fc.integer({ min: -1, max: 3 }), 12, 12), ruleSets, fc.nat(), (board, rules, seed) => {
        const game = createGame({ board, rules });
        const random = randomFrom(seed);
        let history = [settled(engine.toRows(board), rules)];
        let at = 0;
        for (let step = 0; step < 120; step++) {
          const choice = random(10);
          const [row, col] = [random(board.rows), random(board.cols)];
          const next = clicked(history[at], row, col, rules);
          if (choice === 0) at -= Number(game.undo());
          else if (choice === 1) at += Number(game.redo());
          else if (game.click(row, col) ?? next) history = [...history.slice(0, ++at), next];
          const grid = history[at];
          same(
            [engine.toRows(game.board), game.status === "playing", game.remaining, game.canRedo],
            [grid, hasMove(grid), grid.flat().filter((cell) => cell >= 0).length, at < history.length - 1],
          );
        }
      }),
    );
  });

  it("clones a game whole, and shares nothing with it", () => {
    fc.assert(
      fc.property(ruleSets, fc.nat(), (rules, seed) => {
        const game = createGame({ rules, rows: 5, cols: 5, colors: 3, seed, endPenalty: true });
        const random = randomFrom(seed);
        const act = (player, choice) =>
          player[["undo", "redo"][choice % 5] ?? "click"](choice % 5, Math.floor(choice / 5) % 5);
        for (const _ of range(1, 12)) act(game, random(25));
        const [copy, twin, before] = [game.clone(), engine.blokky.restore(game.toJSON()), stateOf(game)];
        for (const choice of range(1, 20).map(() => random(25)))
          same([act(copy, choice), stateOf(copy)], [act(twin, choice), stateOf(twin)]);
        same(stateOf(game), before);
      }),
    );
  });

  it("still finds the last move after thousands of changes elsewhere", () => {
    const game = samegame("00121233");
    game.click(0, 6);
    for (const _ of range(1, 5000)) game.undo() && game.redo();
    expect([game.status, game.click(0, 0).removed, game.status]).toEqual(["playing", 2, "lost"]);
  });
});

it.each(VARIANTS)("random play with undo, redo and restore gives the reference's states, with $name", ({ engine }) => {
  const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 60, max: 90 }));
  const options = fc.record({
    rules: ruleSets,
    rows: side,
    cols: side,
    colors: fc.integer({ min: 1, max: 3 }),
    endPenalty: fc.boolean(),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(options, (setup) => {
      let game = engine.blokky.createGame(setup);
      const twin = reference.blokky.createGame(setup);
      const random = randomFrom(setup.seed);
      for (let step = 0; step < 80; step++) {
        const place = [random(setup.rows), random(setup.cols)];
        const method =
          game.status === "levelComplete" ? "nextLevel" : (["undo", "redo", "moves"][random(12)] ?? "click");
        same(game[method](...place), twin[method](...place));
        if (random(15) === 0) game = engine.blokky.restore(JSON.parse(JSON.stringify(game)));
        same(stateOf(game), stateOf(twin));
      }
    }),
    { numRuns: 40 },
  );
});

it.each(ENGINES)("on $name, sees a pair that a fall makes with the column to its left", ({ engine }) => {
  for (const rules of ["samegame", "blokky"]) {
    for (let seed = 1000; seed < 1300; seed++) {
      for (const pick of [0, -1]) {
        const game = engine.blokky.createGame({ rules, rows: 4, cols: 4, colors: 3, seed });
        for (let move = game.moves().at(pick); move; move = game.moves().at(pick)) {
          expect([seed, game.status]).toEqual([seed, "playing"]);
          game.click(move.row, move.col);
        }
        expect(game.status).not.toBe("playing");
      }
    }
  }
});
