// Change anything: the forest follows as you type.
const [BARE, TREE, FIRE] = [0, 1, 2];
const GROWTH = 0.002;
const SPREAD = 0.5;
const BURNOUT = 0.15;
const LIGHTNING = 0.00000002;

export default {
  name: "Forest fire",
  states: 3,
  next(cell) {
    if (cell.state === FIRE) {
      return cell.chance(BURNOUT) ? BARE : FIRE;
    }
    if (cell.state === BARE) {
      return cell.chance(GROWTH) ? TREE : BARE;
    }
    const isNear = cell.count(FIRE) > 0;
    const risk = isNear ? SPREAD : LIGHTNING;
    return cell.chance(risk) ? FIRE : TREE;
  },
};
