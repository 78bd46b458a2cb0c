import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { gridblast, temporaryFolder } from "../support/cli";

function gridOf(rows, noData = "-9999") {
  const size = `ncols ${rows[0].split(" ").length}\nnrows ${rows.length}\n`;
  return `${size}xllcorner 100.5\nyllcorner 200.5\ncellsize 30\nNODATA_value ${noData}\n${rows.join("\n").replaceAll("_", noData)}\n`;
}

const LAKE = ["0 _ 0", "0 _ 0", "0 0 1"];

it.each([
  ["convert", gridOf(LAKE), gridOf(LAKE)],
  ["convert", gridOf(["0.1 _ 1234.56789012345"]), gridOf(["0.1 _ 1234.56789012345"])],
  ["convert", gridOf(["1 _"], "-3.4028234663852886e+38"), gridOf(["1 _"], "-3.4028234663852886e+38")],
  ["convert", gridOf(["_ 2"], "null"), gridOf(["_ 2"])],
  ["fill --at 0,0 --with 127 --walls 5", gridOf(LAKE), gridOf(["127 _ 127", "127 _ 127", "127 127 127"])],
  ["fill --at 0,0 --with 255", gridOf(["0 _ 0"], "255"), gridOf(["255 _ 0"])],
  ["path --from 0,0 --to 0,2 --walls -9999", gridOf(LAKE), gridOf(["2 _ 2", "2 _ 2", "2 2 2"])],
  ["path --from 0,0 --to 0,2 --costs 0=1 --costs 1=2 --costs 127=1", gridOf(LAKE), gridOf(["2 _ 2", "2 _ 2", "2 2 2"])],
  ["path --from 0,0 --to 0,1", gridOf(["1 1 _"], "2"), gridOf(["3 3 _"], "2")],
  ["convert", gridOf(["-9999.0001 _"]), gridOf(["-9999.0001 _"])],
  ["regions", gridOf(LAKE, "NA"), gridOf(["1 _ 2", "1 _ 2", "1 1 3"])],
  ["regions", gridOf(LAKE, "nan"), gridOf(["1 _ 2", "1 _ 2", "1 1 3"])],
  ["distances --from 0,0", gridOf(LAKE), gridOf(["0 _ -1", "1 _ -1", "2 3 -1"])],
  ["distances --from 0,0", gridOf(["1 1 _"], "0"), gridOf(["0 1 _"])],
  ["distances --from 0,0 --costs 0=0.1", gridOf(["0 0 _"]), gridOf(["0 0.1 _"])],
  // On open ground this blinker would be back after two generations.
  ["life --generations 2", gridOf(["0 _ 0", "1 1 1", "0 0 0"]), gridOf(["0 _ 0", "0 0 0", "0 0 0"])],
])("%s writes a raster over itself, with its header and empty cells (%#)", (command, input, expected) => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "a.asc"), input);
  expect(gridblast(`${command} a.asc --out a.asc`, "", { cwd })).toMatchObject({ stderr: "", status: 0 });
  expect(readFileSync(join(cwd, "a.asc"), "utf8")).toBe(expected);
});

it.each([
  ["fill --at 0,1 --with 2", gridOf(LAKE), /the start 0,1 is on a wall \(empty\)\n$/],
  ["distances --from 0,1", gridOf(LAKE), /the start 0,1 is on a wall \(empty\)\n$/],
  ["regions", gridOf(["_ 300"]), /column 1 holds 300, expected .* from 0 to 255\n$/],
  ["life --generations 1 --edges grow", gridOf(LAKE), /cannot take --edges grow/],
])("%s is refused by name", (command, input, message) => {
  expect(gridblast(command, input)).toMatchObject({ stdout: "", stderr: expect.stringMatching(message) });
});

it.each([
  ["x.csv", LAKE, /empty cells are written as the number -9999;/],
  ["x.npy", ["0.5 _"], /empty cells are written as the number -9999;/],
  ["x.csv", ["0 1"], /^$/],
])("says what empty cells become in %s (%#)", (name, rows, note) => {
  expect(gridblast(`convert --out ${name}`, gridOf(rows), { cwd: temporaryFolder() }).stderr).toMatch(note);
});
