import fc from "fast-check";
import { expect, it } from "vitest";
import { boardOf, noise, randomFrom, same } from "../support/boards";
import { differential } from "../support/differential";
import { reference, VARIANTS } from "../support/engines";

const SHAPES = ["square", "diamond", "disc"];
const SPARSE = [1, ...Array(30).fill(0)];

differential(
  "dilate and erode",
  (engine, board, n) => {
    const options = {
      shape: SHAPES[n % 3],
      radius: [1, 2, 9, 0, 3.5, 5, 70][n % 7],
      out: n % 5 === 0 ? board : undefined,
    };
    return n % 2 ? engine.erode(board, [0, 7], options) : engine.dilate(board, 1, options);
  },
  { values: SPARSE, optionSets: 3 },
);

differential("distanceTransform", (engine, board, n) => engine.distanceTransform(board, n % 2 ? [0, -1] : 1), {
  values: SPARSE,
  optionSets: 2,
});

differential(
  "combineCells",
  (engine, board, n) => {
    const other = {
      ...board,
      cells: new Uint8Array(noise(board.rows, board.cols, n % 2 ? [0, -1] : [46, 84, 64, -128, 5], n).cells),
    };
    const asked = [];
    const combination = (x, y) => asked.push([x, y]) && (x * 7 + y * 3) % 128;
    return [engine.combineCells(board, other, combination, { out: n % 3 ? undefined : board }), asked];
  },
  { values: [0, 1, 2, 35, -100], optionSets: 2 },
);

const HOLDS = {
  square: (down, across, radius) => Math.max(down, across) <= radius,
  diamond: (down, across, radius) => down + across <= radius,
  disc: (down, across, radius) => down ** 2 + across ** 2 <= radius ** 2,
};

it("agrees with brute force, on thin, empty and full boards and at any radius", () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = randomFrom(seed);
      const [short, long] = [1 + random(random(2) ? 3 : 40), 1 + random(random(2) ? 40 : 700)];
      const [rows, cols] = random(3) ? [short, long] : [long, short];
      const count = Math.min([0, 1, 2, 9, 40][random(5)], rows * cols);
      const marks = Array.from({ length: count }, () => [random(rows), random(cols)]);
      const board = boardOf(rows, cols, (row, col) => +marks.some(([y, x]) => y === row && x === col));
      const options = { shape: SHAPES[random(3)], radius: random([4, 40, 900][random(3)]) + random(2) / 2 };
      const within = (row, col) =>
        +marks.some(([y, x]) => HOLDS[options.shape](Math.abs(y - row), Math.abs(x - col), options.radius));
      const dilated = boardOf(rows, cols, within);
      const distances = Float32Array.from(board.cells, (_, index) =>
        Math.sqrt(Math.min(...marks.map(([y, x]) => (y - Math.floor(index / cols)) ** 2 + (x - (index % cols)) ** 2))),
      );
      for (const engine of [reference, ...VARIANTS.map((variant) => variant.engine)]) {
        same(engine.dilate(board, 1, options), dilated);
        same(
          engine.erode(board, 0, options).cells,
          dilated.cells.map((cell) => 1 - cell),
        );
        same(engine.distanceTransform(board, 1), distances);
        expect([
          engine.distanceTransform(board, [0, 1]).some(Boolean),
          engine.erode(board, [0, 1], options).cells.every(Boolean),
        ]).toEqual([false, true]);
      }
    }),
  );
});

it.each([
  [9, 32_000],
  [32_000, 9],
  [9, 50_000],
])("measures exactly across a %i×%i board", (rows, cols) => {
  const board = reference.createBoard(rows, cols);
  board.cells[0] = board.cells[4 * cols + 3] = 1;
  const distanceAt = (row, col) => Math.sqrt(Math.min(row ** 2 + col ** 2, (row - 4) ** 2 + (col - 3) ** 2));
  same(
    VARIANTS[0].engine.distanceTransform(board, 1),
    Float32Array.from(board.cells, (_, index) => distanceAt(Math.floor(index / cols), index % cols)),
  );
});

it("agrees on shapes with long edges, far from most cells", () => {
  const board = boardOf(
    400,
    900,
    (row, col) => +(Math.abs(Math.hypot(row - 30, col - 500) - 350) < 1 || 3 * row + col < 200 || row === 399),
  );
  same(VARIANTS[0].engine.distanceTransform(board, 1), reference.distanceTransform(board, 1));
});
