import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boards, errorOf, range } from "../support/boards";
import { ENGINES } from "../support/engines";

describe.each(ENGINES)("flowerField on $name", ({ engine }) => {
  const { annotate, parse, hints, format, formatBytes, threeBV, createGame, HIDDEN, FLAGGED } = engine.flowerField;
  const garden = (text) => parse(text.replaceAll("/", "\n"));
  const gameOn = (text) => createGame({ board: garden(text) });
  const seen = ({ view }) =>
    engine
      .toRows(view)
      .map((row) => row.map((cell) => ({ [HIDDEN]: "#", [FLAGGED]: "F", 9: "*" })[cell] ?? cell).join(""))
      .join("/");

  it.each([
    [[], []],
    [[""], [""]],
    [
      ["  *", "   "],
      [" 1*", " 11"],
    ],
    [
      [" ", " ", "*"],
      [" ", "1", "*"],
    ],
    [
      ["***", "* *", "***"],
      ["***", "*8*", "***"],
    ],
    [["· .·*"], ["· .1*"]],
  ])("annotates %j", (rows, expected) => {
    expect(annotate(rows)).toEqual(expected);
  });

  it.each([
    [["* ", "*"], 2, undefined],
    [["", "*"], 2, undefined],
    [["··x"], 1, 3],
    [["1 1", " * "], 1, 1],
    [["*\n*"], 1, 2],
  ])("refuses to annotate %j", (rows, line, column) => {
    const error = errorOf(() => annotate(rows));
    expect([error.code, error.line, error.column]).toEqual(["PARSE", line, column]);
  });

  it("gives hints for any open ground, and writes them", () => {
    const board = hints(engine.fromRows([[9, -5, 8, 100]]));
    expect([...board.cells]).toEqual([9, 1, 0, 0]);
    expect([format(board), format(board, { blank: "." }), format(board, { blank: "🌱" })]).toEqual([
      "*1  ",
      "*1..",
      "*1🌱🌱",
    ]);
    expect(new TextDecoder().decode(formatBytes(board, { blank: "·" }))).toBe("*1··");
  });

  it.each([
    ["...", 1],
    ["**", 0],
    [".../.*./...", 8],
    ["..*..", 2],
    ["..*.*", 2],
    ["...*/..../..../*...", 1],
    ["*.*/.../...", 2],
  ])("gives %s a 3BV of %i", (text, clicks) => {
    expect(threeBV(garden(text))).toBe(clicks);
  });

  it("is cleared in exactly 3BV clicks, zeros first", () => {
    fc.assert(
      fc.property(boards(fc.constantFrom(0, 0, 0, 0, 9), 25, 70), (board) => {
        const game = createGame({ board });
        const { cells } = hints(board);
        const order = range(0, cells.length - 1)
          .filter((index) => cells[index] !== 9)
          .sort((a, b) => cells[a] - cells[b]);
        const clicks = order.filter((index) => game.reveal(Math.floor(index / board.cols), index % board.cols) > 0);
        expect([clicks.length, game.status]).toEqual([threeBV(board), "won"]);
      }),
      { numRuns: 50 },
    );
  });

  it("uncovers a number alone, and a zero's whole opening with the numbers around it", () => {
    const game = gameOn("...*./...../.....");
    expect([game.reveal(0, 2), seen(game)]).toEqual([1, "##1##/#####/#####"]);
    expect([game.reveal(2, 0), seen(game), game.status]).toEqual([12, "001##/00111/00000", "playing"]);
    expect([game.reveal(2, 0), game.remaining]).toEqual([0, 1]);
    expect([game.reveal(0, 4), game.status, game.reveal(0, 3), game.status]).toEqual([1, "won", 0, "won"]);
  });

  it("keeps a flagged square covered, and an opening from passing through it", () => {
    const game = gameOn("......*");
    expect([game.toggleFlag(0, 2), game.reveal(0, 2), game.flags]).toEqual([true, 0, 1]);
    expect([game.reveal(0, 0), seen(game)]).toEqual([2, "00F####"]);
    expect([game.toggleFlag(0, 0), game.toggleFlag(0, 2), game.flags]).toEqual([false, false, 0]);
    expect([game.reveal(0, 2), seen(game), game.status]).toEqual([4, "000001#", "won"]);
  });

  it("shows every flower on losing, and then does nothing", () => {
    const game = gameOn("*.*.*");
    game.toggleFlag(0, 2);
    expect([game.reveal(0, 0), seen(game), game.status]).toEqual([0, "*#*#*", "lost"]);
    expect([game.reveal(0, 1), game.toggleFlag(0, 1), seen(game)]).toEqual([0, false, "*#*#*"]);
  });

  it("leaves a given board alone", () => {
    const board = garden("..*");
    createGame({ board }).reveal(0, 0);
    expect([...board.cells]).toEqual([0, 0, 9]);
  });

  it("generates exactly the flowers asked for, with a safe first reveal and true hints", () => {
    const side = fc.integer({ min: 1, max: 9 });
    fc.assert(
      fc.property(side, side, fc.nat(), fc.nat(), (rows, cols, share, seed) => {
        const flowers = share % (rows * cols);
        const game = createGame({ rows, cols, flowers, seed });
        const [row, col] = [seed % rows, share % cols];
        const flags = rows > 1 ? Number(game.toggleFlag((row + 1) % rows, col)) : 0;
        expect(game.reveal(row, col)).toBeGreaterThan(0);
        const solution = game.solution();
        expect([game.seed, game.flags, solution.cells.filter((cell) => cell === 9).length]).toEqual([
          seed,
          flags,
          flowers,
        ]);
        expect(solution).toEqual(hints(solution));
      }),
    );
  });

  it("makes every layout about equally likely", () => {
    const counts = new Map();
    for (const seed of range(1, 3000)) {
      const game = createGame({ rows: 1, cols: 5, flowers: 2, seed });
      game.reveal(0, 2);
      const layout = format(game.solution());
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect([...counts.values()].map((count) => Math.abs(count - 500) < 80)).toEqual(Array(6).fill(true));
  });

  it("opens a million squares in one reveal", () => {
    const board = engine.createBoard(1024, 1024);
    board.cells[500_000] = 9;
    const game = createGame({ board });
    expect([game.reveal(0, 0), game.status]).toEqual([1024 ** 2 - 1, "won"]);
  });
});
