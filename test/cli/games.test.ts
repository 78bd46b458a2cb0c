import { describe, expect, it } from "vitest";
import { gridblast, shell, temporaryFolder } from "../support/cli";
import { wasm } from "../support/engines";

const { blokky, bomberman, randomBoard } = wasm;

describe("bomberman --from", () => {
  it("goes on from timers", () => {
    const { stdout } = gridblast("bomberman --seconds 2 --timers", "O....");
    expect([stdout, gridblast("bomberman --from 2 --seconds 1", stdout)]).toEqual([
      "13333\n",
      { stdout: "..OOO\n", stderr: "", status: 0 },
    ]);
    expect(gridblast("bomberman --from 2 --seconds 1 --replay", stdout).stdout).toBe(
      "second 2\nOOOOO\nsecond 3\n..OOO\n",
    );
  });

  it("streams timers as in memory, wherever the batches are cut", () => {
    const start = randomBoard(60, 700_000, {
      values: [-1, 1, 2, 3, 4, 5, 6, 7, 8, 9],
      weights: [9, 1, 1, 1, 1, 1, 1, 1, 1, 4],
      seed: 1,
    });
    for (const [from, seconds] of [
      [0, 13],
      [5, 1_000_000_002],
    ]) {
      const board = wasm.cloneBoard(start);
      bomberman.advance(board, seconds, { from });
      const { stdout } = gridblast(
        `bomberman --timers --from ${from} --seconds ${seconds}`,
        bomberman.formatBytes(start, { timers: true }),
      );
      expect(stdout === `${bomberman.format(board, { timers: true })}\n`).toBe(true);
    }
  });

  it.each([
    ["--seconds 1", "13333", 0, /has timers, and is taken to be at second 0/],
    ["--seconds 1 --from 2", "OOOOO", 0, /each "O" is taken as a fresh bomb/],
    ["--seconds 1", `${".".repeat(2 ** 20)}1`, 2, /--from is needed/],
    ["--seconds 2 --from 9007199254740990", "1", 2, /come to more than/],
  ])("with %s says what it lacks (%#)", (flags, input, status, message) => {
    expect(gridblast(`bomberman ${flags}`, input)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });
});

describe.runIf(process.platform !== "win32")("blokky", () => {
  const inFolder = (script) => shell(`set -e; printf 'RRGB\\nBBGR\\n' > q; ${script}`, temporaryFolder());

  it.each([
    ["", "blokky"],
    ["--json", "blokky"],
    ["--rules samegame", "samegame"],
  ])("opens the report that it wrote with %j", (flags, rules) => {
    const { stdout, stderr } = inFolder(
      `gridblast blokky q ${flags} --moves 0,2 --out r; gridblast blokky r --moves 1,${rules === "blokky" ? 1 : 0} --json`,
    );
    const game = blokky.createGame({ rules, board: blokky.parse("RRGB\nBBGR") });
    game.click(0, 2);
    game.click(1, rules === "blokky" ? 1 : 0);
    expect(JSON.parse(stdout)).toMatchObject({ board: blokky.format(game.board).split("\n"), score: game.score });
    expect(stderr).toMatch(`goes on under --rules ${rules}`);
  });

  it.each(["q", "a.npy", "a.csv", "a.json"])("opens the board that it wrote to %s", (name) => {
    const { stdout } = inFolder(`gridblast blokky q --moves 0,0 --out ${name}; gridblast blokky ${name} --json`);
    expect(JSON.parse(stdout).board).toEqual(["..12", "2210"]);
  });

  it("opens a report of any level, however its JSON is laid out", () => {
    const report = JSON.stringify({ board: ["00"], level: 9, score: 5, remaining: 2, status: "playing" }, null, 2);
    expect(JSON.parse(gridblast("blokky --moves 0,0 --json", report).stdout)).toMatchObject({
      level: 9,
      score: 13,
      status: "won",
    });
  });

  it("says when it slides a board that SameGame left", () => {
    expect(gridblast("blokky", "0.\n12").stderr).toMatch(/slid right for Blokky; --rules samegame/);
  });

  it("saves the whole game, and goes on from it in place", () => {
    const { stdout } = inFolder(
      "gridblast blokky q --moves 0,0 --save s >/dev/null; gridblast blokky s --moves undo --save s >/dev/null; cat s",
    );
    expect(blokky.restore(stdout)).toMatchObject({ score: 4, canRedo: true, remaining: 8 });
  });

  it("solves a winnable deal, and opens that report too", () => {
    const solution = blokky.solve(blokky.createGame({ seed: 57, winnable: true }));
    expect(JSON.parse(gridblast("blokky --seed 57 --winnable --solve --json").stdout)).toMatchObject({
      ...solution,
      status: "levelComplete",
    });
    const { stdout } = inFolder(
      "gridblast blokky --seed 57 --winnable --solve --effort 9999 --out r </dev/null; gridblast blokky r --moves next --json",
    );
    expect(JSON.parse(stdout)).toMatchObject({ level: 2, remaining: 36 });
  });

  it.each([
    ["gridblast blokky q --save s; gridblast blokky s --seed 1", /s is a saved game, .* leave --seed out/],
    ["gridblast blokky q --save s; head -c 50 s | gridblast blokky", /damaged: it is not whole JSON/],
    ["gridblast blokky q --moves 9,9 --save s || ls -A >&2", /not a place.*\nq\n$/],
    ["gridblast blokky --rows 40 --solve </dev/null", /cannot solve: .* limit of 30/],
    ["gridblast blokky q --out z --save ./z", /a file of its own/],
    ["gridblast blokky q --out a.rle", /cannot hold a Blokky board/],
  ])("refuses in: %s", (script, message) => {
    expect(inFolder(script).stderr).toMatch(message);
  });
});
