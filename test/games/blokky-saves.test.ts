import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asDigits, errorOf, outcomeOf } from "../support/boards";
import { ENGINES } from "../support/engines";

// Users hold files like these. They must open in every release, so never write them anew.
const GIVEN_BOARD = readFileSync("test/fixtures/save-v1-given-board.json", "utf8");
const DEALT_BOARD = readFileSync("test/fixtures/save-v1-dealt-board.json", "utf8");

/** The checksum as docs/saved-games.md states it. */
function signed(save) {
  const fields = "rules rows cols seed level levels colors endPenalty board moves undone score".split(" ");
  let hash = 0x811c9dc5n;
  for (const unit of JSON.stringify(fields.map((field) => save[field])).split("")) {
    hash = BigInt.asUintN(32, (hash ^ BigInt(unit.charCodeAt(0))) * 0x01000193n);
  }
  return { ...save, checksum: Number(hash) };
}

describe.each(ENGINES)("saved games on $name", ({ engine }) => {
  const { restore } = engine.blokky;
  const save = JSON.parse(GIVEN_BOARD);

  it("opens a version 1 file with both stacks and the levels to come", () => {
    const game = restore(GIVEN_BOARD);
    expect([asDigits(game.board), game.score, game.level, game.seed]).toEqual(["..11/2221", 15, 1, 77]);
    expect(game.toJSON()).toEqual(save);
    expect([game.undo(), asDigits(game.board), game.canUndo]).toEqual([true, "0011/2221", false]);
    expect([game.redo(), game.redo(), game.redo(), game.canRedo, game.status]).toEqual([
      true,
      true,
      true,
      false,
      "levelComplete",
    ]);
    game.nextLevel();
    expect(asDigits(game.board)).toBe("0133/2011");
  });

  it("opens a version 1 file whose board comes from its seed", () => {
    const game = restore(Buffer.from(`\ufeff${DEALT_BOARD}`));
    expect([asDigits(game.board), game.score, game.rules, game.canUndo, game.canRedo]).toEqual([
      "....../121.../222.../222...",
      61,
      "samegame",
      true,
      true,
    ]);
  });

  it.each(["utf16le", "utf16be"])("opens a file saved as %s", (encoding) => {
    const bytes = Buffer.from(`\ufeff${GIVEN_BOARD}`, "utf16le");
    expect(restore(encoding === "utf16be" ? bytes.swap16() : bytes).toJSON()).toEqual(save);
  });

  it("saves a board of many colours, and shares nothing with the save", () => {
    const board = engine.fromRows([[126], [126], [10]]);
    const game = engine.blokky.createGame({ board });
    game.click(0, 0);
    const saved = game.toJSON();
    const copy = restore(saved);
    saved.moves[0][0] = 2;
    expect([copy.undo(), copy.board, game.toJSON().moves]).toEqual([true, board, [[0, 0]]]);
  });

  it("says that a save is from a newer version", () => {
    expect(errorOf(() => restore({ version: 3 })).message).toMatch(/version 3, newer.*update/);
  });

  it.each([
    ["cut short", GIVEN_BOARD.slice(0, -20), /not whole JSON/],
    ["not an object", null, /got null/],
    ["another thing", { name: "x" }, /format/],
    ["with a changed score", { ...save, score: 9 }, /checksum/],
    ["with a changed size", { ...save, rows: 40000, cols: 40000 }, /checksum/],
    ["with no seed", signed({ ...save, seed: undefined }), /seed/],
    ["with a move off the board", signed({ ...save, moves: [[9, 9]], undone: 0 }), /move 1/],
    [
      "with a move on nothing",
      signed({
        ...save,
        moves: [
          [0, 0],
          [0, 0],
        ],
      }),
      /move 2 \(0,0\) is not on a group/,
    ],
    ["with too much undone", signed({ ...save, undone: 4 }), /undone/],
    ["with another board", signed({ ...save, board: ["00"] }), /1×2, expected 2×4/],
    ["with unknown rules", signed({ ...save, rules: "go" }), /rules/],
  ])("says that a save %s is damaged", (_, damaged, cause) => {
    const { code, message } = errorOf(() => restore(damaged));
    expect([code, message]).toEqual(["INVALID_ARGUMENT", expect.stringMatching(/^the saved game is damaged: /)]);
    expect(message).toMatch(cause);
  });
});

it("gives a game or a GridError for any damage, the same on both engines", () => {
  const agree = (input) => {
    const [a, b] = ENGINES.map(({ engine }) => outcomeOf(() => engine.blokky.restore(input).toJSON()));
    expect(a).toEqual(b);
  };
  const saves = fc.constantFrom(GIVEN_BOARD, DEALT_BOARD);
  const fields = fc.constantFrom(...Object.keys(JSON.parse(GIVEN_BOARD)));
  const anything = fc.anything({ withBigInt: true, withMap: true, withSparseArray: true, withNullPrototype: true });
  const plausible = fc.oneof(
    fc.integer({ min: -1, max: 9 }),
    fc.array(fc.string()),
    fc.array(fc.array(fc.nat(3))),
    fc.string(),
    fc.constant(null),
  );
  fc.assert(fc.property(anything, agree));
  fc.assert(
    fc.property(saves, fields, anything, (text, field, value) => agree({ ...JSON.parse(text), [field]: value })),
  );
  fc.assert(
    fc.property(saves, fields, plausible, (text, field, value) =>
      agree(signed({ ...JSON.parse(text), [field]: value })),
    ),
    { numRuns: 1000 },
  );
  fc.assert(
    fc.property(saves, fc.nat(300), fc.string({ maxLength: 1 }), (text, at, put) =>
      agree(text.slice(0, at) + put + text.slice(at + 1)),
    ),
  );
});
