import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { gridblast, temporaryFolder } from "../support/cli";
import { wasm } from "../support/engines";

/** Every cell of state 1 goes to `state`. */
const table = (name, state) =>
  `@RULE ${name}\n@TABLE\nn_states:4\nneighborhood:vonNeumann\nsymmetries:none\n1,0,0,0,0,${state}\n`;
const borrowed = (state) => expect.stringMatching(`^#C gridblast rule=\\d+\nx = 1, y = 1, rule = Maze\n${state}!\n$`);
const dot = (rule) => `x = 1, y = 1, rule = ${rule}\nA!\n`;

function runAmong(files) {
  const cwd = temporaryFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  return Object.assign((args) => gridblast(`simulate --generations 1 ${args}`, "", { cwd }), { cwd });
}

it("looks for a named rule beside the pattern, then in --rules, and then among its own", () => {
  const run = runAmong({
    "a/p.rle": dot("Maze"),
    "a/Maze.rule": table("Maze", 2),
    "b/p.rle": dot("Maze"),
    "rules/Maze.rule": table("Maze", 3),
  });
  expect(
    ["a/p.rle --rules rules", "b/p.rle --rules b --rules rules", "b/p.rle", "a/p.rle --rule rules/Maze.rule"].map(
      (args) => run(`${args} --no-resume`).stdout,
    ),
  ).toEqual([borrowed("B"), borrowed("C"), "x = 0, y = 0, rule = B3/S12345\n!\n", borrowed("C")]);
});

it.each(["Trap", "Trap.mjs", "../a/Trap.mjs", "../Up", "..\\Up"])(
  "runs no code and leaves no folder for the name %s",
  (name) => {
    const trap =
      'import fs from "node:fs"; fs.writeFileSync("sprung", ""); export default { states: 2, next: () => 0 }';
    const run = runAmong({ "a/p.rle": dot(name), "a/Trap.mjs": trap, "Up.rule": table("Up", 2) });
    expect(run("a/p.rle")).toEqual({ stdout: "", stderr: expect.stringMatching(/line 1: the rule/), status: 1 });
    expect(existsSync(join(run.cwd, "sprung"))).toBe(false);
  },
);

it("runs a module's rule with a seed, whatever rule the pattern names", () => {
  const next = (cell) => (cell.chance(0.5) ? 2 : cell.state);
  const run = runAmong({
    "p.rle": "x = 40, y = 9, rule = W30\n3o!",
    "r.mjs": `export default { states: 3, next: ${next} }`,
  });
  const { board } = wasm.life.parse("x = 40, y = 9\n3o!");
  const expected = wasm.simulate(board, { rule: wasm.defineRule({ states: 3, next }), edges: "wrap", seed: 7 });
  expected.step();
  const { stdout, stderr } = run("p.rle --rule r.mjs --edges wrap --seed 7");
  expect([stdout, stderr]).toEqual([Buffer.from(wasm.life.save(expected)).toString(), ""]);

  // The result holds the rule and the seed, through convert too.
  expected.step();
  const converted = gridblast("convert --out -", stdout).stdout;
  expect(wasm.life.open(gridblast("life --generations 0 --no-resume", stdout).stdout).states).toBe(3);
  expect(wasm.life.open(gridblast("life --generations 1", converted).stdout).toBoard()).toEqual(expected.toBoard());

  const unseeded = run("p.rle --rule r.mjs --edges wrap");
  const [, seed] = /^The seed is (\d+)\.\n$/.exec(unseeded.stderr);
  expect(run(`p.rle --rule r.mjs --edges wrap --seed ${seed}`).stdout).toBe(unseeded.stdout);
});

it.each([
  ["r.mjs", "export const states = 2", /r.mjs: it has no default export/],
  ["r.mjs", "export default { states: 2, next() {} }", /r.mjs: next gave undefined/],
  ["r.mjs", "export default {", /r.mjs: Unexpected end/],
  ["r.rule", table("R", 4), /r.rule: line 6: found "4"/],
])("names the fault in %s (%#)", (name, text, message) => {
  const run = runAmong({ "p.rle": "o!", [name]: text });
  expect(run(`p.rle --rule ${name}`)).toEqual({ stdout: "", stderr: expect.stringMatching(message), status: 1 });
});

const FALL = "@RULE Fall\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:none\n0,1,0,0,0,1\n";

it("finds a rule past a file of only its colours", () => {
  const [cwd, rules] = [temporaryFolder(), temporaryFolder()];
  writeFileSync(join(cwd, "a.rle"), "x = 1, y = 1, rule = Fall\no!");
  writeFileSync(join(cwd, "Fall.rule"), "@RULE Fall\n@COLORS\n1 9 9 9\n");
  writeFileSync(join(rules, "Fall.rule"), FALL);
  expect(gridblast(`life a.rle --rules ${rules} --generations 2`, "", { cwd }).stdout).toContain("o$o$o!");
});

it.each(["convert --out -", "life --generations 0", "life --generations 0 --no-resume"])(
  "%s keeps the rule that follows a pattern",
  (args) => {
    const { stdout } = gridblast(args, `x = 1, y = 1, rule = Fall\no!\n${FALL}`);
    expect(stdout).toContain(`o!\n${FALL}`);
    expect(wasm.life.open(stdout).rule).toBe("Fall");
  },
);

it.each([
  ["x = 2, y = 1, rule = WireWorld\nAA!", 3],
  [`x = 2, y = 1, rule = Fall\noo!\n${FALL}`, 1],
])("writes no state that the rule of %j lacks", (pattern, most) => {
  expect(gridblast("fill --at 0,0 --with 50 --out -", pattern)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`a state from 0 to ${most}`),
  });
});

it("runs a file's rule on blocks", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "turn.mjs"), "export default { states: 2, blocks: true, next: (cells) => cells.reverse() };");
  const { stdout } = gridblast("life --rule turn.mjs --generations 5 --json", "o!", { cwd });
  expect(JSON.parse(stdout).bounds).toEqual({ top: 5, left: 5, bottom: 5, right: 5 });
});
