import fc from "fast-check";
import { expect, it } from "vitest";
import { readBoard } from "../../src/files";
import { TAKE_ROWS } from "../../src/files/csv/rows";
import { randomFrom, same } from "../support/boards";
import { plainRuntime, VARIANTS } from "../support/engines";

const FIELDS = [
  "0",
  "7",
  "42",
  "007",
  "127",
  "128",
  "199",
  "200",
  "255",
  "256",
  "299",
  "300",
  "1000",
  "0012",
  "-1",
  "-0",
  "-99",
  "-100",
  "-",
  "",
  "1-2",
  "--1",
  "1.0",
  " 3",
  "+1",
  ":",
  "/",
  "\r",
  "\n",
];

function take(runtime, text, separator, range, rows, cols) {
  const cells = new Int8Array(rows * cols);
  const taken = runtime.run(TAKE_ROWS, Buffer.from(text), separator.charCodeAt(0), range, { rows, cols, cells });
  return { ...taken, cells: cells.subarray(0, taken.rows * cols) };
}

it("takes plain rows, and stops before any other", () => {
  for (const { runtime } of [...VARIANTS, { runtime: plainRuntime }])
    same(take(runtime, "1;-20\r\n127;0\n128;0\n", ";", { least: -128, most: 127 }, 9, 2), {
      rows: 2,
      bytes: 13,
      cells: Int8Array.of(1, -20, 127, 0),
    });
});

it("agrees with its plain twin around every kind of field", () => {
  fc.assert(
    fc.property(fc.noBias(fc.nat()), (seed) => {
      const random = randomFrom(seed);
      const [rows, cols, separator] = [1 + random(40), 1 + random(random(2) ? 4 : 40), ",;\t "[random(4)]];
      const range = [
        { least: 0, most: 127 },
        { least: 0, most: 255 },
        { least: -128, most: 127 },
      ][random(3)];
      const field = () =>
        random(rows * cols) < 2
          ? FIELDS[random(FIELDS.length)]
          : `${Math.max(range.least, -99) + random(range.most + 1)}`.slice(0, 2 + random(2));
      const text = Array.from(
        { length: rows },
        () => Array.from({ length: cols - (random(99) === 0) }, field).join(separator) + (random(3) ? "\n" : "\r\n"),
      ).join("");
      const args = [text.slice(0, text.length - random(3)), separator, range, 1 + random(2 * rows), cols];
      for (const { runtime } of VARIANTS) same(take(runtime, ...args), take(plainRuntime, ...args));
    }),
    { numRuns: 3000 },
  );
});

it("reads a long table whose odd rows come among plain ones", () => {
  const values = Array.from({ length: 30_000 }, (_, index) => (index * index) % 251);
  const text = values
    .map((value, index) => `${value}${index % 997 === 5 ? ".0" : ""}${index % 3 === 2 ? "\n" : ","}`)
    .join("");
  same(readBoard(text, { onNote() {} }).board, { rows: 10_000, cols: 3, cells: Uint8Array.from(values) });
  expect(() => readBoard(`${text}1,-1,1\n`)).toThrow(/line 10001, column 3: found "-1"/);
});
