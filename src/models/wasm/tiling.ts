// One generation over a large grid is bound by memory. So the grid is cut into tiles, and each is run for several
// generations in a window that stays in the cache, with a halo to match.
import type { Size } from "../../board/types";
import type { Piece } from "../../runtime/pieces";

/** What a window's planes may take together. */
const CACHE_BYTES: number = Number(globalThis.process?.env.CB ?? 2 ** 20);
/** A wide window has longer loops, and fewer rows to copy. */
const ASPECT = Number(globalThis.process?.env.AS ?? 4);
/** A window is at least this many times the reach across, so that most of it is the tile. */
const LEAST_REACHES = 6;
/** Copying a cell in or out takes about as long as so many steps on it. */
const COPY_STEPS = Number(globalThis.process?.env.CS ?? 16);
/** A round of a grid that needs no halo has about this many steps on cells: some milliseconds' worth. */
const ROUND_STEPS: number = 2 ** 27;
const MOST_GENERATIONS = Number(globalThis.process?.env.MG ?? 16);

export interface Tiling {
  readonly size: Size;
  /** The most cells that are held at once: a tile and its halo. */
  readonly window: Size;
  /** How far a generation feels. */
  readonly reach: Size;
  /** The best number of generations for a round. */
  readonly generations: number;
}

interface Load {
  readonly planes: number;
  /** For each cell: the steps of a generation, and the copies of a round. */
  readonly steps: number;
  readonly copies: number;
}

function windowFor(size: Size, reach: Size, cells: number): Size {
  const side = (axis: keyof Size, wanted: number): number =>
    Math.min(size[axis], Math.max(Math.floor(wanted), LEAST_REACHES * reach[axis], 1));
  const cols = side("cols", Math.max(Math.sqrt(cells * ASPECT), cells / size.rows));
  return { rows: side("rows", cells / cols), cols };
}

/** The longest side of a tile that leaves room for its halo. One that spans the grid needs none. */
function tileSide({ size, window, reach }: Omit<Tiling, "generations">, axis: keyof Size, generations: number): number {
  return window[axis] === size[axis] ? size[axis] : window[axis] - 2 * reach[axis] * generations;
}

export function tilingFor(
  size: Size,
  reach: Size,
  { planes, steps, copies }: Load,
  cacheBytes: number = CACHE_BYTES,
): Tiling {
  const shape = { size, reach, window: windowFor(size, reach, cacheBytes / (4 * planes)) };
  /** For each cell and generation. Half of the halo is worked out, on average. */
  function costOf(generations: number): number {
    const [rows, cols] = [tileSide(shape, "rows", generations), tileSide(shape, "cols", generations)];
    if (rows <= 0 || cols <= 0) return Infinity;
    const withHalo = (shape.window.rows * shape.window.cols) / (rows * cols);
    return (steps * (1 + withHalo)) / 2 + (COPY_STEPS * copies * withHalo) / generations;
  }
  const most = Math.max(MOST_GENERATIONS, ROUND_STEPS / (steps * (size.rows + 8) * (size.cols + 8)));
  let generations = 1;
  while (2 * generations <= most && costOf(2 * generations) < costOf(generations)) generations *= 2;
  return { ...shape, generations };
}

export function tilesOf(tiling: Tiling, generations: number): Piece[] {
  const spans = (axis: keyof Size): [start: number, length: number][] => {
    const length = tiling.size[axis];
    const count = Math.ceil(length / tileSide(tiling, axis, generations));
    const startOf = (index: number): number => Math.floor((index * length) / count);
    return Array.from({ length: count }, (_, index) => [startOf(index), startOf(index + 1) - startOf(index)]);
  };
  const columns = spans("cols");
  return spans("rows").flatMap(([top, rows]) => columns.map(([left, cols]) => ({ top, left, rows, cols })));
}
