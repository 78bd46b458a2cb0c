import { spawn } from "node:child_process";
import { once } from "node:events";
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { CLI, gridblast, shell, temporaryFolder } from "../support/cli";
import { wasm } from "../support/engines";

const { bomberman, flowerField, randomBoard } = wasm;

describe.each([
  [9000, 1100],
  [11, 1_500_000],
  [2_500_000, 3],
])("a %i×%i board, which takes several batches,", (rows, cols) => {
  it("streams to the same Bomberman text as in memory", () => {
    const start = randomBoard(rows, cols, { values: [-1, 3], weights: [5, 1], seed: rows });
    for (const seconds of [4, 1_000_000_001, 1_000_000_002]) {
      const board = wasm.cloneBoard(start);
      bomberman.advance(board, seconds);
      const { stdout } = gridblast(`bomberman --timers --seconds ${seconds}`, bomberman.formatBytes(start));
      expect(stdout === `${bomberman.format(board, { timers: true })}\n`).toBe(true);
    }
  });

  it("is generated and annotated as in memory", () => {
    const garden = randomBoard(rows, cols, { values: [0, 9], weights: [0.85, 0.15], seed: 1 });
    const { stdout } = gridblast(
      "flowers",
      gridblast(`generate flowers --rows ${rows} --cols ${cols} --seed 1`).stdout,
    );
    expect(stdout === `${flowerField.format(flowerField.hints(garden), { blank: "." })}\n`).toBe(true);
  });
});

describe.runIf(process.platform === "linux")("in a shell", () => {
  it("ends quietly when the pipe closes", () => {
    const { stdout, stderr } = shell(
      "set -o pipefail; gridblast generate flowers --rows 1000000000000 --cols 9 --density 0 --seed 1 | gridblast flowers | head -n 1; echo $?",
    );
    expect([stdout, stderr]).toEqual([".........\n0\n", ""]);
  });

  it("ends only the output whose pipe closes", () => {
    const life = "echo 'bo$2bo$3o!' | gridblast life --generations";
    const { stdout, stderr } = shell(
      `set -o pipefail
      ${life} 20000 --counts - --out o.rle | head -n 1; echo $?; head -n 1 o.rle
      ${life} 3 --counts c.csv | true; tail -n 1 c.csv
      ${life} 1000000000000 --counts - | head -n 1; echo $?`,
      temporaryFolder(),
    );
    expect([stdout, stderr]).toEqual([
      "generation,0,1\n0\n#CXRLE Pos=5000,5000 Gen=20000\n3,0,5\ngeneration,0,1\n0\n",
      "",
    ]);
  });

  it.each(["generate life --rows 9 --cols 9", "generate flowers --rows 9 --cols 9", 'blokky --moves "0,0 next"'])(
    "%s gives its random seed, which repeats it",
    (args) => {
      const first = shell(`echo 11 | gridblast ${args}`);
      const [seed] = /\d+/.exec(first.stderr);
      expect(shell(`echo 11 | gridblast ${args} --seed ${seed}`)).toEqual({ ...first, stderr: "", status: 0 });
    },
  );

  it.each(["bomberman", "flowers", "regions", "blokky"])("%s refuses an endless row", (command) => {
    const { stderr, status } = shell(`yes . | tr -d '\\n' | gridblast ${command}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/line 1: this row is past the width limit/)]);
  });

  it("refuses a header past the limit without waiting for the rows", async () => {
    const child = spawn(process.execPath, [CLI, "bomberman"]);
    child.stdin.write("99999999 99999999 3\n");
    expect(await once(child, "exit")).toEqual([1, null]);
  });

  it("says when standard output is full", () => {
    expect(shell("gridblast flowers examples/garden.txt > /dev/full")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/no space left/),
    });
  });

  describe("--out", () => {
    function oldFile(text = "* \n") {
      const folder = temporaryFolder();
      const file = join(folder, "garden.txt");
      writeFileSync(file, text, { mode: 0o640 });
      return { folder, file, state: () => [readdirSync(folder), readFileSync(file, "utf8")] };
    }

    it("may name the input, and keeps its permissions", () => {
      const { file, state } = oldFile();
      expect(gridblast(["flowers", file, "--out", file]).status).toBe(0);
      expect([state(), statSync(file).mode & 0o777]).toEqual([[["garden.txt"], "*1\n"], 0o640]);
    });

    it.each([
      ["/dev/stdout", 1],
      ["/dev/stderr", 2],
      ["/dev/fd/3", 3],
    ])("adds to the file behind %s", (name, fd) => {
      const { folder, state } = oldFile();
      shell(`echo '.*' | gridblast flowers --out ${name} ${fd}>>garden.txt`, folder);
      expect(state()).toEqual([["garden.txt"], "* \n1*\n"]);
    });

    it("writes through a link", () => {
      const { folder, file } = oldFile();
      symlinkSync("garden.txt", join(folder, "link"));
      gridblast(["flowers", "--out", join(folder, "link")], " *");
      expect([lstatSync(join(folder, "link")).isSymbolicLink(), readFileSync(file, "utf8")]).toEqual([true, "1*\n"]);
    });

    it("leaves the old file after a fault far into the input", () => {
      const { file, state } = oldFile();
      const { stderr } = gridblast(["flowers", "--out", file], `${"*........\n".repeat(1_000_000)}oops`);
      expect([stderr, state()]).toEqual([expect.stringMatching(/line 1000001, column 1/), [["garden.txt"], "* \n"]]);
    });

    it("leaves the old file when there is no room", () => {
      const { folder, state } = oldFile();
      const { stderr, status } = shell(
        "ulimit -f 64; gridblast generate flowers --rows 999 --cols 999 --out garden.txt",
        folder,
      );
      expect([status, stderr, state()]).toEqual([
        1,
        expect.stringMatching(/cannot write garden.txt: file too large/),
        [["garden.txt"], "* \n"],
      ]);
    });

    it("stops at Ctrl-C in the middle of a long computation", async () => {
      const { file, state } = oldFile();
      const args = "blokky --seed 1 --rows 30 --cols 30 --colors 5 --solve --effort 2000000000 --save".split(" ");
      const child = spawn(process.execPath, [CLI, ...args, file], { stdio: "ignore" });
      onTestFinished(() => void child.kill("SIGKILL"));
      setTimeout(() => child.kill("SIGINT"), 1500);
      expect([await once(child, "exit"), state()]).toEqual([
        [null, "SIGINT"],
        [["garden.txt"], "* \n"],
      ]);
    });

    it.each(["SIGINT", "SIGTERM", "SIGHUP"])("leaves the old file after %s", async (signal) => {
      const { folder, file, state } = oldFile();
      const child = spawn(process.execPath, [CLI, "flowers", "--out", file]);
      await new Promise((written) => child.stdin.write("*........\n".repeat(1_000_000), written));
      await vi.waitFor(() => expect(readdirSync(folder)).toHaveLength(2), 20_000);
      child.kill(signal);
      expect([await once(child, "exit"), state()]).toEqual([
        [null, signal],
        [["garden.txt"], "* \n"],
      ]);
    });
  });
});
