import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { describe, expect, it, vi } from "vitest";
import { drawScreen } from "../../src/cli/play/screen";
import { digits } from "../support/boards";
import { inTerminal, temporaryFolder } from "../support/cli";
import { wasm } from "../support/engines";

const UP = "\x1b[A";
const RIGHT = "\x1b[C";
const RESTORED = "\x1b[?25h\x1b[?1049l";

const shows = (terminal, text) =>
  vi.waitFor(() => expect(stripVTControlCharacters(terminal.text.split("\x1b[H").at(-1))).toContain(text), 20_000);

function fileWith(text) {
  const file = join(temporaryFolder(), "board.txt");
  writeFileSync(file, text);
  return file;
}

it("marks the cursor and its group without colour, and shows their points", () => {
  const game = wasm.blokky.createGame({ board: digits(".01/001") });
  expect(drawScreen(game, { row: 1, col: 0 }, { width: 80, height: 24, color: false }).slice(2, 6)).toEqual([
    " · (A) B ",
    "[A](A) B ",
    "",
    "3 blocks: +27 points",
  ]);
});

it("scrolls a large board to keep the cursor on the screen", () => {
  const lines = drawScreen(
    wasm.blokky.createGame({ rows: 300, cols: 300 }),
    { row: 150, col: 299 },
    { width: 40, height: 12, color: false },
  );
  expect([
    lines.length,
    Math.max(...lines.map((line) => line.length)),
    lines.filter((line) => line.endsWith("]")).length,
  ]).toEqual([12, 40, 1]);
});

describe.runIf(process.platform === "linux")("in a terminal", () => {
  it("moves the cursor to a hint, and saves each move as it is made", async () => {
    const file = fileWith("0110");
    const terminal = inTerminal(`gridblast blokky ${file} --save ${file}`);
    await shows(terminal, "h hint");
    terminal.type("h");
    await shows(terminal, "Hint: this group can lead to a pass, with score 16.");
    terminal.type(" ");
    await shows(terminal, "blocks 2");
    expect(wasm.blokky.restore(readFileSync(file))).toMatchObject({ score: 8, winnable: true });
    terminal.type("q");
    expect(await terminal.status).toBe(0);
  });

  it.each([
    ["", true],
    ["--seed 57", false],
  ])("deals a winnable game with %j: %s", async (flags, winnable) => {
    const terminal = inTerminal(`gridblast blokky ${flags}`);
    await shows(terminal, "level 1");
    terminal.type("q");
    await terminal.status;
    expect(terminal.text.includes("with --winnable")).toBe(winnable);
  });

  it("plays Blokky by keyboard, and puts the terminal back", async () => {
    const terminal = inTerminal(`gridblast blokky ${fileWith("RGG\nRGG")} --seed 1; stty`);
    await shows(terminal, "2 blocks: +8 points");
    for (const [keys, text] of [
      [UP + RIGHT, "4 blocks: +64"],
      [" ", "score 64"],
      ["u", "score 32"],
      ["r", "blocks 2"],
      [`${RIGHT}\r`, "Level complete"],
      ["n", "level 2 of 7"],
    ]) {
      terminal.type(keys);
      await shows(terminal, text);
    }
    terminal.type("q");
    expect(await terminal.status).toBe(0);
    expect(terminal.text).toContain(";48;5;");
    const after = terminal.text.split(RESTORED)[1];
    expect(after).toContain("Score 40 on level 2");
    expect(after).not.toMatch(/-icanon|-echo\b/);
  });

  it("plays a piped board, respects NO_COLOR, and ends on Ctrl-C", async () => {
    const terminal = inTerminal("echo 001 | gridblast blokky", { NO_COLOR: "1" });
    await shows(terminal, "[A](A) B");
    terminal.type("\x03");
    expect([await terminal.status, terminal.text.includes(RESTORED), terminal.text.includes(";5;")]).toEqual([
      130,
      true,
      false,
    ]);
  });

  it("puts the terminal back when killed", async () => {
    const terminal = inTerminal("(echo pid $BASHPID; exec gridblast blokky); stty");
    await shows(terminal, "level 1");
    process.kill(Number(/pid (\d+)/.exec(terminal.text)[1]), "SIGTERM");
    await terminal.status;
    expect(terminal.text.split(RESTORED)[1]).toMatch(/speed/);
    expect(terminal.text).not.toMatch(/-icanon|-echo\b/);
  });

  it("shows a map's control characters instead of sending them", async () => {
    const terminal = inTerminal(`gridblast fill ${fileWith(".\x1b[2J\x07")} --at 0,0 --with x`);
    await terminal.status;
    expect(terminal.text).toBe("x␛[2J␇\r\n");
  });

  it("shows a progress bar on a long run, and erases it", async () => {
    const terminal = inTerminal("gridblast generate flowers --seed 1 --rows 100000000000 --cols 1000 > /dev/null");
    await shows(terminal, "░ 0% ");
    terminal.type("\x03");
    await terminal.status;
    expect(terminal.text.split("\r\x1b[K").at(-1)).not.toContain("░");
  });
});
