// Rules as logic gates, each on 128 cells. A total counts the cell itself as well as its neighbours.

/** The bits of a circuit above its five terms; src/simulation/tiles/circuit.ts makes them. */
export const FOUR_NEIGHBORS = 1 << 20;
export const CONWAY = 1 << 21;

/** One of the seven functions of two bits that give 0 for two zeros, by its terms: `alive`, `ones`, and their product. */
function ofTwo(terms: i32, alive: v128, ones: v128): v128 {
  switch (terms) {
    case 1:
      return alive;
    case 2:
      return ones;
    case 3:
      return v128.xor(alive, ones);
    case 4:
      return v128.and(alive, ones);
    case 5:
      return v128.andnot(alive, ones);
    case 6:
      return v128.andnot(ones, alive);
    case 7:
      return v128.or(alive, ones);
    default:
      return i8x16.splat(0);
  }
}

/** The function of `alive` and `ones` that four bits name. The lowest inverts it. */
function leaf(code: i32, alive: v128, ones: v128): v128 {
  const value = inline.always(ofTwo((code >> 1) & 7, alive, ones));
  return code & 1 ? v128.not(value) : value;
}

/** `sum` ^ (`factor` & the leaf), with no gate that a constant code makes needless. */
function addTerm(sum: v128, factor: v128, code: i32, alive: v128, ones: v128): v128 {
  if ((code & 15) === 0) return sum;
  if ((code & 15) === 1) return v128.xor(sum, factor);
  const value = inline.always(ofTwo((code >> 1) & 7, alive, ones));
  return v128.xor(sum, code & 1 ? v128.andnot(factor, value) : v128.and(factor, value));
}

/** Any rule: g0 ^ twos & g1 ^ fours & (g2 ^ twos & g3) ^ eights & g4, where each g is four bits of the circuit. */
export function anyRule(circuit: i32, alive: v128, ones: v128, twos: v128, fours: v128, eights: v128): v128 {
  const low = inline.always(addTerm(inline.always(leaf(circuit, alive, ones)), twos, circuit >> 4, alive, ones));
  const high = inline.always(addTerm(inline.always(leaf(circuit >> 8, alive, ones)), twos, circuit >> 12, alive, ones));
  return inline.always(addTerm(v128.xor(low, v128.and(fours, high)), eights, circuit >> 16, alive, ones));
}

export function carryOf(a: v128, b: v128, c: v128): v128 {
  return v128.or(v128.and(a, b), v128.and(v128.xor(a, b), c));
}
