// Change anything: the forest follows as you type.
const [BARE, TREE, FIRE] = [0, 1, 2];
const GROWTH = 0.003;
const BURNOUT = 0.2;
const LIGHTNING = 0.00000002;

export default {
  states: 3,
  next(cell) {
    if (cell.state === FIRE) {
      return cell.chance(BURNOUT) ? BARE : FIRE;
    }
    if (cell.state === BARE) {
      return cell.chance(GROWTH) ? TREE : BARE;
    }
    if (cell.count(FIRE) > 0) return FIRE;
    return cell.chance(LIGHTNING) ? FIRE : TREE;
  },
};
