// Generations rules. Plane k holds bit k of each cell's state, and sweeps run on a plane of the live cells alone.
import { planeBytes, Tile } from "./tile";

/** Writes which cells are in state 1, for `length` bytes. */
export function findAlive(tile: Tile, states: usize, alive: usize, length: usize): void {
  const stride = planeBytes(tile);
  const end = tile.planes * stride;
  for (let i: usize = 0; i < length; i += 16) {
    let cells = v128.load(states + i);
    for (let plane = stride; plane < end; plane += stride) cells = v128.andnot(cells, v128.load(states + i + plane));
    v128.store(alive + i, cells);
  }
}

function decayPlanes(
  source: usize,
  target: usize,
  alive: usize,
  favored: usize,
  length: usize,
  stride: i32,
  planes: i32,
  lastState: i32,
): void {
  for (let i: usize = 0; i < length; i += 16) {
    const ones = v128.load(source + i);
    const twos = v128.load(source + i + stride);
    let dying = twos;
    // No state is higher, so one with all the last state's bits is the last.
    let isLast = lastState & 1 ? ones : i8x16.splat(-1);
    if (lastState & 2) isLast = v128.and(isLast, twos);
    for (let plane = 2; plane < planes; plane++) {
      const bits = v128.load(source + i + plane * stride);
      dying = v128.or(dying, bits);
      if ((lastState >> plane) & 1) isLast = v128.and(isLast, bits);
    }
    const lives = v128.andnot(v128.load(favored + i), dying);
    v128.store(alive + i, lives);
    // Any other cell that is not dead counts up.
    const counts = v128.andnot(v128.or(ones, dying), lives);
    v128.store(target + i, v128.or(lives, v128.andnot(v128.andnot(counts, ones), isLast)));
    let carry = v128.and(counts, ones);
    for (let plane = 1; plane < planes; plane++) {
      const bits = v128.load(source + i + plane * stride);
      v128.store(target + i + plane * stride, v128.andnot(v128.xor(bits, carry), isLast));
      carry = v128.and(carry, bits);
    }
  }
}

/** Gives each cell its next state, from whether the rule `favored` it, and writes which are then `alive`. */
export function decay(tile: Tile, source: usize, target: usize, alive: usize, favored: usize, length: usize): void {
  const stride = planeBytes(tile);
  const lastState = tile.states - 1;
  // A constant number of planes leaves the commonest rules no inner loop.
  if (tile.planes === 2) inline.always(decayPlanes(source, target, alive, favored, length, stride, 2, lastState));
  else decayPlanes(source, target, alive, favored, length, stride, tile.planes, lastState);
}
