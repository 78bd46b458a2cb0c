// Pure JavaScript, on the data that such code works with. Converting to and from it is not timed.
import { createRequire } from "node:module";
import { type Board, EMPTY, fromRows, type Picture, toRows } from "../../dist/index.js";
import { PAINT, type Place } from "../boards";
import type { Contender } from "../contender";

// q-floodfill's bundle expects a browser's global.
Object.assign(globalThis, { window: globalThis });
const { default: FloodFill }: typeof import("q-floodfill") = createRequire(import.meta.url)("q-floodfill");

/** An even second of Bomberman, as it is usually written. */
function tickNested(grid: number[][]): number[][] {
  const next = grid.map((row) => row.map((cell) => (cell > 1 ? cell - 1 : EMPTY)));
  for (let row = 0; row < grid.length; row++) {
    for (let col = 0; col < grid[row].length; col++) {
      if (grid[row][col] !== 1) continue;
      if (row > 0) next[row - 1][col] = EMPTY;
      if (row < grid.length - 1) next[row + 1][col] = EMPTY;
      if (col > 0) next[row][col - 1] = EMPTY;
      if (col < grid[row].length - 1) next[row][col + 1] = EMPTY;
    }
  }
  for (const row of next) {
    for (let col = 0; col < row.length; col++) if (row[col] === EMPTY) row[col] = 3;
  }
  return next;
}

export function nestedTick(board: Board): Contender {
  const grid = toRows(board);
  let next = grid;
  return {
    run(): void {
      next = tickNested(grid);
    },
    result: (): Int8Array => fromRows(next).cells,
  };
}

export function qFloodFill({ rows, cols, cells }: Board, [row, col]: Place): Contender {
  const opaque = Uint32Array.from(cells, (cell) => 0xff000000 + cell);
  const pixels = opaque.slice();
  const image: ImageData = {
    width: cols,
    height: rows,
    data: new Uint8ClampedArray(pixels.buffer),
    colorSpace: "srgb",
  };
  return {
    prepare: (): void => pixels.set(opaque),
    run: (): void => new FloodFill(image).fill(`rgba(${PAINT}, 0, 0, 1)`, col, row, 0),
    result: (): Int8Array => new Int8Array(pixels),
  };
}

export function qFillImage({ data, width, height }: Picture, x: number, y: number, tolerance: number): Contender {
  const image: ImageData = { width, height, data: data.slice(), colorSpace: "srgb" };
  return {
    prepare: (): void => image.data.set(data),
    run: (): void => new FloodFill(image).fill("rgba(255, 0, 0, 1)", x, y, tolerance),
    result: (): Uint8ClampedArray => image.data,
  };
}
