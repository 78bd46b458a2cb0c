// Whole-board jobs in plain JavaScript, with their arrays made beforehand.
import type { Board } from "../../dist/index.js";
import { type Contender, returning } from "../contender";

export function combineByTable(a: Board, b: Board, combination: (x: number, y: number) => number): Contender {
  const table = Int8Array.from({ length: 1 << 16 }, (_, pair) => combination((pair << 16) >> 24, (pair << 24) >> 24));
  const [first, second] = [a, b].map(({ cells }) => new Uint8Array(cells.buffer));
  const out = new Int8Array(first.length);
  return returning(() => {
    for (let index = 0; index < out.length; index++) out[index] = table[(first[index] << 8) | second[index]];
    return out;
  });
}

/** Running counts of the 1s down each column, and of the columns that have any along each row. */
export function dilateBySums({ rows, cols, cells }: Board, radius: number): Contender {
  const out = new Int8Array(cells.length);
  const sums = new Int32Array(cols + 2 * radius + 1);
  return returning(() => {
    sums.fill(0);
    for (let row = -radius; row < rows; row++) {
      if (row + radius < rows)
        for (let col = 0, at = (row + radius) * cols; col < cols; col++) sums[col + radius + 1] += cells[at + col];
      if (row > radius)
        for (let col = 0, at = (row - radius - 1) * cols; col < cols; col++) sums[col + radius + 1] -= cells[at + col];
      if (row < 0) continue;
      let total = 0;
      for (let col = 0; col <= 2 * radius; col++) total += sums[col];
      for (let col = 0, at = row * cols; col < cols; col++) {
        total += sums[col + 2 * radius + 1] - sums[col];
        out[at + col] = +(total > 0);
      }
    }
    return out;
  });
}

/** The distance to the nearest 0: two sweeps of the columns, and then each row's lower envelope. */
export function envelopeDistances({ rows, cols, cells }: Board): Contender {
  const out = new Float32Array(cells.length);
  const steps = new Uint16Array(cells.length + cols);
  const [columns, values, starts] = [new Int32Array(cols), new Int32Array(cols), new Float64Array(cols + 1)];
  const far = rows + cols;
  return returning(() => {
    steps.fill(far, cells.length);
    for (let index = cells.length - 1; index >= 0; index--) steps[index] = (steps[index + cols] + 1) & -cells[index];
    for (let index = cols; index < cells.length; index++)
      steps[index] = Math.min(steps[index], steps[index - cols] + 1);
    for (let first = 0; first < cells.length; first += cols) {
      let top = -1;
      for (let col = 0; col < cols; col++) {
        const height = steps[first + col];
        if (height >= far) continue;
        const value = height * height + col * col;
        let start = -1;
        while (top >= 0) {
          start = (value - values[top]) / (2 * (col - columns[top]));
          if (start > starts[top]) break;
          top--;
        }
        columns[++top] = col;
        values[top] = value;
        starts[top] = top > 0 ? start : -1;
      }
      starts[top + 1] = Infinity;
      for (let col = 0, at = 0; col < cols; col++) {
        while (starts[at + 1] < col) at++;
        out[first + col] = Math.sqrt(values[at] + col * (col - 2 * columns[at]));
      }
    }
    return out;
  });
}
