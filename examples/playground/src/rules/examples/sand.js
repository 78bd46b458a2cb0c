// Grains move within blocks of 2×2, which shift
// each generation. All four cells work out the
// same new block, and each keeps its own corner.
const [AIR, WALL, SAND] = [0, 1, 2];

export default {
  name: "Falling sand",
  states: 3,
  next(cell) {
    const phase = cell.evenGeneration;
    const row = cell.evenRow === phase ? 0 : 1;
    const col = cell.evenCol === phase ? 0 : 1;
    const block = [0, 1].flatMap((y) =>
      [0, 1].map((x) => cell.at(y - row, x - col)),
    );
    const fall = (from, to) => {
      if (block[from] !== SAND) return;
      if (block[to] !== AIR) return;
      [block[from], block[to]] = [AIR, SAND];
    };
    fall(0, 2);
    fall(1, 3);
    fall(0, 3);
    fall(1, 2);
    return block[2 * row + col];
  },
};
