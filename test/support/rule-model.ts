// A rule's function called on each cell, as docs/rules.md describes it. It shares no code with the library.

const STEP = 0x9e3779b9;

function mix(a, b) {
  let x = Math.imul(a ^ (a >>> 16), 0x21f0aaad) ^ b;
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return (x ^ (x >>> 15)) >>> 0;
}

const word = (a, b, n) => mix((a + Math.imul(n, STEP)) | 0, b);

/** A cell's `k`th draw, from 0 to 2³² − 1. */
export function drawOf(seed, generation, row, col, k) {
  const base = word(seed, 1 + k + 2048 * Math.floor(generation / 2 ** 32), 1);
  const [a, b] = [1, 2].map((n) => word(base, generation % 2 ** 32, n));
  const [c, d] = [word(a, b, row), word(b, a, row)];
  let draw = 0;
  for (let bit = 0; bit < 32; bit++) draw = 2 * draw + ((word(c, d, (col & ~31) + bit) >>> (col & 31)) & 1);
  return draw;
}

const shapes = new Map();

function offsetsOf(around) {
  if (Array.isArray(around)) return around;
  const { radius = 1, shape = around === 4 ? "diamond" : around === "hex" ? "hex" : "square" } = around;
  if (!shapes.has(shape + radius)) {
    const offsets = [];
    for (let y = -radius; y <= radius; y++) {
      for (let x = -radius; x <= radius; x++) {
        const holds = {
          square: true,
          diamond: Math.abs(x) + Math.abs(y) <= radius,
          disc: x * x + y * y <= radius * radius,
          hex: !(y === -1 && x === 1) && !(y === 1 && x === -1),
        };
        if ((x || y) && holds[shape]) offsets.push([y, x]);
      }
    }
    shapes.set(shape + radius, offsets);
  }
  return shapes.get(shape + radius);
}

/** The board after some generations. For the endless plane, pad it first, and give its first cell's place as `origin`. */
export function oracle(board, generations, { next }, { edges = "dead", seed = 0, generation = 0, origin = 0 } = {}) {
  const { rows, cols } = board;
  let { cells } = board;
  let [y, x, now, draws] = [0, 0, generation, 0];
  const cell = {
    at(dRow, dCol) {
      const [row, col] = [y + dRow, x + dCol];
      if (row >= 0 && row < rows && col >= 0 && col < cols) return cells[row * cols + col];
      if (edges !== "wrap") return edges === "alive" ? 1 : 0;
      return cells[((row + 10 * rows) % rows) * cols + ((col + 10 * cols) % cols)];
    },
    count(match, around = 8) {
      let count = 0;
      for (const [dRow, dCol] of offsetsOf(around)) {
        const state = cell.at(dRow, dCol);
        if (typeof match === "number" ? state === match : match.call ? match(state) : match.includes(state)) count++;
      }
      return count;
    },
    chance: (p) => drawOf(seed, now, y + origin, x + origin, draws++) < Math.round(p * 2 ** 32),
  };
  for (; now < generation + generations; now++) {
    const after = new Int8Array(cells.length);
    cell.evenGeneration = now % 2 === 0;
    for (y = 0; y < rows; y++) {
      cell.evenRow = (y + origin) % 2 === 0;
      for (x = 0; x < cols; x++) {
        cell.evenCol = (x + origin) % 2 === 0;
        cell.state = cells[y * cols + x];
        draws = 0;
        after[y * cols + x] = next(cell);
      }
    }
    cells = after;
  }
  return { rows, cols, cells };
}

/** A random function of a cell, made of every kind of question. `words` is its source, for a failing test to show. */
export function randomDefinition(random, { states, radius, keepsEmpty = false }) {
  const pick = (...choices) => choices[random(choices.length)]();
  const near = () => random(2 * radius + 1) - radius;
  const state = () =>
    pick(
      () => random(states),
      () => random(2),
      () => states - 1,
    );
  const match = () =>
    pick(
      state,
      state,
      () => `[${state()}, ${state()}]`,
      () => `(s) => s % 3 === ${random(2)}`,
      () => `(s) => s > ${state()}`,
    );
  const list = () => JSON.stringify(Array.from({ length: 1 + random(5) }, () => [near(), near()]));
  const shape = () =>
    `{ radius: ${1 + random(Math.min(radius, 3))}, shape: "${["square", "diamond", "disc"][random(3)]}" }`;
  const count = () =>
    `cell.count(${match()}, ${pick(
      () => 8,
      () => 8,
      () => 4,
      () => '"hex"',
      list,
      shape,
    )})`;
  // Reading a cell of many states multiplies the situations by as many.
  let reads = states > 30 ? 2 : 4;
  const read = () =>
    reads-- > 0
      ? pick(
          () => "cell.state",
          () => `cell.at(${near()}, ${near()})`,
        )
      : `${state()}`;
  const test = () =>
    pick(
      () => `${count()} > ${random(3)}`,
      () => `${count()} % 2 === 0`,
      () => `${read()} <= ${state()}`,
      () => `cell.chance(${[0.5, 0.3, 0.01, 0.875, 0.999, 0, 1][random(7)]})`,
      () => `cell.even${["Row", "Col", "Generation"][random(3)]}`,
    );
  const leaf = () => pick(state, read, read, () => `(${read()} + ${count()}) % ${states}`);
  const tree = (depth) => (depth === 0 ? leaf() : `(${test()} ? ${tree(random(depth))} : ${tree(depth - 1)})`);
  const guard = keepsEmpty ? `cell.state === 0 && cell.count((s) => s > 0, 4) === 0 ? 0 : ` : "";
  const words = guard + tree(states > 30 ? 2 : 1 + random(3));
  return { states, next: new Function("cell", `return ${words}`), words };
}
