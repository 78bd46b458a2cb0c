import { createBoard, FLOWER, type NeighborOptions } from "../../dist/index.js";
import { bombs, freshBombs, garden } from "../boards";
import { bothEngines, type Contender, type Contest, copying, inPlace, type Job, returning } from "../contender";
import { boxFilter } from "../peers/opencv";
import { nestedTick } from "../peers/plain";
import { ALL_SIZES, FOUR, HUGE, MAIN, TINY, WRAP } from "./sizes";

function tick(size: number): Contest {
  const board = bombs(size);
  const engines = bothEngines(({ bomberman }) => inPlace(board, (own) => bomberman.tick(own, 2)));
  return { contenders: { ...engines, copy: copying(board), "plain JS": size < HUGE ? nestedTick(board) : undefined } };
}

function advance(size: number): Contest {
  const board = freshBombs(size);
  const engines = bothEngines(({ bomberman }) => inPlace(board, (own) => bomberman.advance(own, 1_000_000_001)));
  return { contenders: { ...engines, copy: copying(board) } };
}

function count(size: number, options?: NeighborOptions): Contest {
  const board = garden(size, 1);
  const engines = bothEngines(({ countNeighbors }) => {
    const withOut = { ...options, out: createBoard(size, size) };
    return returning(() => countNeighbors(board, 1, withOut).cells);
  });
  if (options) return { contenders: { ...engines, copy: copying(board) } };
  return {
    contenders: { ...engines, copy: copying(board), "OpenCV.js": boxFilter(board) },
    native: { job: "count", board },
  };
}

function hints(size: number): Contest {
  const board = garden(size);
  const engines = bothEngines(({ flowerField }) => {
    const out = createBoard(size, size);
    return returning(() => flowerField.hints(board, { out }).cells);
  });
  // OpenCV gets the flowers as ones, and has them put back, both outside the timing.
  const sums = boxFilter(garden(size, 1));
  const withFlowers = (): Int8Array =>
    (sums.result() as Int8Array).map((sum, index) => (board.cells[index] === FLOWER ? FLOWER : sum));
  const openCv: Contender = { ...sums, result: withFlowers };
  return { contenders: { ...engines, copy: copying(board), "OpenCV.js": openCv } };
}

export const STENCIL_JOBS: readonly Job[] = [
  { name: "tick", sizes: ALL_SIZES, setUp: tick },
  { name: "advance", sizes: [TINY, MAIN, HUGE], setUp: advance },
  { name: "count", sizes: ALL_SIZES, setUp: count },
  ...[FOUR, WRAP].map(
    ([label, options]): Job => ({ name: `count, ${label}`, sizes: [MAIN], setUp: (size) => count(size, options) }),
  ),
  { name: "hints", sizes: [TINY, MAIN], setUp: hints },
];
