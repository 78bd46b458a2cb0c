// With blocks: true, next gets a block of 2×2
// cells, which shifts each generation. What it
// only moves about is never lost.
const [AIR, WALL, SAND, WATER] = [0, 1, 2, 3];
// A wall is neither lighter nor heavier.
const WEIGHTS = [0, NaN, 2, 1];

export default {
  name: "Sand and water",
  states: 4,
  blocks: true,
  next(cells, block) {
    const swap = (i, j) => {
      [cells[i], cells[j]] = [cells[j], cells[i]];
    };
    const sink = (from, to) => {
      const upper = WEIGHTS[cells[from]];
      if (upper > WEIGHTS[cells[to]]) swap(from, to);
    };
    const isGap = (i, j) =>
      cells[i] !== WALL || cells[j] !== WALL;
    sink(0, 2);
    sink(1, 3);
    if (isGap(1, 2)) sink(0, 3);
    if (isGap(0, 3)) sink(1, 2);
    for (const left of [0, 2]) {
      const row = cells.slice(left, left + 2);
      const flows =
        row.includes(WATER) && row.includes(AIR);
      if (flows && block.chance(0.8))
        swap(left, left + 1);
    }
    return cells;
  },
};
