import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { asDigits, boards, digits, errorOf, outcomeOf, range, same } from "../support/boards";
import { wasm } from "../support/engines";

const { life } = wasm;
const GLIDER = "010/001/111";
const read = (text) => {
  const { board, rule, edges } = life.parse(text);
  return [asDigits(board), rule, edges];
};

describe("rules", () => {
  const nameOf = (rule) => life.create({ rows: 1, cols: 1 }, { rule }).rule;

  it.each([
    ["B36/S23", ["b63/s32", "S23/B36", "B36S23", "23/36", "s23b36", "B36_S23", "B36/23", " B36/S23 ", "23/36/2"]],
    ["345/2/4", ["B2/S345/C4", "b2/s345/4", "B2S345/C4", "S345/B2/C4"]],
    ["B2/S", ["B2", "/2", "B2/"]],
    ["/2/3", ["B2/S/C3"]],
    ["B/S", ["/"]],
    ["B13/S024V", ["b13/s024v", "024/13V"]],
    ["1/2/127V", ["B2/S1/C127v"]],
    ["B3/S23", ["Life", "conway", "B3aceijknqry/S23"]],
    ["B2/S34H", ["34/2h", "b2s34H"]],
    ["B2-a/S12", ["B2ceikn/S12", "b2-a_s12", "12/2-a"]],
    ["B3/S2c3", ["B3/S32c"]],
    ["R5,C0,M1,S34..58,B34..45,NM", ["r5,c2,m1,s34..58,b34..45,nm", "5,34,45,34,58", "Bosco"]],
    ["WireWorld", ["wireworld", "WIREWORLD"]],
    ["/2/3", ["BriansBrain", "Brian's Brain"]],
  ])("reads %s in each spelling", (name, spellings) => {
    for (const spelling of [name, ...spellings]) expect(nameOf(spelling)).toBe(name);
  });

  it.each([
    ["B2z/S", /"z" after 2, whose letters are aceikn/],
    ["B2a/S3H", /only rules of 8 neighbours/],
    ["B7/S3H", /a cell has 6/],
    ["MAPabc", /86, 22 or 6 digits/],
    ["R11,C0,M1,S34..58,B34..45,NM", /radius of 11/],
    ["R1,C0,M0,S2..9,B3..3,NM", /counts 9 cells, but has 8/],
    ["W110", /one-dimensional/],
    ["Banks-IV", /not a known name; give its .rule file/],
    ["B3/S23:T5,5", /edges/],
    ["B39/S23", /counts 9 neighbours/],
    ["B5/S2V", /counts 5 neighbours, but a cell has 4/],
    ["1/2/129", /129 states, expected 2 to 128/],
    ["1/2/1", /1 state/],
    ["", /not one that can be read/],
    ["23", /not one that can be read/],
  ])("refuses %s by name", (rule, message) => {
    expect(errorOf(() => nameOf(rule))).toMatchObject({
      code: "INVALID_ARGUMENT",
      message: expect.stringMatching(message),
    });
  });
});

describe("reading", () => {
  it.each([
    ["RLE", "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
    [
      "RLE with comments and CRLF",
      "#N Glider\r\n#C x = 9, y = 9!\r\n\r\nx=3,y=3\r\nbo$\r\n#C half way\r\n2bo$3o!\r\nFound in 1969.\r\n",
    ],
    ["RLE wrapped inside a run", "x = 3, y = 3\nbo$2\nbo$3\no!"],
    ["RLE that was indented and spaced", "  x = 3 , y = 3 , rule = b3/s23 \n  bo $ 2b o $ 3o !"],
    ["RLE with no header", "bo$2bo$3o!"],
    ["RLE with no end", "x = 3, y = 3\nbo$2bo$3o"],
    ["RLE larger than its header", "x = 0, y = 1\nbo$2bo$3o!"],
    ["RLE with other letters for life", "x = 3, y = 3\n.A$2bx$3o!"],
    ["RLE with an empty last row", "bo$2bo$3o$!"],
    ["UTF-16", Buffer.from("\ufeffx = 3, y = 3\r\nbo$2bo$3o!", "utf16le")],
    ["UTF-8 with a mark", "\ufeff#C ·\nbo$2bo$3o!"],
    [".cells", "!Name: Glider 1!\n!\n.O.\n..O\nOOO\n"],
    [".cells without trailing dots", "\r\n.O\r\n..O  \r\nOOO\r\n\r\n"],
    [".cells with stars", "# A glider\n.*\n..*\n***"],
    [".cells in lower case", ".o.\n..o\nooo"],
  ])("reads %s", (_, text) => {
    expect(read(text)).toEqual([GLIDER, "B3/S23", "grow"]);
  });

  it.each([
    ["x = 4, y = 3, rule = 23/36\no!", "1000/0000/0000", "B36/S23", "grow"],
    ["#r 23/36\no2$o!", "1/0/1", "B36/S23", "grow"],
    ["x = 3, y = 1, rule = 345/2/4\n.BC!", "023", "345/2/4", "grow"],
    ["!Two\nO\n\n.O", "10/00/01", "B3/S23", "grow"],
    ["", "", "B3/S23", "grow"],
    // Golly puts cell (0, 0) at (rows / 2, cols / 2), rounded down, and the header's own middle on it.
    ["x = 2, y = 1, rule = B3/S23:T5,4\n2o!", "00000/00000/01100/00000", "B3/S23", "wrap"],
    ["x = 3, y = 3, rule = B3/S23:p4\no!", "0000/0100/0000/0000", "B3/S23", "dead"],
    ["x = 0, y = 0, rule = B3/S23:P3,2\no!", "100/000", "B3/S23", "dead"],
    ["#CXRLE Pos=-1,0 Gen=5\nx = 1, y = 1, rule = B3/S23:T4,3\no9b!", "0000/0100/0000", "B3/S23", "wrap"],
  ])("reads %j", (text, ...expected) => {
    expect(read(text)).toEqual(expected);
  });

  it("reads states past 24", () => {
    expect([...life.parse("x = 0, y = 0, rule = //127\nX2pAtF!").board.cells]).toEqual([24, 25, 25, 126]);
  });

  it.each([
    ["#C\nx = 99999999, y = 99999999\no!", "TOO_LARGE", 2, /past the limit/],
    ["x = 1, y = 1, rule = B3/S23:T99999,99999\no!", "TOO_LARGE", 1, /past the limit/],
    ["x = 1, y = 1\no$\n99999999999999999999o!", "TOO_LARGE", 3, /a run is past the limit/],
    ["x = 1, y = 1\n2000000000o$\no!", "TOO_LARGE", 3, /past the limit/],
    ["2000000000$\n2000000000$o!", "TOO_LARGE", 2, /past the limit/],
    ["x = 1, y = 1, rule = B3/S23:K4*,4\no!", "PARSE", 1, /Klein bottle/],
    ["x = 1, y = 1, rule = B3/S23:C4,4\no!", "PARSE", 1, /cross-surface/],
    ["x = 1, y = 1, rule = B3/S23:S4\no!", "PARSE", 1, /sphere/],
    ["x = 1, y = 1, rule = B3/S23:T4+1,4\no!", "PARSE", 1, /shifted torus/],
    ["x = 1, y = 1, rule = B3/S23:T0,4\no!", "PARSE", 1, /endless in one direction/],
    ["x = 1, y = 1, rule = B3/S23:P4,0\no!", "PARSE", 1, /endless in one direction/],
    ["#C\nx = 1, y = 1, rule = Codd\nA!", "PARSE", 2, /"Codd" is not a known name/],
    ["x = 3, y = 1, rule = B3/S23:P2,2\n3o!", "PARSE", 2, /runs off its grid/],
    ["x = 3, y = 1\nAB!", "PARSE", 2, /found "B", expected one of the 2 states/],
    ["x = 3, y = 3\nbo$2b", "PARSE", 2, /cut short/],
    ["x = 3, y = 3\nbo$2bo$", "PARSE", 2, /cut short/],
    ["x = 3, y = 1", "PARSE", 1, /cut short/],
    ["x = 3, y = 1\n#r 23/36\nobo!", "PARSE", 2, /put the rule in the header/],
    ["#S..\n.O..", "PARSE", 1, /found "#"/],
    ["bo$2bo$3", "PARSE", 1, /inside a run/],
    ["x = 3, y = 1\no0bo!", "PARSE", 2, /a count of 1 or more/],
    ["x = 3, y = 1\n1 2o!", "PARSE", 2, /in one piece/],
    ["x = 3, y = 1\no\x1b!", "PARSE", 2, /found "\\u\{1b\}"/],
    ["x = three\n3o!", "PARSE", 1, /expected a header/],
    ["#..#\n.OO.", "PARSE", 1, /found "#"/],
    ["#P 4 4\n**", "PARSE", 1, /life.open reads it/],
    [".O\nO?", "PARSE", 2, /found "\?"/],
    ["#Life 1.05\n#P 0 0\n**", "PARSE", 1, /Life 1.05/],
    ["[M2] (golly 3.3)\n$$..*$", "PARSE", 1, /macrocell/],
    [Buffer.from("PK\x03\x04"), "PARSE", 1, /compressed/],
  ])("refuses %j", (text, code, line, message) => {
    expect(errorOf(() => life.parse(text))).toMatchObject({ code, line, message: expect.stringMatching(message) });
  });

  it("ends only in a pattern or a GridError when a file is damaged", () => {
    const file = "#C A comment\nx = 12, y = 3, rule = 345/2/30:T20,9\n2.A$pB3C2$10A!\n";
    const damage = fc.array(fc.tuple(fc.nat(file.length), fc.nat(3), fc.constantFrom(..."09$!bopxA#\n:,=é", "")), {
      maxLength: 3,
    });
    const kinds = new Set();
    fc.assert(
      fc.property(damage, (cuts) => {
        const text = cuts.reduce(
          (text, [at, length, stray]) => text.slice(0, at) + stray + text.slice(at + length),
          file,
        );
        const pattern = outcomeOf(() => life.parse(text));
        kinds.add(pattern.code);
        if (!pattern.code) same(life.parse(life.format(pattern.board, pattern)), pattern);
      }),
      { numRuns: 3000 },
    );
    expect([...kinds]).toEqual(expect.arrayContaining([undefined, "PARSE"]));
  });
});

describe("writing", () => {
  it.each([
    [GLIDER, {}, "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"],
    ["00/00/10/00", { edges: "wrap" }, "x = 2, y = 4, rule = B3/S23:T2,4\n2$o!"],
    ["00", { edges: "dead", rule: "23/36" }, "x = 2, y = 1, rule = B36/S23:P2,1\n!"],
    ["0122", { edges: "alive", rule: "B2/S/C3" }, "#C gridblast edges=alive\nx = 4, y = 1, rule = /2/3:P4,1\n.A2B!"],
  ])("writes %s with %j", (board, options, text) => {
    expect([
      life.format(digits(board), options),
      Buffer.from(life.formatBytes(digits(board), options)).toString(),
    ]).toEqual([text, text]);
  });

  it("writes what it reads back, in lines of at most 70 characters, from a board or a simulation", () => {
    const cells = fc.oneof(fc.constant(0), fc.constantFrom(...range(0, 126)));
    fc.assert(
      fc.property(boards(cells, 60, 2500), fc.constantFrom("dead", "wrap", "grow"), (board, edges) => {
        const options = { rule: "1/2/127", edges };
        const text = life.format(board, options);
        const simulation = life.create(board, options);
        same(life.parse(text), { board, ...options });
        expect(life.format(simulation) === life.format(simulation.toBoard(), options)).toBe(true);
        expect(/^.{71}/m.test(text)).toBe(false);
      }),
      { numRuns: 60 },
    );
  });
});
