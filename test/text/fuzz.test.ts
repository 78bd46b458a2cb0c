import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Colors } from "../../src/games/blokky/colors";
import { BOMBERMAN_FORMAT } from "../../src/games/bomberman/text";
import { gardenFormat, PLAIN_GROUND } from "../../src/games/flower-field/text";
import { utf8Of } from "../../src/text/encoding";
import { MAP_FORMAT } from "../../src/text/map";
import { GridReader } from "../../src/text/reader";
import { areSpacesStray } from "../../src/text/stray-spaces";
import { outcomeOf, same } from "../support/boards";
import { onRuntime, plainRuntime, reference, VARIANTS } from "../support/engines";

const STRAYS = [
  "\n",
  "\r",
  "\r\n",
  " ",
  "\t",
  ",",
  ";",
  '"',
  "·",
  "é",
  "🌸",
  "\ufeff",
  "\0",
  "-1",
  "7",
  "x",
  "Title\n",
  "2 2\n",
  "2 2 2\n",
];

/** Mostly sound boards, with a few strays, in each encoding; or plain noise. */
function files(characters, header) {
  const sound = fc
    .record({
      rows: fc.nat(12),
      cols: fc.oneof(fc.nat(5), fc.nat(90)),
      cells: fc.array(fc.constantFrom(...characters), { minLength: 1 }),
      ending: fc.constantFrom("\n", "\r\n", "\r"),
      hasHeader: fc.boolean(),
      strays: fc.array(fc.tuple(fc.nat(), fc.constantFrom(...STRAYS), fc.nat(2)), { maxLength: 2 }),
      encoding: fc.constantFrom("utf8", "utf8", "utf16le", "latin1"),
    })
    .map(({ rows, cols, cells, ending, hasHeader, strays, encoding }) => {
      const row = (y) => Array.from({ length: cols }, (_, x) => cells[(y * cols + x) % cells.length]).join("") + ending;
      let text =
        (hasHeader ? header(rows, cols) + ending : "") + Array.from({ length: rows }, (_, y) => row(y)).join("");
      for (const [place, stray, cut] of strays) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + stray + text.slice(at + cut);
      }
      return Buffer.from(encoding === "utf16le" ? `\ufeff${text}` : text, encoding);
    });
  const noise = fc.array(fc.constantFrom(...STRAYS, ...characters)).map((parts) => Buffer.from(parts.join("")));
  return fc.oneof({ arbitrary: sound, weight: 6 }, noise, fc.uint8Array());
}

/** Feeds chunks through one reused buffer, and pauses after every row, as the command line may. */
function readInChunks(format, file, sizes, cols) {
  const bytes = utf8Of(file);
  const trims = format.space !== undefined && cols === undefined && areSpacesStray(bytes, true, format !== MAP_FORMAT);
  const reader = new GridReader(format, { cols, trims });
  const reused = new Uint8Array(bytes.length);
  for (let at = 0, turn = 0, isLast = false; !isLast; turn++) {
    const chunk = bytes.subarray(at, at + sizes[turn % sizes.length]);
    at += chunk.length;
    isLast = chunk.length === 0;
    reused.fill(33).set(chunk);
    reader.lines.feed(reused.subarray(0, chunk.length), isLast);
    for (let rows = 0; reader.read((buffer) => buffer.rows > rows); ) rows = reader.buffer.rows;
  }
  return reader.buffer.toBoard();
}

const chunkSizes = fc.array(fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 400 })), {
  minLength: 1,
});
const widths = fc.option(fc.nat(95), { nil: undefined, freq: 2 });

describe.each([
  [
    "Bomberman",
    files(".Oo", (r, c) => `${r} ${c} 3`),
    fc.constant(undefined),
    () => BOMBERMAN_FORMAT,
    (g, text) => g.bomberman.parse(text).board,
  ],
  [
    "a garden",
    files("* .·", (r, c) => `${r} ${c}`),
    widths,
    () => gardenFormat(PLAIN_GROUND),
    (g, text, cols) => g.flowerField.parse(text, { cols }),
  ],
  ["a map", files("#. a1", () => ""), widths, () => MAP_FORMAT, (g, text, cols) => g.parseGrid(text, { cols })],
])("%s", (_, texts, cols, format, parse) => {
  it("gives one board or one GridError, on any engine and however it is cut", () => {
    const outcomes = { boards: 0, errors: 0 };
    fc.assert(
      fc.property(texts, cols, chunkSizes, (bytes, width, sizes) => {
        const expected = outcomeOf(() => parse(reference, bytes, width));
        outcomes[expected.code ? "errors" : "boards"]++;
        for (const runtime of [plainRuntime, VARIANTS[0].runtime, VARIANTS[1].runtime]) {
          same(
            outcomeOf(() => onRuntime(runtime, () => readInChunks(format(), bytes, sizes, width))),
            expected,
          );
        }
      }),
      { numRuns: 1500 },
    );
    expect(Math.min(outcomes.boards, outcomes.errors)).toBeGreaterThan(200);
  });
});

describe("Blokky", () => {
  const header = (rows, cols) => `${rows} ${cols}`;
  const texts = fc.oneof(
    ...["012.", "rgbRG.", ["1,", "10,", ",", "-1,"], ["a ", "b\t"]].map((cells) => files(cells, header)),
  );

  it("gives one board or one GridError on any engine", () => {
    fc.assert(
      fc.property(texts, fc.constantFrom(undefined, true, false), (bytes, hasHeader) => {
        const expected = outcomeOf(() => reference.blokky.parse(bytes, { header: hasHeader }));
        for (const { engine } of VARIANTS)
          same(
            outcomeOf(() => engine.blokky.parse(bytes, { header: hasHeader })),
            expected,
          );
      }),
      { numRuns: 1500 },
    );
  });

  it("numbers letters alike however the text is cut", () => {
    fc.assert(
      fc.property(texts, chunkSizes, (bytes, sizes) => {
        const read = (cuts) =>
          outcomeOf(() => onRuntime(VARIANTS[0].runtime, () => readInChunks({ alphabet: new Colors() }, bytes, cuts)));
        same(read(sizes), read([bytes.length]));
      }),
    );
  });
});
