import { createBoard, randomBoard, toRGBA } from "../../dist/index.js";
import { OPEN, SHAPES, startOf } from "../boards";
import { bothEngines, type Contender, type Contest, copying, type Job, returning } from "../contender";
import { nativeBucket } from "../peers/native";
import { fillPixels } from "../peers/opencv";
import { qFillImage } from "../peers/packages";
import { sumByTable, tableOf, translate } from "../plain/bytes";
import { scanlineBucket } from "../plain/regions";
import { MAIN, SMALL } from "./sizes";

function countCells(size: number): Contest {
  const board = randomBoard(size, size, { values: [0, 1, 2, 3, 4], seed: 8 });
  const engines = bothEngines(
    (engine) => returning(() => Int32Array.of(engine.countCells(board, [1, 3]))),
    "countCells",
  );
  const table = tableOf((cell) => Number(cell === 1 || cell === 3));
  const plain = returning(() => Int32Array.of(sumByTable(board.cells, table)));
  return { contenders: { ...engines, copy: copying(board), "plain JS": plain } };
}

function mapCells(size: number, valueCount: number): Contest {
  const board = randomBoard(size, size, {
    values: Array.from({ length: valueCount }, (_, index) => index - (valueCount >> 1)),
    seed: 9,
  });
  const change = (value: number): number => (value * value + 7) % 101;
  const engines = bothEngines((engine) => {
    const out = createBoard(size, size);
    return returning(() => engine.mapCells(board, change, { out }).cells);
  }, "mapCells");
  const [table, mapped] = [tableOf(change), board.cells.slice()];
  const plain = returning(() => translate(board, table, board.cells, 0, mapped, 0));
  return { contenders: { ...engines, copy: copying(board), "plain JS": plain } };
}

/** A flat picture; or one of 30% dark specks, on a ground whose channels vary within the tolerance. */
function fillImage(size: number, isNoisy: boolean): Contest {
  const board = isNoisy ? SHAPES.noise(size) : SHAPES.open(size);
  const [y, x] = startOf(board);
  const tolerance = isNoisy ? 16 : 0;
  const picture = toRGBA(board, { palette: (cell) => (cell === OPEN ? "#c8c8c8" : "#101010") });
  const grain = randomBoard(size, 4 * size, { values: isNoisy ? [-4, -2, 0, 2, 4] : [0], seed: 10 }).cells;
  for (let index = 0; index < grain.length; index++) if (index % 4 < 3) picture.data[index] += grain[index];
  const engines = bothEngines((engine): Contender => {
    const image = { ...picture, data: picture.data.slice() };
    return {
      prepare: (): void => image.data.set(picture.data),
      run: (): void => void engine.fillImage(image, x, y, "#ff0000", { tolerance }),
      result: (): Uint8ClampedArray => image.data,
    };
  }, "fillImage");
  return {
    contenders: {
      ...engines,
      "OpenCV.js": fillPixels(picture, x, y, tolerance),
      "plain JS": scanlineBucket(picture, x, y, tolerance),
      "native OpenCV": nativeBucket(picture, x, y, tolerance),
      "q-floodfill": qFillImage(picture, x, y, tolerance),
    },
  };
}

export const CELL_JOBS: readonly Job[] = [
  { name: "countCells", sizes: [...SMALL, MAIN], setUp: countCells },
  { name: "mapCells", sizes: [...SMALL, MAIN], setUp: (size) => mapCells(size, 5) },
  { name: "mapCells of 256 values", sizes: [MAIN], setUp: (size) => mapCells(size, 256) },
  { name: "fillImage flat", sizes: [...SMALL, MAIN], setUp: (size) => fillImage(size, false) },
  { name: "fillImage noisy", sizes: [...SMALL, MAIN], setUp: (size) => fillImage(size, true) },
];
