import { TOPOLOGIES } from "../support/boards";
import { differential } from "../support/differential";

differential("countNeighbors", (engine, board, n) => engine.countNeighbors(board, board.cells[0], TOPOLOGIES[n % 4]), {
  values: [0, 0, 9],
});

differential(
  "countNeighbors in place",
  (engine, board, n) => engine.countNeighbors(board, board.cells[0], { ...TOPOLOGIES[n % 4], out: board }) === board,
  { values: [0, 1, 2] },
);

differential(
  "hints",
  (engine, board, n) => engine.flowerField.hints(board, { out: n % 2 ? board : undefined }).cells.join(),
  {
    values: [0, -1, 4, 0, 9],
    optionSets: 2,
  },
);

differential(
  "annotate",
  (engine, { rows, cols, cells }) => {
    const text = Array.from(cells, (cell) => (cell === 9 ? "*" : " .·"[(cell & 127) % 3])).join("");
    return engine.flowerField.annotate(
      Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)),
    );
  },
  { values: [0, 1, 2, 0, 1, 2, 0, 1, 9], optionSets: 1 },
);
