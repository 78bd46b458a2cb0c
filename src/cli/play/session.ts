import { on } from "node:events";
import { openSync } from "node:fs";
import { emitKeypressEvents, type Key } from "node:readline";
import { ReadStream } from "node:tty";
import { solve } from "../../games/blokky/solve";
import { MAX_SIDE } from "../../games/blokky/solver/position";
import type { BlokkyGame } from "../../games/blokky/types";
import { beforeExit } from "../cleanup";
import { type Cursor, drawScreen } from "./screen";

const ENTER_SCREEN = "\x1b[?1049h\x1b[?25l";
const LEAVE_SCREEN = "\x1b[0m\x1b[?25h\x1b[?1049l";
const HOME = "\x1b[H";
const CLEAR_TO_LINE_END = "\x1b[K";
const CLEAR_BELOW = "\x1b[J";

const STEPS: Readonly<Record<string, Cursor | undefined>> = {
  up: { row: -1, col: 0 },
  down: { row: 1, col: 0 },
  left: { row: 0, col: -1 },
  right: { row: 0, col: 1 },
};

/** The terminal's keyboard, if there is one, even when the board came down a pipe. */
export function openKeyboard(): ReadStream | undefined {
  if (process.stdin.isTTY && !process.stdin.readableEnded) return process.stdin;
  try {
    return new ReadStream(process.platform === "win32" ? openSync("\\\\.\\CONIN$", "r+") : openSync("/dev/tty", "r"));
  } catch {
    return undefined;
  }
}

/** A hint must come before the next key does. */
const HINT_EFFORT = 300_000;

/** Puts the cursor on the best move found, and says what it leads to. */
function hint(game: BlokkyGame, cursor: Cursor): string | undefined {
  if (game.status !== "playing") return undefined;
  if (Math.max(game.board.rows, game.board.cols) > MAX_SIDE)
    return `Hints are for boards up to ${MAX_SIDE}×${MAX_SIDE}.`;
  const { moves, status, score, exhaustive } = solve(game, { effort: HINT_EFFORT });
  [cursor.row, cursor.col] = moves[0];
  if (status !== "lost") return `Hint: this group can lead to a pass, with score ${score}.`;
  return `Hint: ${exhaustive ? "no way passes from here" : "no way to pass was found"}; this group can lead to score ${score}.`;
}

function obey(game: BlokkyGame, cursor: Cursor, name: string): void {
  const step = STEPS[name];
  if (step) {
    cursor.row = Math.max(0, Math.min(cursor.row + step.row, game.board.rows - 1));
    cursor.col = Math.max(0, Math.min(cursor.col + step.col, game.board.cols - 1));
  } else if (name === "space" || name === "return" || name === "enter") game.click(cursor.row, cursor.col);
  else if (name === "u") game.undo();
  else if (name === "r") game.redo();
  else if (name === "n" && game.status === "levelComplete") game.nextLevel();
}

/** Plays until the user quits. The terminal is put back however that ends. */
export async function play(game: BlokkyGame, keyboard: ReadStream, afterMove: () => Promise<void>): Promise<void> {
  const { stdout } = process;
  const cursor = { row: game.board.rows - 1, col: 0 };
  let advice: string | undefined;
  const draw = (): void => {
    const options = { width: stdout.columns || 80, height: stdout.rows || 24, color: !process.env.NO_COLOR, advice };
    stdout.write(
      HOME +
        drawScreen(game, cursor, options)
          .map((line) => CLEAR_TO_LINE_END + line)
          .join("\r\n") +
        CLEAR_BELOW,
    );
  };
  const restore = beforeExit(() => {
    stdout.off("resize", draw).write(LEAVE_SCREEN);
    if (!keyboard.destroyed) keyboard.setRawMode(false).destroy();
  });
  try {
    emitKeypressEvents(keyboard.setRawMode(true));
    stdout.on("resize", draw).write(ENTER_SCREEN);
    draw();
    for await (const [, key] of on(keyboard, "keypress", { close: ["end"] })) {
      const { name = "", ctrl } = key as Key;
      // Raw mode turns Ctrl-C into a key, so its usual exit status is set by hand.
      if (ctrl && name === "c") process.exitCode = 130;
      if (name === "q" || name === "escape" || (ctrl && (name === "c" || name === "d"))) break;
      obey(game, cursor, name);
      if (!STEPS[name]) await afterMove();
      advice = name === "h" ? hint(game, cursor) : undefined;
      draw();
    }
  } finally {
    restore();
  }
  stdout.write(
    `Score ${game.score} on level ${game.level} (seed ${game.seed}${game.winnable ? ", with --winnable" : ""}).\n`,
  );
}
