import { createBoard, type FillOptions, type RegionMeasures } from "../../dist/index.js";
import { OPEN, PAINT, SHAPES, type Shape, startOf, WALL } from "../boards";
import { bothEngines, type Contender, type Contest, copying, inPlace, type Job, returning } from "../contender";
import { nativeOpenCv } from "../peers/native";
import { componentsWithStats, connectedComponents, floodFill } from "../peers/opencv";
import { scanlineFill, twoPassLabels, twoPassMeasures } from "../plain/regions";
import { ALL_SIZES, EIGHT, HUGE, MAIN, SMALL, WRAP } from "./sizes";

const ROOM_SIDES: readonly number[] = [33, 100, 300, 1000];

const THROUGH = ["through", { through: (cell: number): boolean => cell !== WALL }] as const;

/** Matches came with `countCells`. */
function needs(options?: FillOptions): "countCells" | undefined {
  return options?.through ? "countCells" : undefined;
}

function fill(shape: Shape, size: number, options?: FillOptions): Contest {
  const board = SHAPES[shape](size);
  const start = startOf(board);
  const engines = bothEngines(
    (engine) => inPlace(board, (own) => engine.floodFill(own, ...start, PAINT, options)),
    needs(options),
  );
  if (options) return { contenders: { ...engines, copy: copying(board) } };
  const rivals = {
    "plain JS": scanlineFill(board, start),
    "OpenCV.js": floodFill(board, start),
    "native OpenCV": nativeOpenCv("fill", board, start),
  };
  return { contenders: { ...engines, copy: copying(board), ...rivals } };
}

/** One open rectangle in a board of walls, placed so that it straddles tile edges. */
function fillRoom(size: number, rows: number, cols: number): Contest {
  const corner = size / 2 - Math.ceil(rows / 2);
  const contenders = bothEngines((engine): Contender => {
    const board = createBoard(size, size, { fill: WALL });
    return {
      prepare(): void {
        for (let row = corner; row < corner + rows; row++)
          board.cells.fill(OPEN, row * size + corner, row * size + corner + cols);
      },
      run: (): void => void engine.floodFill(board, corner + (rows >> 1), corner + (cols >> 1), PAINT),
      result: (): Int8Array => board.cells,
    };
  });
  return { contenders };
}

function label(shape: Shape, size: number, options?: FillOptions): Contest {
  const board = SHAPES[shape](size);
  const engines = bothEngines(({ labelRegions }) => {
    const withOut = { ...options, background: options?.through ? undefined : WALL, out: new Int32Array(size * size) };
    return returning(() => labelRegions(board, withOut).labels);
  }, needs(options));
  if (options) return { contenders: { ...engines, copy: copying(board) } };
  const rivals = {
    "plain JS": twoPassLabels(board),
    // At 16384², it runs out of memory.
    "OpenCV.js": size === HUGE ? undefined : connectedComponents(board),
    "native OpenCV": nativeOpenCv("label", board),
  };
  return { contenders: { ...engines, copy: copying(board), ...rivals } };
}

/** Each region's size, box and centre, as bench/peers/native.py lists them. */
function measure(shape: Shape, size: number): Contest {
  const board = SHAPES[shape](size);
  const engines = bothEngines(({ measureRegions }): Contender => {
    let measures: RegionMeasures;
    return {
      run(): void {
        measures = measureRegions(board, { background: WALL });
      },
      result(): Float64Array {
        const { count, left, top, right, bottom, sizes, meanCol, meanRow } = measures;
        const columns = [left, top, right, bottom, sizes, meanCol, meanRow];
        return Float64Array.from({ length: 7 * count }, (_, index) => columns[index % 7][1 + Math.floor(index / 7)]);
      },
    };
  }, "measureRegions");
  const rivals = {
    "plain JS": twoPassMeasures(board),
    "OpenCV.js": componentsWithStats(board),
    "native OpenCV": nativeOpenCv("measure", board),
  };
  return { contenders: { ...engines, copy: copying(board), ...rivals } };
}

function withOptions(name: string, setUp: (size: number, options?: FillOptions) => Contest): Job[] {
  const variants = [EIGHT, WRAP, THROUGH].map(
    ([label, options]): Job => ({ name: `${name}, ${label}`, sizes: [MAIN], setUp: (size) => setUp(size, options) }),
  );
  return [{ name, sizes: ALL_SIZES, setUp }, ...variants];
}

export const REGION_JOBS: readonly Job[] = [
  ...(Object.keys(SHAPES) as Shape[]).flatMap((shape) =>
    withOptions(`fill ${shape}`, (size, options) => fill(shape, size, options)),
  ),
  { name: "fill 10 cells", sizes: [64, HUGE], setUp: (size) => fillRoom(size, 2, 5) },
  ...ROOM_SIDES.map(
    (side): Job => ({ name: `fill ${side}² cells`, sizes: [HUGE], setUp: (size) => fillRoom(size, side, side) }),
  ),
  ...(["blobs", "noise"] as const).flatMap((shape) =>
    withOptions(`label ${shape}`, (size, options) => label(shape, size, options)),
  ),
  ...(["blobs", "noise"] as const).map(
    (shape): Job => ({ name: `measure ${shape}`, sizes: [...SMALL, MAIN], setUp: (size) => measure(shape, size) }),
  ),
];
