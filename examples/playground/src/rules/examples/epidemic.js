const [HEALTHY, SICK, IMMUNE] = [0, 1, 2];
const CONTAGION = 0.1;
const RECOVERY = 0.05;
const WANING = 0.001;

export default {
  name: "Epidemic",
  states: 3,
  next(cell) {
    if (cell.state === SICK) {
      return cell.chance(RECOVERY) ? IMMUNE : SICK;
    }
    if (cell.state === IMMUNE) {
      return cell.chance(WANING) ? HEALTHY : IMMUNE;
    }
    // Each sick neighbour is a separate risk.
    const sick = cell.count(SICK);
    const luck = (1 - CONTAGION) ** sick;
    return cell.chance(luck) ? HEALTHY : SICK;
  },
};
