// Expected cells are worked out by hand from Golly's help on the formats. `npm run test:golly` has Golly itself.
import { expect, it } from "vitest";
import { life } from "../../src";
import { asDigits, digits, errorOf } from "../support/boards";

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
