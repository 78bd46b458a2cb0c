// A pulse is a head with a tail behind it.
const [EMPTY, HEAD, TAIL, WIRE] = [0, 1, 2, 3];

export default {
  name: "Wireworld",
  states: 4,
  next(cell) {
    if (cell.state === EMPTY) return EMPTY;
    if (cell.state === HEAD) return TAIL;
    if (cell.state === TAIL) return WIRE;
    const heads = cell.count(HEAD);
    return heads === 1 || heads === 2 ? HEAD : WIRE;
  },
};
