import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asDigits, boardOf, boards, cellValues, copyOf, digits, errorOf, range, same } from "../support/boards";
import { ENGINES } from "../support/engines";

const CENTRE_BOMB = [".../.3./...", ".../.2./...", "333/313/333", "2.2/.../2.2", "131/333/131", ".../.2./..."];

describe.each(ENGINES)("bomberman on $name", ({ engine }) => {
  const { parse, format, tick, advance, replay, events, solve } = engine.bomberman;
  const ticked = (text, second) => {
    const board = digits(text);
    tick(board, second);
    return asDigits(board);
  };

  it("takes a centre bomb through its first five seconds", () => {
    for (const second of range(1, 5)) expect(ticked(CENTRE_BOMB[second - 1], second)).toBe(CENTRE_BOMB[second]);
  });

  it("has no chain reaction, lets neighbours explode together, and does not blast across an edge", () => {
    expect(ticked("122", 1)).toBe("..1");
    expect(ticked("51155", 1)).toBe("....4");
    expect(ticked("551/555", 1)).toBe("4../44.");
  });

  it("writes values below 1 back as empty, and plants where a blast has just cleared", () => {
    expect(ticked("0.9", 1)).toBe("..8");
    expect(ticked("199", 2)).toBe("338");
  });

  it("does not come back to the input at second 5", () => {
    expect([0, 1, 2, 3, 5].map((seconds) => solve(seconds, ["O."])[0])).toEqual(["O.", "O.", "OO", "..", "OO"]);
  });

  it("solves grids with no cells, and refuses uneven ones", () => {
    expect([solve(3, []), solve(3, [""])]).toEqual([[], [""]]);
    expect(errorOf(() => solve(3, ["O.", "."]))).toMatchObject({ code: "PARSE", line: 2 });
  });

  it("advances exactly as it ticks, from odd and even seconds and with long fuses", () => {
    const values = fc.oneof(fc.integer({ min: -1, max: 6 }), cellValues);
    fc.assert(
      fc.property(boards(values, 9, 20), fc.nat(3), (start, from) => {
        const board = copyOf(start);
        const longest = Math.max(3, ...start.cells);
        for (const seconds of range(0, longest + 12)) {
          if (seconds > 0) tick(board, from + seconds);
          if (seconds > 12 && seconds < longest - 3) continue;
          const advanced = copyOf(start);
          expect(advance(advanced, seconds, { from })).toBe(from + seconds);
          same(advanced, board);
        }
      }),
      { numRuns: 60 },
    );
  });

  it("advances by any safe integer", () => {
    const cases = [
      [1_000_000_001, 0, 5],
      [Number.MAX_SAFE_INTEGER, 0, 3],
      [Number.MAX_SAFE_INTEGER - 3, 2, 4],
      [2, 2 ** 53 - 4, 2],
    ];
    for (const [seconds, from, like] of cases) {
      const board = digits(CENTRE_BOMB[0]);
      advance(board, seconds, { from });
      expect(asDigits(board)).toBe(CENTRE_BOMB[like]);
    }
    const longFuses = boardOf(2, 2, () => 127);
    advance(longFuses, 2 ** 52 + 1);
    expect(asDigits(longFuses)).toBe("22/22");
  });

  it("replays six separate boards from a copy made at the call", () => {
    const board = digits(CENTRE_BOMB[0]);
    const generator = replay(board, 5);
    board.cells.fill(7);
    const frames = [...generator];
    expect(frames.map((frame) => [frame.second, asDigits(frame.board)])).toEqual([...CENTRE_BOMB.entries()]);
    expect(new Set(frames.map((frame) => frame.board.cells.buffer)).size).toBe(6);
    expect(asDigits(board)).toBe("777/777/777");
  });

  it("replays from a later second, whatever is done to the frames", () => {
    const seen = [];
    for (const { second, board } of replay(digits(CENTRE_BOMB[3]), 2, { from: 3 })) {
      seen.push([second, asDigits(board)]);
      board.cells.fill(1);
    }
    expect(seen).toEqual([...CENTRE_BOMB.entries()].slice(3));
  });

  it("lists a second's events: each bomb in order, then each planting", () => {
    const board = digits("21./.33");
    const list = (second) => Array.from(events(board, second), ({ type, row, col }) => `${type} ${row}${col}`);
    const bombs = ["clear 00", "explode 01", "clear 11", "countdown 12"];
    expect(list(1)).toEqual(bombs);
    expect(list(2)).toEqual([...bombs, "plant 00", "plant 01", "plant 02", "plant 10", "plant 11"]);
    const pending = events(board, 1);
    board.cells.fill(-1);
    expect([...pending]).toHaveLength(4);
  });

  it("reads an optional header, and writes bombs or timers", () => {
    expect(parse("2 2 7\nO.\n.o")).toEqual({ board: digits("3./.3"), seconds: 7 });
    expect(parse("O.")).toEqual({ board: digits("3."), seconds: undefined });
    const board = engine.fromRows([
      [-128, 0, 1],
      [9, 10, 127],
    ]);
    expect([format(board), format(board, { timers: true })]).toEqual(["..O\nOOO", "..1\n9++"]);
  });
});

it.each(ENGINES)("on $name, any split of a run through text with timers equals the whole", ({ engine }) => {
  const { advance, format, parse } = engine.bomberman;
  fc.assert(
    fc.property(boards(fc.constantFrom(-1, -1, 1, 2, 3, 9), 9, 70), fc.nat(12), fc.nat(12), (board, first, rest) => {
      const whole = engine.cloneBoard(board);
      advance(whole, first + rest);
      advance(board, first);
      const resumed = parse(format(board, { timers: true })).board;
      advance(resumed, rest, { from: first });
      same(resumed, whole);
    }),
  );
  expect(format(parse("2024\n1 2 3\nO9").board, { timers: true })).toBe("39");
});
