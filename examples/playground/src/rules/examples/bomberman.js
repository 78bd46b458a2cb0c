// A bomb counts down, and then blasts two cells
// each way, unless a wall is between.
const [OPEN, ONE, TWO, NEW, WALL] = [0, 1, 2, 3, 4];

export default {
  name: "Bomberman with walls",
  states: 5,
  next(cell) {
    if (cell.state === WALL) return WALL;
    const is = (state, y, x) =>
      cell.count(state, [[y, x]]);
    const blows = (y, x) =>
      is(ONE, y, x) ||
      (is(ONE, 2 * y, 2 * x) && !is(WALL, y, x));
    if (cell.state === ONE) return OPEN;
    if (blows(-1, 0) || blows(1, 0)) return OPEN;
    if (blows(0, -1) || blows(0, 1)) return OPEN;
    if (cell.state === NEW) return TWO;
    if (cell.state === TWO) return ONE;
    return cell.evenGeneration ? OPEN : NEW;
  },
};
