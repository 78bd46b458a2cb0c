// Expected cells are worked out by hand from Golly's help on the formats. `npm run test:golly` has Golly itself.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { life } from "../../src";
import { expansionOf } from "../../src/rules/table/expansion";
import { asDigits, digits, errorOf, noise, randomFrom, range } from "../support/boards";
import { limitedEngine, reference, wasm } from "../support/engines";
import { SWEEPS } from "../support/sweeps";

const table = (neighborhood, symmetries, ...lines) =>
  ["@RULE T", "@TABLE", "n_states:3", `neighborhood:${neighborhood}`, `symmetries:${symmetries}`, ...lines].join("\n");

/** Of two states and four neighbours: a cell takes the state of the one to its north. */
const TREE =
  "@RULE Fall\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n1 0 0\n2 0 0\n3 1 1\n4 2 2\n1 1 1\n2 4 4\n3 5 5\n4 6 6\n5 3 7";
const DOT = "000/010/000";

function stepped(text, start) {
  const board = digits(start);
  life.step(board, 1, { rule: life.rule(text) });
  return asDigits(board);
}

it.each([
  ["no symmetry", table("vonNeumann", "none", "0,1,0,0,0,2"), DOT, "000/010/020"],
  ["no commas", table("vonNeumann", "none", "001002"), DOT, "000/210/000"],
  ["four turns", table("Moore", "rotate4", "0,0,1,0,0,0,0,0,0,2"), DOT, "202/010/202"],
  ["eight turns", table("Moore", "rotate8", "0,0,1,0,0,0,0,0,0,2"), DOT, "222/212/222"],
  ["a reflection", table("Moore", "reflect_horizontal", "0,0,1,0,0,0,0,0,0,2"), DOT, "000/010/202"],
  ["hexagons", table("hexagonal", "rotate6", "0,1,0,0,0,0,0,2"), DOT, "220/212/022"],
  ["a line", table("oneDimensional", "reflect", "0,1,0,2"), DOT, "000/212/000"],
  ["any order", table("vonNeumann", "permute", "0,1,2,0,0,1"), "102/000/200", "112/100/200"],
  ["the first match", table("vonNeumann", "none", "1,0,0,0,0,2", "1,0,0,0,0,0"), DOT, "000/020/000"],
  ["a variable that is bound", table("oneDimensional", "none", "var a={1,2}", "0,a,a,a"), "1010202", "1110222"],
  [
    "variables that are not",
    table("oneDimensional", "none", "var a={1,2}", "var b={a}", "0,a,b,b"),
    "1010202",
    "1112222",
  ],
  [
    "bound variables, of which the first by name varies fastest",
    table("vonNeumann", "rotate4", "var q={1,2}", "var p={1,2}", "0,q,p,q,p,q"),
    "010/202/010",
    "010/212/010",
  ],
  [
    "the same the other way",
    table("vonNeumann", "rotate4", "var p={1,2}", "var q={1,2}", "0,p,q,p,q,p"),
    "010/202/010",
    "010/222/010",
  ],
  [
    "the last symmetries, for every line",
    table("vonNeumann", "none", "0,1,0,0,0,2", "symmetries:rotate4"),
    DOT,
    "020/212/020",
  ],
  ["a line with more after it", table("vonNeumann", "none", "0 1 0 0 0 2; 1 1"), DOT, "000/010/020"],
  [
    "a variable with the wrong bracket",
    table("vonNeumann", "none", "VAR a = {2, 1]", "0,a,0,0,0,a"),
    DOT,
    "000/010/010",
  ],
  ["a count that comes again with a minus", "B1-c1-e/S", DOT, "000/000/000"],
  ["one that comes again bare", "B1c1/S", DOT, "101/000/101"],
  ["a MAP of hexagons under Generations, with two states", "MAPAAAAAAAAAAD//////////w/2", DOT, "000/000/001"],
  ["History, with a mark and a killer", "B1/S0VHistory", "00000/41016/00000", "01010/31026/01010"],
  ...[
    ["2", "00100/01110/11011/01110/00100"],
    ["B", "01010/10101/01010/10101/01010"],
    ["D", "10101/01010/10001/01010/10101"],
    ["+", "00100/00100/11011/00100/00100"],
    ["X", "10001/01010/00000/01010/10001"],
    ["*", "10101/01110/11011/01110/10101"],
    ["#", "01010/11111/01010/11111/01010"],
    ["H", "11100/11110/11011/01111/00111"],
    ["A", "10100/01100/11011/00110/00101"],
    ["3", "10000/01000/00011/00100/00100"],
    ["@C00001", "10000/00000/00000/00000/00011"],
  ].map(([shape, born]) => [
    `the neighbourhood N${shape}`,
    `R2,C2,S,B1,N${shape}`,
    "00000/00000/00100/00000/00000",
    born,
  ]),
  ["triangles", "R1,C2,S,B1,NL", "00000/00100/00000", "01110/11011/11111"],
  ["lists of counts", "R1,C2,S,B1,3-4", "111/000/000", "000/010/000"],
  ["a tree", TREE, DOT, "000/000/010"],
  [
    "a tree from Windows, with colours",
    `\ufeff${TREE} # the root\n\n@COLORS\n1 255 0 0\n`.replaceAll("\n", "\r\n"),
    DOT,
    "000/000/010",
  ],
  ["a tree in UTF-16", Buffer.from(`\ufeff${TREE}`, "utf16le"), DOT, "000/000/010"],
  ["colours for a rule that is built in", "@RULE B1_S\n@COLORS\n1 255 0 0", DOT, "111/101/111"],
  ["hexagonal counts", "B1/SH", DOT, "110/101/011"],
  ["Hensel's letters", "B1c/S", DOT, "101/000/101"],
  ["a MAP, of the north cell alone", "MAPAAD//w", DOT, "000/000/010"],
  ["a MAP of hexagons, whose first is the south cell", "MAPAAAAAAAAAAD//////////w", DOT, "010/000/000"],
  ["the same with three states, where it is the north-west", "MAPAAAAAAAAAAD//////////w/3", DOT, "000/020/001"],
  ["a diamond of radius 2", "R2,C0,M0,S5..5,B1..1,NN", "10000/00000/00000", "01100/11000/10000"],
])("follows %s", (_, text, start, expected) => {
  expect(stepped(text, start)).toBe(expected);
});

it.each([
  [table("Moore", "none", "0,1,0,0,0,2"), 6, /found 6 values, expected the cell, its 8 neighbours/],
  [table("vonNeumann", "none", "", "0,1,0,x,0,2"), 7, /found "x", expected a variable/],
  [table("vonNeumann", "none", "0,1,0,0,0,3"), 6, /state from 0 to 2/],
  [table("vonNeumann", "none", "var a={0,1}", "0,1,0,0,0,a"), 7, /no input binds/],
  [table("vonNeumann", "rotate8"), 5, /found "rotate8"/],
  [table("Margolus", "none"), 4, /found "Margolus"/],
  [table("Moore", "none").replace(":3", ":200"), 3, /from 2 to 128/],
  ["@RULE T\n@TABLE\n0,1,0,0,0,1", 3, /must start with n_states/],
  [TREE.replace("2 4 4", "2 4 7"), 11, /an earlier node of depth 1/],
  [TREE.replace("\n5 3 7", ""), 5, /num_nodes is 9, but the tree has 8/],
  [TREE.replace("3 1 1", "3 1"), 8, /found 1 number/],
  ["# notes\n@TABLE\n", 2, /expected "@RULE"/],
  ["@RULE Nothing\n@COLORS\n", 1, /no @TABLE or @TREE/],
])("names the line of a fault (%#)", (text, line, message) => {
  expect(errorOf(() => life.rule(text))).toMatchObject({
    code: "PARSE",
    line,
    message: expect.stringMatching(message),
  });
});

it.each([
  ["r5,c2,s40-57,33-39,b45,34-44,nm", "R5,C0,S33-57,B34-45"],
  ["R2,C3,S,B4,1,N+", "R2,C3,S,B1,4,N+"],
  ["23/36history", "B36/S23History"],
  ["B3/S23History", "LifeHistory"],
])("spells %s as %s", (typed, name) => {
  expect(life.rule(typed).name).toBe(name);
});

it.each([
  ["R2,C0,S1,B1,NW1111111111110111111111111", /weighted/],
  ["R3,C2,M0,S24..31,B24..28,NG", /weighted/],
  ["R6,C2,S1,B1,NL", /radius of 6, expected 1 to 5/],
  ["R11,C2,S1,B1", /radius of 11/],
  ["R1,C2,S3-2,B1", /backwards/],
  ["R2,C2,S1,B1,N@FF", /6 hex digits/],
  ["B36/S23Super", /Super and Investigator/],
])("refuses %s by name", (typed, message) => {
  expect(errorOf(() => life.rule(typed)).message).toMatch(message);
});

describe("a table", () => {
  const random = randomFrom(5);
  const variables = range(0, 8).map((k) => `var v${k}={${range(0, 17)}}`);
  const line = () =>
    [1 + random(17), ...range(1, 8).map((k) => (random(3) === 0 ? random(18) : `v${k}`)), random(18)].join();
  /** Its diagram would have millions of nodes. */
  const VAST = table("Moore", "rotate4", ...variables, ...range(1, 500).map(line)).replace(":3", ":18");
  const SMALL = table(
    "hexagonal",
    "permute",
    "var a={1,2}",
    "var b={0,1,2}",
    "var c={b}",
    "0,a,a,b,c,0,0,a",
    "a,1,2,b,b,0,0,0",
    "1,1,1,b,c,1,0,2",
  );

  it.each([
    ["that is never expanded", VAST],
    ["that is expanded as its run goes on", SMALL],
  ])("%s gives the same cells in every way", (_, text) => {
    const rule = life.rule(text);
    const start = noise(30, 240, [0, ...range(0, rule.states - 1)], 1);
    const run = (engine, method) => {
      const simulation = engine.simulate(start, { rule, method, edges: "grow" });
      for (const step of [1, 4]) simulation.step(step);
      return asDigits(simulation.toBoard());
    };
    const expected = run(reference, "tiles");
    for (const { runtime, limits } of SWEEPS.slice(0, -1))
      expect(run(limitedEngine(runtime, limits), "tiles")).toBe(expected);
    for (const engine of [wasm, reference]) expect(run(engine, "hash")).toBe(expected);
    expect(expansionOf(rule).advance(0) !== undefined).toBe(text === SMALL);
  });

  it("with too many rows to match is expanded at once", () => {
    const sets = range(1, 8).map((k) => `var v${k}={0,${k}}`);
    const lines = range(1, 53).map((k) => `${k % 9},${range(1, 8).map((k) => `v${k}`)},${k % 9}`);
    const text = table("Moore", "permute", ...sets, `1,${range(1, 8).map((k) => `v${k}`)},2`, ...lines).replace(
      ":3",
      ":9",
    );
    const board = digits("010/033/102");
    life.step(board, 1, { rule: life.rule(text) });
    expect(asDigits(board)).toBe("010/033/202");
  });

  it.each([
    ["table", SMALL],
    ["tree", TREE],
  ])("or tree follows the cells of a save, as in Golly: a %s", (_, text) => {
    const simulation = life.create(digits("0110/1011"), { rule: life.rule(text), edges: "grow" });
    const saved = Buffer.from(life.save(simulation)).toString();
    expect(saved).toMatch(/^#CXRLE.*\n#C gridblast table=closed\n[^#]*!\n@RULE \w+\n@T/);
    const [opened, fromMacrocell] = [life.open(saved), life.open(life.save(simulation, { format: "mc" }))];
    for (const each of [simulation, opened, fromMacrocell]) each.step(3);
    for (const each of [opened, fromMacrocell]) expect(each.toBoard()).toEqual(simulation.toBoard());
    expect(Buffer.from(life.save(life.open(saved))).toString()).toBe(saved);
  });

  it.each([
    [(rule) => rule.questions[0].lines[0].pop()],
    [(rule) => rule.questions[0].terms[0].push(9)],
    [(rule) => (rule.questions[0].symmetry = "rotate2")],
  ])("is refused once its data is changed (%#)", (change) => {
    const rule = JSON.parse(JSON.stringify(life.rule(SMALL)));
    expect(life.create(digits(DOT), { rule }).rule).toBe("T");
    change(rule);
    expect(errorOf(() => life.create(digits(DOT), { rule })).message).toMatch(/damaged/);
  });
});

it("runs a table that was stored as a diagram", () => {
  const { rule, start, after } = JSON.parse(readFileSync("test/fixtures/rule-v1-table.json", "utf8"));
  for (const method of ["tiles", "hash"]) {
    const simulation = life.create(digits(start), { rule, method, edges: "grow" });
    simulation.step(20);
    expect(asDigits(simulation.toBoard())).toBe(after);
  }
});
