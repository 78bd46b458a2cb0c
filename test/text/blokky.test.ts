import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asDigits, boards, errorOf, same } from "../support/boards";
import { ENGINES } from "../support/engines";

describe.each(ENGINES)("Blokky text on $name", ({ engine }) => {
  const { parse, format, formatBytes } = engine.blokky;

  it.each([
    ["packed digits", " 31.\n\n205 ", "31./205"],
    ["letters, by first appearance", "Yg.\nGby", "01./120"],
    ["spaces", "3  1 -1\n2 0 .", "31./20."],
    ["commas and spaces", "3, 1 ,4\n2,0,5", "314/205"],
    ["mixed separators", "1,2;3,4\n5,6\t7,0", "1234/5670"],
    ["decimal commas", "1,0;2,00\n3,0;0,0", "12/30"],
    ["tabs", "y\tg\ng\tb", "01/12"],
    ["quoted cells", '"y","g"\r\n"g",""', "01/1."],
    ["blank cells", ",,1\n,2,3\n4,5,", "..1/.23/45."],
    ["a spreadsheet's margins", "sep=;\n;;;\n;3;1;\n;;;\n;2;0;\n;;;", "31/20"],
    ["a header", "2 3\n314\n205", "314/205"],
    ["a header with colours", "1 2 5\nrg", "01"],
    ["a header that a spreadsheet padded", "1,4,,\n3,1,4,1", "3141"],
    ["a first row that only looks like a header", "3 2\n1 0", "32/10"],
    ["a stray tab beside spaced cells", "r g\t\n\tg r", "01/10"],
    ["one column from a spreadsheet", ',"r",\n,g,\n,-1,', "0/1/."],
  ])("reads %s", (_, text, expected) => {
    expect(asDigits(parse(text))).toBe(expected);
  });

  it("asks which way to take a text that reads both ways", () => {
    expect(errorOf(() => parse("1 2\n3 4"))).toMatchObject({
      code: "PARSE",
      line: 1,
      message: expect.stringMatching(/set header to true or false$/),
    });
    expect([true, false].map((header) => asDigits(parse("1 2\n3 4", { header })))).toEqual(["34", "12/34"]);
  });

  it.each([
    ["ab\na1", 2, 2, /letters and numbers do not mix/],
    ["0 1\n0 b", 2, 3, /letters and numbers do not mix/],
    ["0,1\n1, 127", 2, 4, /found "127", expected a number from 0 to 126/],
    ["red,blue", 1, 1, /found "red"/],
    ["0,1,2\n0,1", 2, undefined, /found 2 cells, expected 3/],
    ["3 2\n01\n01", 4, undefined, /ends after 2 rows/],
    ["2 2 1\n01\n01", 1, undefined, /says 1 colour, but the rows have 2/],
    ["Level one\n01\n01", 1, 1, /title/],
    ["Puzzle\n010101", 2, 1, /"Puzzle"\) is a title/],
    ["Puzzle\nRG", 2, undefined, /"Puzzle"\) is a title/],
  ])("names the fault in %j", (text, line, column, message) => {
    const error = errorOf(() => parse(text));
    expect([error.code, error.line, error.column]).toEqual(["PARSE", line, column]);
    expect(error.message).toMatch(message);
  });

  it.each([",,1,4\n1,1,2,2", "1 2\t\n3 4", "1 3 2\n4 5 6"])(
    "drops no row of %j, and keeps no header as one",
    (text) => {
      expect(errorOf(() => parse(text)).message).toMatch(/could be a header or the first row/);
    },
  );

  it("refuses a missing header that was promised", () => {
    expect(errorOf(() => parse("01\n01", { header: true })).message).toMatch(/expected a header/);
  });

  it("writes digits, or spaced numbers past colour 9", () => {
    expect(
      format(
        engine.fromRows([
          [-1, 9],
          [0, 1],
        ]),
      ),
    ).toBe(".9\n01");
    expect(
      new TextDecoder().decode(
        formatBytes(
          engine.fromRows([
            [-1, 10],
            [126, 1],
          ]),
        ),
      ),
    ).toBe(". 10\n126 1");
  });

  it("reads back what it writes, even where a first row could pass for a header", () => {
    for (const rows of [
      [
        [1, 2],
        [10, 0],
      ],
      [
        [1, 3, 99],
        [0, 0, 0],
      ],
      [[10], [11]],
      [[10]],
      [[-1], [126]],
    ]) {
      expect(engine.toRows(parse(format(engine.fromRows(rows))))).toEqual(rows);
    }
    fc.assert(
      fc.property(boards(fc.constantFrom(-1, 0, 1, 2, 3, 10, 126), 4, 4), (board) => same(parse(format(board)), board)),
      { numRuns: 2000 },
    );
  });
});
