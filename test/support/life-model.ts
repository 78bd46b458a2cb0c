// Life on a map of cells, sharing no code with the library.

/** A rule as lists of counts, with its name. */
export function ruleFrom(births, survivals, states = 2, four = false) {
  const name =
    states === 2 ? `B${births.join("")}/S${survivals.join("")}` : `${survivals.join("")}/${births.join("")}/${states}`;
  return { births, survivals, states, four, name: name + (four ? "V" : "") };
}

export const CONWAY = ruleFrom([3], [2, 3]);

export function randomRule(random, { allowsB0 = true } = {}) {
  const four = random(5) === 0;
  const counts = (first) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((n) => n >= first && n <= (four ? 4 : 8) && random(5) < 2);
  const states = random(3) === 0 ? [3, 4, 5, 8, 9, 30, 127][random(7)] : 2;
  return ruleFrom(counts(allowsB0 && random(3) === 0 ? 0 : 1), counts(0), states, four);
}

/** The board after some generations. For the endless plane, pad it first. */
export function modelStep({ rows, cols, cells }, generations, { births, survivals, states, four }, edges) {
  const wide = cols + 2;
  const alive = new Uint8Array((rows + 2) * wide);
  const [born, kept] = [births, survivals].map((list) => Uint8Array.from({ length: 9 }, (_, n) => list.includes(n)));
  const next = Int8Array.from(cells);
  for (let generation = 0; generation < generations; generation++) {
    for (let y = -1; y <= rows; y++) {
      for (let x = -1; x <= cols; x++) {
        const inside = y >= 0 && y < rows && x >= 0 && x < cols;
        const state = inside
          ? next[y * cols + x]
          : edges === "wrap"
            ? next[((y + rows) % rows) * cols + ((x + cols) % cols)]
            : Number(edges === "alive");
        alive[(y + 1) * wide + x + 1] = state === 1 ? 1 : 0;
      }
    }
    for (let y = 0; y < rows; y++) {
      for (let x = 0, at = (y + 1) * wide + 1; x < cols; x++, at++) {
        let n = alive[at - 1] + alive[at + 1] + alive[at - wide] + alive[at + wide];
        if (!four) n += alive[at - wide - 1] + alive[at - wide + 1] + alive[at + wide - 1] + alive[at + wide + 1];
        const state = next[y * cols + x];
        next[y * cols + x] = state === 0 ? born[n] : state === 1 && kept[n] ? 1 : state + 1 === states ? 0 : state + 1;
      }
    }
  }
  return { rows, cols, cells: next };
}

/** The board with `margin` dead cells on every side. */
export function padded({ rows, cols, cells }, margin) {
  const wide = cols + 2 * margin;
  const larger = new Int8Array((rows + 2 * margin) * wide);
  for (let y = 0; y < rows; y++) larger.set(cells.subarray(y * cols, (y + 1) * cols), (y + margin) * wide + margin);
  return { rows: rows + 2 * margin, cols: wide, cells: larger };
}

/** Where two boards first differ, in words: a failing `toEqual` on large ones takes minutes. */
export function differenceOf(found, expected) {
  if (found.rows !== expected.rows || found.cols !== expected.cols)
    return `${found.rows}×${found.cols}, not ${expected.rows}×${expected.cols}`;
  const at = found.cells.findIndex((cell, index) => cell !== expected.cells[index]);
  return at < 0
    ? ""
    : `(${Math.floor(at / found.cols)}, ${at % found.cols}) is ${found.cells[at]}, not ${expected.cells[at]}`;
}

/** The population and bounds of a board whose first cell lies at (origin, origin). */
export function censusOf({ cols, cells }, origin = 0) {
  let [population, top, left, bottom, right] = [0, Infinity, Infinity, -Infinity, -Infinity];
  for (let index = 0; index < cells.length; index++) {
    if (cells[index] === 0) continue;
    const [y, x] = [Math.floor(index / cols) + origin, (index % cols) + origin];
    [population, top, left, bottom, right] = [
      population + 1,
      Math.min(top, y),
      Math.min(left, x),
      y,
      Math.max(right, x),
    ];
  }
  return { population, bounds: population ? { top, left, bottom, right } : null };
}
