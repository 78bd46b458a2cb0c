// Change anything: the forest follows as you type.
const [BARE, TREE, FIRE] = [0, 1, 2];
const GROWTH = 0.002;
const LIGHTNING = 0.0000002;

export default {
  states: 3,
  next(cell) {
    if (cell.state === FIRE) return BARE;
    if (cell.state === BARE) {
      return cell.chance(GROWTH) ? TREE : BARE;
    }
    if (cell.count(FIRE) > 0) return FIRE;
    return cell.chance(LIGHTNING) ? FIRE : TREE;
  },
};
