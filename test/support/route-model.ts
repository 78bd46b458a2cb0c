// Routes by their definition, with no queue and no pruning.

/** `Infinity` if the move is not allowed. */
export function costOfMove(
  { rows, cols, cells },
  { costs, connectivity, corners = 0, diagonalCost = Math.SQRT2 },
  from,
  to,
) {
  const costAt = (row, col) =>
    (row >= 0 && row < rows && col >= 0 && col < cols && costs[cells[row * cols + col]]) || Infinity;
  const [down, across] = [Math.abs(to.row - from.row), Math.abs(to.col - from.col)];
  if (down + across === 1) return costAt(to.row, to.col);
  const walls = (costAt(from.row, to.col) === Infinity) + (costAt(to.row, from.col) === Infinity);
  return down === 1 && across === 1 && connectivity === 8 && walls <= corners
    ? diagonalCost * costAt(to.row, to.col)
    : Infinity;
}

/** Each cell's cheapest cost `"from"` some places, or each open cell's `"to"` them. */
export function relaxed(board, options, places, way) {
  const { rows, cols, cells } = board;
  const best = Array(rows * cols).fill(Infinity);
  const mayHold = (index) => way === "from" || options.costs[cells[index]] !== undefined;
  for (const { row, col } of places) if (mayHold(row * cols + col)) best[row * cols + col] = 0;
  const moves = best.flatMap((_, index) =>
    [0, 1, 2, 3, 5, 6, 7, 8].flatMap((around) => {
      const from = { row: Math.floor(index / cols), col: index % cols };
      const to = { row: from.row + Math.floor(around / 3) - 1, col: from.col + (around % 3) - 1 };
      const cost = mayHold(index) ? costOfMove(board, options, from, to) : Infinity;
      const other = to.row * cols + to.col;
      return cost < Infinity ? [way === "from" ? [index, other, cost] : [other, index, cost]] : [];
    }),
  );
  for (let isChanged = true; isChanged; moves.reverse()) {
    isChanged = false;
    for (const [known, other, cost] of moves) {
      if (!(best[known] + cost < best[other])) continue;
      best[other] = best[known] + cost;
      isChanged = true;
    }
  }
  return best;
}
