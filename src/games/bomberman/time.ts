import { cloneBoard } from "../../board/board";
import { type Board, EMPTY } from "../../board/types";
import { MAX_CELL } from "../../operations/max-cell";
import { onRuntime, runKernel } from "../../runtime/current";
import type { Runtime } from "../../runtime/kernel";
import { TICK } from "./tick";
import { FUSE_SECONDS } from "./tick/plain";

const PERIOD = 4;

/** A board at one second of a replay. */
export interface Frame {
  second: number;
  board: Board;
}

/** Something that happens to one cell in one second. */
export interface BombermanEvent {
  type: "explode" | "clear" | "countdown" | "plant";
  row: number;
  col: number;
}

/**
 * How many ticks give the same board as `seconds` of them.
 *
 * Take the first even second at which no bomb of the starting board holds more than 1. The board is then
 * full of 1s and 3s. From there on, each blast turns the set A that goes off into the next one, f(A): the
 * cells out of its reach. Reach is symmetric, so f(f(f(A))) = f(A), and from the first of those blasts the
 * board repeats every four seconds.
 */
function ticksNeeded(board: Board, seconds: number, from: number): number {
  if (seconds < FUSE_SECONDS + PERIOD) return seconds;
  const burnDown = Math.max(FUSE_SECONDS, runKernel(MAX_CELL, board.cells)) - 1;
  const firstBlast = burnDown + (((from % 2) + burnDown) % 2) + 1;
  return seconds <= firstBlast ? seconds : firstBlast + ((seconds - firstBlast) % PERIOD);
}

export function advanceBoard(board: Board, seconds: number, from: number): void {
  if (board.cells.length > 0) runKernel(TICK, board, (from % 2) + 1, ticksNeeded(board, seconds, from));
}

/** Runs `board` itself, so the caller passes a copy. */
export function* framesOf(runtime: Runtime, board: Board, seconds: number, from: number): Generator<Frame, void> {
  for (let second = from; second < from + seconds; second++) {
    yield { second, board: cloneBoard(board) };
    onRuntime(runtime, () => advanceBoard(board, 1, second));
  }
  yield { second: from + seconds, board };
}

export function* eventsOf(runtime: Runtime, before: Board, second: number): Generator<BombermanEvent, void> {
  const { cols, cells } = before;
  const at = (type: BombermanEvent["type"], index: number): BombermanEvent => ({
    type,
    row: Math.floor(index / cols),
    col: index % cols,
  });
  // An odd second plants nothing, so it shows which cells the blasts leave empty.
  const after = cloneBoard(before);
  onRuntime(runtime, () => advanceBoard(after, 1, 0));
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 1) yield at("explode", index);
    else if (cells[index] > 1) yield at(after.cells[index] === EMPTY ? "clear" : "countdown", index);
  }
  if (second % 2 === 1) return;
  for (let index = 0; index < cells.length; index++) {
    if (after.cells[index] === EMPTY) yield at("plant", index);
  }
}
