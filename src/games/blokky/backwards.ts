// A deal made by playing a game backwards. Seeds and saves depend on every draw here, so none of it may change.

import type { Board } from "../../board/types";
import type { RandomStream } from "../../operations/random/stream";

/** A move takes up to so many columns, and so many blocks of each. */
const MAX_SPAN = 3;
const MAX_RUN = 3;
const TRIES_EACH_MOVE = 300;

/** Columns from the bottom up. None is taller than the one before it, so no move slides any. */
type Columns = number[][];

/** Some blocks on top of each other, in each of several columns, all from one height. */
interface Shape {
  readonly first: number;
  readonly height: number;
  readonly runs: readonly number[];
}

function drawShape(random: RandomStream, columns: Columns, rows: number): Shape | undefined {
  const full = columns.findIndex(({ length }) => length < rows);
  let first = full + random.below(columns.length - full);
  // Of equally tall columns, only the first can grow.
  while (first > 0 && columns[first - 1].length === columns[first].length) first--;
  const span = Math.min(1 + random.below(MAX_SPAN), columns.length - first);
  const runs = Array.from({ length: span }, () =>
    span === 1 ? 2 + random.below(MAX_RUN - 1) : 1 + (random.below(4) >> 1) * random.below(2),
  );
  let limit = first === 0 ? rows : columns[first - 1].length;
  for (const [x, run] of runs.entries()) {
    if (columns[first + x].length + run > limit) return undefined;
    limit = columns[first + x].length + run;
  }
  return { first, runs, height: random.below(columns[first + span - 1].length + 1) };
}

/** The colours that would touch a shape once it is put in, and so be taken with it. */
function colorsAround(columns: Columns, { first, height, runs }: Shape): Set<number | undefined> {
  const blockAt = (x: number, y: number): number | undefined => {
    const run = runs[x] ?? 0;
    return y >= height && y < height + run ? undefined : columns[first + x]?.[y < height ? y : y - run];
  };
  const around = new Set<number | undefined>();
  for (const [x, run] of runs.entries()) {
    around.add(blockAt(x, height - 1)).add(blockAt(x, height + run));
    for (let y = height; y < height + run; y++) around.add(blockAt(x - 1, y)).add(blockAt(x + 1, y));
  }
  return around;
}

/** Puts in a group that one click takes out again, if it finds a place for one. */
function unplay(random: RandomStream, columns: Columns, rows: number, colors: number): Shape | undefined {
  for (let tries = 0; tries < TRIES_EACH_MOVE; tries++) {
    const shape = drawShape(random, columns, rows);
    const color = random.below(colors);
    if (!shape || colorsAround(columns, shape).has(color)) continue;
    for (const [x, run] of shape.runs.entries())
      columns[shape.first + x].splice(shape.height, 0, ...new Array<number>(run).fill(color));
    return shape;
  }
  return undefined;
}

/** The position that a level is to end in. */
function drawEnding(random: RandomStream, { rows, cols }: Board, colors: number, allowed: number): Columns {
  const columns: Columns = Array.from({ length: cols }, () => []);
  for (let left = random.below(Math.min(allowed, (rows * cols) >> 1) + 1); left > 0; left--) {
    let x = random.below(cols);
    while (x > 0 && columns[x - 1].length === columns[x].length) x--;
    while (columns[x].length === rows) x++;
    columns[x].push(random.below(colors));
  }
  return columns;
}

/** From an ending to a full board. Where it is stuck, it takes moves back: more of them each time, and at last all. */
function grow(random: RandomStream, board: Board, colors: number, allowed: number): Columns | undefined {
  const columns = drawEnding(random, board, colors, allowed);
  const shapes: Shape[] = [];
  for (let setbacks = 0; columns[board.cols - 1].length < board.rows; ) {
    const shape = unplay(random, columns, board.rows, colors);
    if (shape) shapes.push(shape);
    else if (++setbacks > shapes.length) return undefined;
    else {
      for (const { first, height, runs } of shapes.splice(-1 - random.below(setbacks)).reverse()) {
        for (const [x, run] of runs.entries()) columns[first + x].splice(height, run);
      }
    }
  }
  return columns;
}

/**
 * Fills a board so that some way of playing leaves at most `allowed` blocks. Those lie at its left, or at its right
 * for rules that slide that way.
 */
export function buildBackwards(
  random: RandomStream,
  board: Board,
  colors: number,
  allowed: number,
  slidesRight: boolean,
): void {
  const { rows, cols, cells } = board;
  let columns: Columns | undefined;
  while (!columns) columns = grow(random, board, colors, allowed);
  for (const [x, column] of columns.entries()) {
    for (let y = 0; y < rows; y++) cells[(rows - 1 - y) * cols + (slidesRight ? cols - 1 - x : x)] = column[y];
  }
}
