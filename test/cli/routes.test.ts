import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readBoard } from "../../src/files";
import { gridblast, temporaryFolder } from "../support/cli";

const SWAMP = ".~.\n.=#\n";
const ARENA = "type octile\nheight 2\nwidth 3\nmap\n.@G\n.S.\n";

it.each([
  ["path --to 0,2 --costs .=1 --costs ~=2.5 --json", SWAMP, '{"steps":2,"cost":3.5,"path":[[0,0],[0,1],[0,2]]}\n'],
  ["path --to 0,2 --costs .=1 --json", SWAMP, '{"steps":null,"cost":null,"path":null}\n'],
  ["path --to 0,2 --walls # --costs ~=9 --costs ==0.5 --connectivity 8 --corners 1", SWAMP, "*~*\n.*#\n"],
  [
    "path --to 1,1 --connectivity 8 --diagonal-cost 1.5 --json",
    "0,0\n0,0\n",
    '{"steps":1,"cost":1.5,"path":[[0,0],[1,1]]}\n',
  ],
  [
    "path --to 1,1 --connectivity 8 --corners 0 --json",
    "0,1\n0,0\n",
    '{"steps":2,"cost":2,"path":[[0,0],[1,0],[1,1]]}\n',
  ],
  ["distances --costs S=4", ARENA, "reached 5 cells; the farthest is 0,2, at a cost of 7\n"],
  ["distances --costs 0,1=0.1 --costs 2=5 --limit 5.15 --out -", "0,1,2,0\n", "0,0.1,5.1,inf\n"],
])("%s", (args, input, stdout) => {
  expect(gridblast(`${args} --from 0,0`, input)).toEqual({ stdout, stderr: "", status: 0 });
});

it.each([
  ["path --to 0,1 --costs .=0", 2, /a cost above 0/],
  ["path --to 0,1 --costs .=1,~=2", 2, /repeat the flag/],
  ["path --to 0,1 --diagonal-cost 3", 2, /from 1 to 2/],
  ["path --to 0,1 --corners 3", 2, /0, 1, 2/],
  ["path --to 0,1 --costs .=1 --wrap", 2, /--wrap cannot go with/],
  ["path --to 0,1 --costs .=1 --walls .#", 2, /"." is in both/],
  ["path --costs .=1", 2, /'--to <ROW,COL>' not specified/],
  ["path --to 5,1 --costs .=1", 1, /goal at row 5, column 1 is not a place/],
  ["distances --costs ~=1", 1, /start 0,0 is on a wall/],
])("refuses %s", (args, status, message) => {
  expect(gridblast(`${args} --from 0,0`, SWAMP)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});

it("writes costs that read back", () => {
  const cwd = temporaryFolder();
  gridblast("distances --from 0,0 --costs .=1 --costs ~=0.25 --out costs.npy", SWAMP, { cwd });
  expect([...readBoard(readFileSync(join(cwd, "costs.npy")), { as: "float32" }).board.cells]).toEqual([
    0,
    0.25,
    1.25,
    1,
    Infinity,
    Infinity,
  ]);
});

it.each([
  ["0\tmy maps/a.map\t3\t2\t0\t0\t2\t0\t4\r\n1 a.map 3 2 0 0 0 1 1.00", 0, /^2 of 2 lengths match/, /^$/],
  ["0\ta.map\t3\t2\t0\t0\t2\t0\t2.82843", 1, /^0 of 1 /, /line 2: found 4, expected 2.82843/],
  ["0\ta.map\t2\t3\t0\t0\t1\t0\t4", 1, /^$/, /line 2: this is for a map 2 wide/],
  ["0\ta.map\t3\t2\t0\t0\t2", 1, /^$/, /line 2: found .* expected a scenario/],
  ["", 1, /^$/, /no scenario/],
])("runs the scenarios %j", (text, status, stdout, stderr) => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "a.scen"), `version 1\n${text}\n`);
  expect(gridblast("path --scenarios a.scen", ARENA, { cwd })).toEqual({
    status,
    stdout: expect.stringMatching(stdout),
    stderr: expect.stringMatching(stderr),
  });
});
