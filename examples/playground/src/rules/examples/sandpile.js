// A cell with four grains or more topples, and
// gives one to each of its four neighbours.
const topples = (grains) => grains >= 4;

export default {
  name: "Sandpile",
  states: 8,
  next(cell) {
    const kept = cell.state % 4;
    return kept + cell.count(topples, 4);
  },
};
