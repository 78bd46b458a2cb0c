// The corners of Golly's readers. Expected cells are those of Golly 5.
import { gzipSync } from "node:zlib";
import { afterEach, expect, it, vi } from "vitest";
import { life } from "../../src";
import { asDigits, digits, errorOf } from "../support/boards";

const FALL = "@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n";
const WIDE = "R3,C0,S1-9,B2";

afterEach(() => vi.restoreAllMocks());

it.each([
  ["a rule after the cells, under a built-in name", `x = 1, y = 1, rule = Seeds\no!\n@RULE Seeds\n${FALL}`, "1/1"],
  ["the same from Windows", `x = 1, y = 1, rule = Seeds\no!\n@RULE Seeds\n${FALL}`.replaceAll("\n", "\r\n"), "1/1"],
  ["only colours after the cells", "x = 3, y = 1, rule = Life\n3o!\n@RULE Life\n@COLORS\n1 9 9 9\n", "1/1/1"],
  ["a header that was edited to a string", `x = 3, y = 1, rule = B3/S23\n3o!\n@RULE Seeds\n${FALL}`, "1/1/1"],
  ["more fields after the rule", "x = 3, y = 1, rule = B3/S, gen = 5\n3o!", "1/0/1"],
  ["and before it", "x = 3, y = 1, gen = 5, rule = B3/S\n3o!", "1/0/1"],
  ["words after the rule", "x = 3, y = 1, rule = B3/S by me\n3o!", "1/0/1"],
  ["#N after #R", "#Life 1.05\n#R /3\n#N\n#P 0 0\n***", "1/1/1"],
  ["#R after #N", "#Life 1.05\n#N\n#R /3\n#P 0 0\n***", "1/0/1"],
  ["blocks with no first line", "#P 4 4\n**\n#P 6 4\n*", "1/1/1"],
  ["an MCell rule with a grid", "#MCell 4.20\n#GOLLY B3/S23:P4,3\n#L AA$A", "0000/0011/0011"],
  ["MCell's first rule", "#MCell 4.20\n#RULE /3\n#GOLLY B3/S23\n#L 3A", "1/0/1"],
  [
    "a stray @ before its rule",
    "x = 3, y = 1, rule = Life\n3o!\n@home\n@RULE Life\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n1,0,1,0,1,0\n",
    "101",
  ],
  ["gzip", gzipSync("x = 3, y = 1\n3o!"), "1/1/1"],
])("opens %s", (_, file, expected) => {
  const simulation = life.open(file);
  simulation.step();
  expect(asDigits(simulation.toBoard())).toBe(expected);
});

const packed = gzipSync("x = 3, y = 1\n3o!");
const withLength = (bytes, length) =>
  Buffer.concat([bytes.subarray(0, -4), new Uint8Array(Uint32Array.of(length).buffer)]);

it.each([
  [`x = 1, y = 1, rule = Maze\no!\n@RULE Seeds\n${FALL}`, "PARSE", /names the rule "Maze", but the file holds "Seeds"/],
  [`x = 1, y = 1, rule = Seeds\no!\n@RULE Seeds\n${FALL}0,1\n`, "PARSE", /^line 9: found 2 values/],
  [`x = 1, y = 1, rule = ${WIDE}:T5,9\no!`, "PARSE", /smaller than the rule's reach.* 6 cells/],
  [`#Life 1.05\n#R ${WIDE}:P9,5\n*`, "PARSE", /smaller than the rule's reach/],
  [`#MCell\n#GAME Larger than Life\n#RULE ${WIDE}\n#BOARD 4x4\n#L A`, "PARSE", /smaller than the rule's reach/],
  ["x = 1, y = 1, rule = B3/S23:T10, 20\no!", "PARSE", /a space/],
  ["x = 1, y = 1, rule = B3 / S23\no!", "PARSE", /B3 \/ S23/],
  ["#MCell\n#GOLLY B3/S23:T3,3\n#BOARD 9x9\n#L A", "PARSE", /has a grid already/],
  ["#MCell\n#BOARD 9x0\n#L A", "PARSE", /endless in one direction/],
  ["#MCell\n#L A\n#RULE /3", "PARSE", /too late/],
  [packed.subarray(0, -3), "PARSE", /cut short/],
  [packed.map((byte, at) => (at === 14 ? byte ^ 1 : byte)), "PARSE", /damaged/],
  [Buffer.concat([packed, Buffer.alloc(512)]), "PARSE", /padded/],
  [Buffer.concat([packed, gzipSync("")]), "PARSE", /several files/],
  ["x = 1, y = 1, rule = JvN29\nA!", "PARSE", /"JvN29" is one that Golly has only in its program/],
  [withLength(packed, 3), "PARSE", /damaged/],
  [withLength(Buffer.concat([packed, Buffer.alloc(2 ** 21)]), 2 ** 30 + 1), "TOO_LARGE", /limit of 1073741824 bytes/],
])("refuses what it cannot read as Golly does (%#)", (file, code, message) => {
  expect(errorOf(() => life.open(file))).toMatchObject({ code, message: expect.stringMatching(message) });
});

it.each(["Seeds", "Fall"])("opens no save under the table %s that is cut short, wherever that is", (name) => {
  const save = life.save(life.open(`x = 3, y = 1, rule = ${name}\n3o!\n@RULE ${name}\n${FALL}`));
  const first = Buffer.from(save).indexOf("x = ");
  for (let end = first; end < save.length - 1; end++)
    expect([end, errorOf(() => life.open(save.subarray(0, end))).message]).toEqual([
      end,
      expect.stringMatching("cut short"),
    ]);
  expect(life.open(save.subarray(0, -1)).rule).toBe(name);
});

it("never takes the cells of a rule that borrowed a name for those of the built-in one", () => {
  const rule = life.rule(`@RULE Seeds\n${FALL}`);
  const simulation = life.create(digits("111"), { rule });
  for (const file of [life.format(simulation), life.format(digits("111"), { rule })]) {
    expect(errorOf(() => life.open(file)).message).toMatch(/only borrowed the name of the built-in B2\/S/);
    expect(life.open(file, { rule }).population).toBe(3);
  }
});

it("parse does not take a rule that a file holds for a built-in one", () => {
  expect(errorOf(() => life.parse(`x = 1, y = 1, rule = Seeds\no!\n@RULE Seeds\n${FALL}`)).message).toMatch(
    /rule of its own/,
  );
});

it("opens what it wrote of a torus that Golly would widen, and says so", () => {
  const warn = vi.spyOn(console, "warn").mockReturnValue();
  const small = life.create(digits("0100/0001"), { rule: WIDE, edges: "wrap" });
  for (const file of [life.save(small), life.save(small, { format: "mc" }), life.format(small)])
    expect(life.open(file).toBoard()).toEqual(small.toBoard());
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/Golly widens a grid to 6 cells/)]]);
});

it.each([
  ["R1,C0,S2-3,B0", ""],
  ["B0/S8History", ""],
  ["Bloom", `\n@RULE Bloom\n${FALL}000001`],
])("warns that empty space comes alive under %s", (rule, rest) => {
  const warn = vi.spyOn(console, "warn").mockReturnValue();
  const simulation = life.open(`x = 0, y = 0, rule = ${rule}:T4,4\n!${rest}`);
  simulation.step();
  expect([simulation.population, warn.mock.calls]).toEqual([16, [[expect.stringMatching(/empty space comes alive/)]]]);
});
