import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gridblast, shell, temporaryFolder } from "../support/cli";
import { decodeGif } from "../support/gif";

const GLIDER = "bo$2bo$3o!";
const LIT = 0xf4;

it("films a glider in one view, and counts beside it", () => {
  const cwd = temporaryFolder();
  expect(gridblast("life --generations 9 --every 4 --out run.gif --counts counts.csv", GLIDER, { cwd })).toEqual({
    stdout: "",
    stderr: "",
    status: 0,
  });
  const { width, height, frames } = decodeGif(readFileSync(join(cwd, "run.gif")));
  const cellsOf = (frame) =>
    Array.from({ length: 25 }, (_, cell) => cell).filter(
      (cell) => frame[48 * (Math.floor(cell / 5) * width + (cell % 5))] === LIT,
    );
  expect([width, height, frames.map(cellsOf)]).toEqual([
    240,
    240,
    [0, 6, 12].map((moved) => [1, 7, 10, 11, 12].map((cell) => cell + moved)),
  ]);
  expect(readFileSync(join(cwd, "counts.csv"), "utf8")).toBe("generation,0,1\n0,0,5\n4,0,5\n8,0,5\n");
});

it("counts each state of each generation, and still prints the result", () => {
  const cwd = temporaryFolder();
  expect(gridblast("simulate --rule WireWorld --generations 2 --counts c.csv", "2133", { cwd }).stdout).toMatch(
    /2CBA!/,
  );
  expect(readFileSync(join(cwd, "c.csv"), "utf8")).toBe("generation,0,1,2,3\n0,0,1,1,2\n1,0,1,1,2\n2,0,1,1,2\n");
});

it("takes the states' colours", () => {
  const cwd = temporaryFolder();
  gridblast("life --generations 0 --out a.gif --palette #100,220000", GLIDER, { cwd });
  expect(new Set(decodeGif(readFileSync(join(cwd, "a.gif"))).frames[0])).toEqual(new Set([0x11, 0x22]));
});

it("shows a full board in its true share", () => {
  const cwd = temporaryFolder();
  shell(
    "gridblast generate life --rows 64 --cols 8192 --density 0.12 --seed 1 | gridblast life --edges wrap --generations 0 --out a.gif",
    cwd,
  );
  const { width, frames } = decodeGif(readFileSync(join(cwd, "a.gif")));
  expect([width, frames[0].filter((red) => red === LIT).length / frames[0].length]).toEqual([
    2048,
    expect.closeTo(0.12, 1.7),
  ]);
});

it("keeps its input from --counts under another name", () => {
  const script = "echo 1,1 > a.csv; ln -s a.csv b.csv; gridblast life a.csv --generations 1 --counts b.csv; cat a.csv";
  expect(shell(script, temporaryFolder())).toMatchObject({
    stdout: "1,1\n",
    stderr: expect.stringMatching(/a file of its own/),
  });
});

it.each([
  ["--out a.gif --json", /--json gives text/],
  ["--counts a.png", /--counts gives text/],
  ["--counts a.csv --out ./a.csv", /a file of its own/],
  ["a.csv --counts a.csv", /a file of its own/],
  ["--counts a.json", /as .csv or .tsv/],
  ["--palette red", /Expected colours/],
  ["--counts a.csv --every 0", /from 1/],
])("refuses %s", (args, message) => {
  const cwd = temporaryFolder();
  expect(gridblast(`life --generations 1 ${args}`, GLIDER, { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
  expect(readdirSync(cwd)).toEqual([]);
});
