// One generation over a large grid is bound by memory. So the grid is cut into tiles, and each is run for several
// generations in a window that stays in the cache, with a halo to match.
import type { Size } from "../../board/types";
import type { Piece } from "../../runtime/pieces";

/** What each of a window's planes may take, and all of them together. A smaller window is too much halo. */
const [PLANE_BYTES, CACHE_BYTES] = [2 ** 21, 2 ** 23];
/** Past this many rows a window grows only in width, since long rows are quicker to copy. */
const ENOUGH_ROWS = 112;
/** A window is at least this many times the reach across, so that most of it is the tile. */
const LEAST_REACHES = 6;
/** Copying a cell in or out takes about as long as so many steps on it. */
const COPY_STEPS = 16;
const MOST_GENERATIONS = 16;
/** A small grid's round may be longer, up to so many steps on cells for each thread: some milliseconds' worth. */
const ROUND_STEPS: number = 2 ** 28;
/** Fewer cells are not worth a thread. */
const THREAD_CELLS: number = 2 ** 14;

export interface Tiling {
  readonly size: Size;
  /** The most cells that are held at once: a tile and its halo. */
  readonly window: Size;
  /** How far a generation feels. */
  readonly reach: Size;
  /** For each cell: the steps of a generation, and the copies of a round. */
  readonly steps: number;
  readonly copies: number;
}

export function windowFor(size: Size, reach: Size, planes: number, bytes: number = CACHE_BYTES): Size {
  const cells = Math.min(PLANE_BYTES, bytes / planes) / 4;
  const side = (axis: keyof Size, wanted: number): number =>
    Math.min(size[axis], Math.max(Math.floor(wanted), LEAST_REACHES * reach[axis], 1));
  const cols = side("cols", cells / Math.min(size.rows, ENOUGH_ROWS, Math.sqrt(cells)));
  return { rows: side("rows", cells / cols), cols };
}

interface Cut {
  /** How many tiles there are down and across. */
  readonly counts: Size;
  /** In steps, for each cell and generation. It is infinite if the halo leaves no room. */
  readonly cost: number;
}

/** The fewest tiles that fit the window with their halos, and that the threads can share evenly. */
function cutFor({ size, window, reach, steps, copies }: Tiling, generations: number, threads: number): Cut {
  const fewest = (axis: keyof Size): number =>
    window[axis] === size[axis] ? 1 : Math.ceil(size[axis] / Math.max(1, window[axis] - 2 * reach[axis] * generations));
  const cols = fewest("cols");
  const shared = threads * Math.ceil((fewest("rows") * cols) / threads);
  const counts = { rows: Math.min(size.rows, Math.ceil(shared / cols)), cols };
  const withHalo = (axis: keyof Size): number => {
    const side = Math.ceil(size[axis] / counts[axis]);
    const span = counts[axis] === 1 ? side : side + 2 * reach[axis] * generations;
    return span > window[axis] ? Infinity : span / side;
  };
  const cells = withHalo("rows") * withHalo("cols");
  // Half of the halo is worked out, on average.
  return { counts, cost: (steps * (1 + cells)) / 2 + (COPY_STEPS * Math.max(1, copies) * cells) / generations };
}

/** The cheapest round of at most so many generations. */
export function roundOf(tiling: Tiling, most: number, mostThreads: number): { generations: number; tiles: Piece[] } {
  const { size, steps } = tiling;
  const worthwhile = Math.max(1, Math.min(mostThreads, Math.floor((size.rows * size.cols) / THREAD_CELLS)));
  const threads = cutFor(tiling, 1, worthwhile).cost < Infinity ? worthwhile : 1;
  const longest = Math.min(
    most,
    Math.max(MOST_GENERATIONS, Math.floor((threads * ROUND_STEPS) / (steps * (size.rows + 8) * (size.cols + 8)))),
  );
  let generations = longest;
  let cut = cutFor(tiling, generations, threads);
  while (generations > 1) {
    const shorter = cutFor(tiling, Math.ceil(generations / 2), threads);
    if (shorter.cost > cut.cost) break;
    [generations, cut] = [Math.ceil(generations / 2), shorter];
  }
  const tiles: Piece[] = [];
  const startOf = (axis: keyof Size, index: number): number => Math.floor((index * size[axis]) / cut.counts[axis]);
  for (let down = 0; down < cut.counts.rows; down++) {
    for (let across = 0; across < cut.counts.cols; across++) {
      const [top, left] = [startOf("rows", down), startOf("cols", across)];
      tiles.push({ top, left, rows: startOf("rows", down + 1) - top, cols: startOf("cols", across + 1) - left });
    }
  }
  return { generations, tiles };
}
