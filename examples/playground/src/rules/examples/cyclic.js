// Each state is eaten by the next, in a ring.
const STATES = 14;

export default {
  name: "Cyclic",
  states: STATES,
  next(cell) {
    const eater = (cell.state + 1) % STATES;
    if (cell.count(eater, 4) > 0) return eater;
    return cell.state;
  },
};
