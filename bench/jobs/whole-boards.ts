import { type Board, createBoard, distanceTransform, randomBoard } from "../../dist/index.js";
import { caves, garden, OPEN, SHAPES, WALL } from "../boards";
import { bothEngines, type Contender, type Contest, copying, type Job, returning } from "../contender";
import { nativeOpenCv } from "../peers/native";
import { dilation, exactDistances } from "../peers/opencv";
import { combineByTable, dilateBySums, envelopeDistances } from "../plain/shapes";
import { MAIN } from "./sizes";

function combine(size: number): Contest {
  const [a, b] = [
    [0, 1, 2, 3, 4],
    [0, 1, 2],
  ].map((values, seed) => randomBoard(size, size, { values, seed }));
  const combination = (x: number, y: number): number => (y ? x + y : 0);
  const engines = bothEngines((engine) => {
    const out = createBoard(size, size);
    return returning(() => engine.combineCells(a, b, combination, { out }).cells);
  }, "combineCells");
  return { contenders: { ...engines, copy: copying(a), "plain JS": combineByTable(a, b, combination) } };
}

function dilate(size: number, radius: number): Contest {
  const board = garden(size, 1, 1 / (2 * radius + 1) ** 2);
  const engines = bothEngines((engine) => {
    const out = createBoard(size, size);
    return returning(() => engine.dilate(board, 1, { radius, out }).cells);
  }, "dilate");
  const rivals = { "OpenCV.js": dilation(board, radius), "native OpenCV": nativeOpenCv("dilate", board, [radius]) };
  return { contenders: { ...engines, copy: copying(board), "plain JS": dilateBySums(board, radius), ...rivals } };
}

/** OpenCV works in 32-bit floats, so its distances need only be near the exact ones. */
function nearly(rival: Contender | undefined, exact: Float32Array): Contender | undefined {
  const isNear = (distance: number, index: number): boolean => Math.abs(distance - exact[index]) <= 1e-3 * exact[index];
  return (
    rival && {
      ...rival,
      result: () => Int8Array.of(Number(new Float32Array(rival.result().buffer).every(isNear))),
      expected: Int8Array.of(1),
    }
  );
}

function transform(board: Board): Contest {
  const engines = bothEngines((engine) => {
    const out = new Float32Array(board.cells.length);
    return returning(() => engine.distanceTransform(board, WALL, { out }));
  }, "distanceTransform");
  const exact = distanceTransform(board, WALL);
  const rivals = {
    "OpenCV.js": nearly(exactDistances(board), exact),
    "native OpenCV": nearly(nativeOpenCv("distance", board), exact),
  };
  return { contenders: { ...engines, "plain JS": envelopeDistances(board), ...rivals } };
}

const GROUNDS: Readonly<Record<string, (size: number) => Board>> = {
  caves,
  blobs: SHAPES.blobs,
  "lone walls": (size) => randomBoard(size, size, { values: [WALL, OPEN], weights: [1, 20_000], seed: 12 }),
};

export const WHOLE_BOARD_JOBS: readonly Job[] = [
  { name: "combineCells", sizes: [MAIN], setUp: combine },
  { name: "dilate", sizes: [MAIN], setUp: (size) => dilate(size, 5) },
  { name: "dilate, radius 100", sizes: [MAIN], setUp: (size) => dilate(size, 100) },
  ...Object.entries(GROUNDS).map(
    ([name, make]): Job => ({
      name: `distanceTransform ${name}`,
      sizes: [MAIN],
      setUp: (size) => transform(make(size)),
    }),
  ),
];
