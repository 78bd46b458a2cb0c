// The models as tuned loops. Each plane has a margin for its edges, so no loop tests for them, and a cell's left and middle
// values are carried along the row.

/** Takes the fields of a square grid, and gives a function that steps them and one that reads the last field back. */
export type Loop = (side: number, fields: readonly Float32Array[]) => { step(): void; last(): Float32Array };

class Plane {
  cells: Float32Array;
  next: Float32Array;
  readonly stride: number;
  private readonly side: number;
  private readonly margin: number;

  constructor(side: number, field: Float32Array, margin: number = 1) {
    this.side = side;
    this.margin = margin;
    this.stride = side + 2 * margin;
    this.cells = new Float32Array(this.stride ** 2);
    // Filled, so that its pages are not first touched on the clock.
    this.next = new Float32Array(this.stride ** 2).fill(1);
    for (let row = 0; row < side; row++)
      this.cells.set(field.subarray(row * side, (row + 1) * side), this.startOf(row));
  }

  startOf(row: number): number {
    return (row + this.margin) * this.stride + this.margin;
  }

  fillMargin(wraps: boolean): Float32Array {
    const { cells, side, margin, stride } = this;
    const inward = wraps ? side : 1;
    for (let depth = 1; depth <= margin; depth++) {
      for (let row = 0, at = this.startOf(0); row < side; row++, at += stride) {
        cells[at - depth] = cells[at - depth + inward];
        cells[at + side - 1 + depth] = cells[at + side - 1 + depth - inward];
      }
    }
    for (let depth = 1; depth <= margin; depth++) {
      const [top, bottom] = [(margin - depth) * stride, (margin + side - 1 + depth) * stride];
      cells.copyWithin(top, top + inward * stride, top + (inward + 1) * stride);
      cells.copyWithin(bottom, bottom - inward * stride, bottom - (inward - 1) * stride);
    }
    return cells;
  }

  swap(): void {
    const { cells } = this;
    this.cells = this.next;
    this.next = cells;
  }

  read = (): Float32Array => {
    const { side } = this;
    const field = new Float32Array(side * side);
    for (let row = 0; row < side; row++)
      field.set(this.cells.subarray(this.startOf(row), this.startOf(row) + side), row * side);
    return field;
  };
}

function heatRow(u: Float32Array, next: Float32Array, start: number, side: number, stride: number): void {
  for (let at = start, left = u[at - 1], here = u[at]; at < start + side; at++) {
    const right = u[at + 1];
    next[at] = 0.2 * here + 0.2 * (u[at - stride] + u[at + stride] + left + right);
    left = here;
    here = right;
  }
}

export const heat: Loop = (side, [field]) => {
  const u = new Plane(side, field);
  function step(): void {
    u.fillMargin(false);
    for (let row = 0; row < side; row++) heatRow(u.cells, u.next, u.startOf(row), side, u.stride);
    u.swap();
  }
  return { step, last: u.read };
};

function grayScottRow(first: Plane, second: Plane, start: number, side: number, feed: number): void {
  const { cells: u, next: nextU, stride } = first;
  const { cells: v, next: nextV } = second;
  const [keptU, keptV] = [1 - 0.64 - feed, 1 - 0.32 - feed - 0.057];
  for (let at = start, leftU = u[at - 1], hereU = u[at], leftV = v[at - 1], hereV = v[at]; at < start + side; at++) {
    const rightU = u[at + 1];
    const rightV = v[at + 1];
    const eaten = hereU * hereV * hereV;
    nextU[at] = keptU * hereU + 0.16 * (u[at - stride] + u[at + stride] + leftU + rightU) - eaten + feed;
    nextV[at] = keptV * hereV + 0.08 * (v[at - stride] + v[at + stride] + leftV + rightV) + eaten;
    leftU = hereU;
    hereU = rightU;
    leftV = hereV;
    hereV = rightV;
  }
}

export const grayScott =
  (feedAt: (generation: number) => number): Loop =>
  (side, fields) => {
    const [u, v] = fields.map((field) => new Plane(side, field));
    let generation = 0;
    function step(): void {
      const feed = feedAt(generation++);
      for (const plane of [u, v]) plane.fillMargin(true);
      for (let row = 0; row < side; row++) grayScottRow(u, v, u.startOf(row), side, feed);
      for (const plane of [u, v]) plane.swap();
    }
    return { step, last: v.read };
  };

function waveRow(
  squares: Float32Array,
  rise: Float32Array,
  { cells, next, stride }: Plane,
  start: number,
  side: number,
): void {
  for (let at = start, left = cells[at - 1], here = cells[at]; at < start + side; at++) {
    const right = cells[at + 1];
    const speed = rise[at] + squares[at] * (cells[at - stride] + cells[at + stride] + left + right - 4 * here);
    rise[at] = speed;
    next[at] = here + speed;
    left = here;
    here = right;
  }
}

export const wave: Loop = (side, [speed, ...fields]) => {
  const [squares, rise, surface] = [speed.map((x) => x * x), ...fields].map((field) => new Plane(side, field));
  function step(): void {
    surface.fillMargin(false);
    for (let row = 0; row < side; row++) waveRow(squares.cells, rise.cells, surface, surface.startOf(row), side);
    surface.swap();
  }
  return { step, last: surface.read };
};

/** A cell's nine values lie together, and are pushed to where they go. Opposite ways share their even terms. */
function fluidRow(from: Float32Array, to: Float32Array, side: number, row: number): void {
  const here = 9 * row * side;
  const up = 9 * ((row + side - 1) % side) * side;
  const below = 9 * ((row + 1) % side) * side;
  for (let col = 0; col < 9 * side; col += 9) {
    const at = here + col;
    const west = (col === 0 ? 9 * side : col) - 9;
    const east = col === 9 * side - 9 ? 0 : col + 9;
    const still = from[at],
      n = from[at + 1],
      s = from[at + 2],
      w = from[at + 3],
      e = from[at + 4];
    const nw = from[at + 5],
      ne = from[at + 6],
      sw = from[at + 7],
      se = from[at + 8];
    const mass = still + n + s + w + e + nw + ne + sw + se;
    const perMass = 1 / mass;
    const down = (sw + s + se - nw - n - ne) * perMass;
    const right = (ne + e + se - nw - w - sw) * perMass;
    const base = 1 - 1.5 * (down * down + right * right);
    const straight = mass * (1.5 / 9),
      slant = straight / 4;
    const sum = down + right,
      difference = down - right;
    const evenDown = base + 4.5 * down * down,
      evenRight = base + 4.5 * right * right;
    const evenSum = base + 4.5 * sum * sum,
      evenDifference = base + 4.5 * difference * difference;
    to[at] = 4 * straight * base - 0.5 * still;
    to[up + col + 1] = straight * (evenDown - 3 * down) - 0.5 * n;
    to[below + col + 2] = straight * (evenDown + 3 * down) - 0.5 * s;
    to[here + west + 3] = straight * (evenRight - 3 * right) - 0.5 * w;
    to[here + east + 4] = straight * (evenRight + 3 * right) - 0.5 * e;
    to[up + west + 5] = slant * (evenSum - 3 * sum) - 0.5 * nw;
    to[up + east + 6] = slant * (evenDifference - 3 * difference) - 0.5 * ne;
    to[below + west + 7] = slant * (evenDifference + 3 * difference) - 0.5 * sw;
    to[below + east + 8] = slant * (evenSum + 3 * sum) - 0.5 * se;
  }
}

export const fluid: Loop = (side, fields) => {
  let from = new Float32Array(9 * side * side).map((_, at) => fields[at % 9][Math.floor(at / 9)]);
  let to = from.slice();
  function step(): void {
    for (let row = 0; row < side; row++) fluidRow(from, to, side, row);
    [from, to] = [to, from];
  }
  return { step, last: () => fields[8].map((_, at) => from[9 * at + 8]) };
};

const RADIUS = 13;

/** Adds two mirrored rows, and then each pair of mirrored columns of that, to a row's sums. */
function addRing(
  cells: Float32Array,
  above: number,
  below: number,
  weights: Float64Array,
  pair: Float64Array,
  sums: Float64Array,
): void {
  for (let col = 0; col < pair.length; col++) pair[col] = cells[above + col] + cells[below + col];
  for (let col = 0; col < sums.length; col += 2) {
    const at = col + RADIUS;
    let first = weights[0] * pair[at];
    let second = weights[0] * pair[at + 1];
    for (let dCol = 1; dCol < weights.length; dCol++) {
      first += weights[dCol] * (pair[at - dCol] + pair[at + dCol]);
      second += weights[dCol] * (pair[at + 1 - dCol] + pair[at + 1 + dCol]);
    }
    sums[col] += first;
    sums[col + 1] += second;
  }
}

export const lenia: Loop = (side, [field]) => {
  const a = new Plane(side, field, RADIUS);
  const shell = (r: number): number => Math.exp(-(((r - 0.5) / 0.15) ** 2) / 2);
  // The middle row is added to itself, so it has half the weights.
  const weights = Array.from({ length: RADIUS + 1 }, (_, dRow) =>
    Float64Array.from(
      { length: Math.sqrt(RADIUS ** 2 - dRow ** 2) + 1 },
      (_, dCol) => shell(Math.hypot(dRow, dCol) / RADIUS) / (dRow ? 1 : 2),
    ),
  );
  const total = weights.reduce((sum, row) => row.reduce((part, weight) => part + 4 * weight, sum - 2 * row[0]), 0);
  const [pair, sums] = [new Float64Array(a.stride), new Float64Array(side)];
  function step(): void {
    const cells = a.fillMargin(true);
    for (let row = 0; row < side; row++) {
      const start = a.startOf(row);
      sums.fill(0);
      for (let dRow = 0; dRow <= RADIUS; dRow++)
        addRing(cells, start - RADIUS - dRow * a.stride, start - RADIUS + dRow * a.stride, weights[dRow], pair, sums);
      for (let col = 0; col < side; col++) {
        const misfit = (sums[col] / total - 0.15) / 0.017;
        a.next[start + col] = Math.min(
          1,
          Math.max(0, cells[start + col] + 0.2 * Math.exp((-misfit * misfit) / 2) - 0.1),
        );
      }
    }
    a.swap();
  }
  return { step, last: a.read };
};

/** Bytes, only the cells whose turn it is, a table in place of `exp`, and xorshift. */
export const ising: Loop = (side, [field]) => {
  const spins = Int8Array.from(field);
  const limits = Int32Array.from({ length: 9 }, (_, index) => Math.min(1, Math.exp(-(index - 4))) * 2 ** 30);
  const state = Int32Array.of(1);
  let generation = 0;
  function sweep(row: number, first: number): void {
    const [here, up, below] = [row * side, ((row + side - 1) % side) * side, ((row + 1) % side) * side];
    let x = state[0];
    for (let col = first, left = spins[here + ((col + side - 1) % side)]; col < side; col += 2) {
      const spin = spins[here + col];
      const right = spins[col + 1 === side ? here : here + col + 1];
      x ^= x << 13;
      x ^= x >>> 17;
      x ^= x << 5;
      if (x >>> 2 < limits[4 + spin * (left + right + spins[up + col] + spins[below + col])]) spins[here + col] = -spin;
      left = right;
    }
    state[0] = x;
  }
  function step(): void {
    for (let row = 0; row < side; row++) sweep(row, (row + generation) & 1);
    generation++;
  }
  return { step, last: () => Float32Array.from(spins) };
};
