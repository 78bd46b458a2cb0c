// Blokky's moves on nested arrays, sharing no code with the game.

const padStart = (blocks, length) => [...Array(length - blocks.length).fill(-1), ...blocks];
const blocksOf = (line) => line.filter((cell) => cell !== -1);
const transposed = (grid) => grid[0].map((_, col) => grid.map((row) => row[col]));

export function settled(grid, rules) {
  const columns = transposed(grid).map((column) => padStart(blocksOf(column), grid.length));
  if (rules === "blokky") return transposed(columns).map((row) => padStart(blocksOf(row), row.length));
  const isEmpty = (column) => column.at(-1) === -1;
  return transposed([...columns.filter((column) => !isEmpty(column)), ...columns.filter(isEmpty)]);
}

/** The grid after a click, or `undefined` where it does nothing. */
export function clicked(grid, row, col, rules) {
  const next = grid.map((line) => [...line]);
  const color = grid[row][col];
  const remove = (y, x) => {
    if (next[y]?.[x] !== color) return 0;
    next[y][x] = -1;
    return 1 + remove(y - 1, x) + remove(y + 1, x) + remove(y, x - 1) + remove(y, x + 1);
  };
  return color !== -1 && remove(row, col) > 1 ? settled(next, rules) : undefined;
}

export function hasMove(grid) {
  return grid.some((line, y) =>
    line.some((cell, x) => cell !== -1 && (cell === line[x + 1] || cell === grid[y + 1]?.[x])),
  );
}
