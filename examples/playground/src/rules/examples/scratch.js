// A cell goes with most of its neighbours.
const [OFF, ON] = [0, 1];

export default {
  name: "My rule",
  states: 2,
  next(cell) {
    const votes = cell.count(ON) + cell.state;
    return votes > 4 ? ON : OFF;
  },
};
