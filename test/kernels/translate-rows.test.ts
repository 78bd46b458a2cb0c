import { outcomeOf } from "../support/boards";
import { differential } from "../support/differential";

differential(
  "writing text",
  (engine, board, n) =>
    outcomeOf(
      [
        () => engine.bomberman.formatBytes(board, { timers: true }),
        () => engine.bomberman.format(board),
        () => engine.flowerField.formatBytes(board, { blank: "·" }),
        () => engine.formatGridBytes(board),
        () => engine.blokky.format(board),
      ][n % 5],
    ),
  { values: [0, 1, 2, 8, 9], optionSets: 5 },
);

/** The board's own bytes as lines of text. */
function textOf({ rows, cols, cells }, ending) {
  const bytes = new Uint8Array(rows * (cols + ending.length));
  for (let row = 0; row < rows; row++) {
    bytes.set(cells.subarray(row * cols, (row + 1) * cols), row * (cols + ending.length));
    bytes.set(ending, (row + 1) * (cols + ending.length) - ending.length);
  }
  return bytes;
}

differential(
  "reading text",
  (engine, board, n) => {
    const parse = [engine.bomberman.parse, engine.parseGrid, engine.blokky.parse, engine.flowerField.parse][n % 4];
    return outcomeOf(() => parse(textOf(board, [[10], [13, 10], [13]][n % 3])));
  },
  { values: [..."..oO"].map((character) => character.charCodeAt(0)), optionSets: 6 },
);
