import { describe, expect, it } from "vitest";
import { digits, noise, range, same } from "../support/boards";
import { ENGINES } from "../support/engines";

/** Walks each region out onto the plane, a cell at a time. Meeting a cell at a second place shows a way all round. */
function model({ rows, cols }, labels, count, connectivity) {
  const moves = [-1, 0, 1]
    .flatMap((y) => [-1, 0, 1].map((x) => [y, x]))
    .filter(([y, x]) => connectivity === 8 || y * x === 0);
  const wrapped = (place, side) => ((place % side) + side) % side;
  return range(1, count).map((label) => {
    const first = labels.indexOf(label);
    const places = new Map([[first, [Math.floor(first / cols), first % cols]]]);
    const winds = [false, false];
    for (const [row, col] of places.values()) {
      for (const place of moves.map(([y, x]) => [row + y, col + x])) {
        const index = wrapped(place[0], rows) * cols + wrapped(place[1], cols);
        if (labels[index] !== label) continue;
        if (!places.has(index)) places.set(index, place);
        for (const axis of [0, 1]) winds[axis] ||= places.get(index)[axis] !== place[axis];
      }
    }
    const along = (axis, side) => {
      const onBoard = [...places.values()].map((place) => wrapped(place[axis], side));
      const sum = (winds[axis] ? onBoard : [...places.values()].map((place) => place[axis])).reduce((a, b) => a + b);
      return [Math.min(...onBoard), Math.max(...onBoard), wrapped(sum, side * places.size) / places.size];
    };
    return [places.size, first, ...along(0, rows), ...along(1, cols)];
  });
}

describe.each(ENGINES)("centres on a torus, on $name", ({ engine: { labelRegions, measureRegions } }) => {
  it.each([
    ["100000011/000000000", 0, 8],
    ["100000001/000000000", 0, 8.5],
    ["1001/0000/0000/1001", 3.5, 3.5],
    ["11111/00000", 0, 2],
  ])("%s has its centre at %d, %d", (text, row, col) => {
    const { count, meanRow, meanCol } = measureRegions(digits(text), { wrap: true, background: 0 });
    expect([count, meanRow[1], meanCol[1]]).toEqual([1, row, col]);
  });

  it("agrees with a walk of each region", () => {
    for (const n of range(0, 599)) {
      const board = noise(1 + (n % 11), 1 + ((n * 7) % (n % 5 ? 13 : 140)), n % 3 ? [0, 1] : [0, 1, 2], n);
      const kinds = [{}, { background: 0 }, { through: [1, 2] }, { background: 1 }][(n >> 1) % 4];
      const options = { wrap: true, connectivity: n % 2 ? 4 : 8, ...kinds };
      const { labels, count, sizes } = labelRegions(board, options);
      const measures = measureRegions(board, options);
      const names = ["sizes", "first", "top", "bottom", "meanRow", "left", "right", "meanCol"];
      const found = range(1, measures.count).map((label) => names.map((name) => measures[name][label]));
      same([measures.sizes[0], found], [sizes[0], model(board, labels, count, options.connectivity)]);
    }
  });
});
