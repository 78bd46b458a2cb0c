// Each state is eaten by the next, in a ring.
const STATES = 14;

export default {
  states: STATES,
  next(cell) {
    const eater = (cell.state + 1) % STATES;
    return cell.count(eater, 4) > 0
      ? eater
      : cell.state;
  },
};
