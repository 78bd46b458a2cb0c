import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, it } from "vitest";
import { flowerField, life } from "../../src";
import { asUtf8, unpacked } from "../../src/cli/io/decode";
import { readBoard } from "../../src/files";
import { concatBytes, utf8Of } from "../../src/text/encoding";
import { errorOf, same } from "../support/boards";
import { latin1 } from "../support/files";

const EDGE_UNITS = [0, 0x41, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfeff, 0xffff];
const strings = fc
  .array(fc.oneof(fc.constantFrom(...EDGE_UNITS), fc.nat(0xffff)))
  .map((units) => `a${String.fromCharCode(...units)}`);

async function streamed(file, size) {
  async function* parts() {
    for (let at = 0; at < file.length; at += size) yield file.subarray(at, at + size);
  }
  const converted = [];
  for await (const part of asUtf8(unpacked(parts()))) converted.push(part);
  return concatBytes(converted);
}

it.each(["utf-8", "utf-16le", "utf-16be"])(
  "converts %s as TextDecoder does, whole or cut or packed",
  async (encoding) => {
    const convert = async (text, size, oddByte) => {
      const units = Buffer.from(`\ufeff${text}`, encoding === "utf-8" ? "utf8" : "utf16le");
      const file = concatBytes([encoding === "utf-16be" ? units.swap16() : units, new Uint8Array(oddByte)]);
      const expected = new TextEncoder().encode(new TextDecoder(encoding).decode(file));
      same(utf8Of(file), expected);
      same(await streamed(size === 9 ? gzipSync(file) : file, size), expected);
    };
    await fc.assert(fc.asyncProperty(strings, fc.integer({ min: 1, max: 9 }), fc.nat(1), convert), { numRuns: 1000 });
    await convert(`a${"🌸".repeat(600_000)}`, 2 ** 18 + 1, 0);
  },
);

it.each([
  [() => flowerField.parse(latin1("*.\n.\xb7")), 2, 2],
  [() => readBoard(latin1("#.\n.\xdb")), 2, 2],
  [() => life.parse(latin1("x = 1, y = 1\n\xf6!")), 2, 1],
])("says to save as UTF-8 where a cell is not: %#", (call, line, column) => {
  expect(errorOf(call)).toMatchObject({
    code: "PARSE",
    line,
    column,
    message: expect.stringMatching(/save .* as UTF-8/),
  });
});

it("passes over such bytes in a title or comment, and takes U+FFFD itself as a cell", () => {
  const boards = [
    flowerField.parse(latin1("Gr\xfcn\n1 2\n*.")),
    readBoard(latin1("H\xf6he\n2 3\n#..\n...")).board,
    readBoard(latin1("# H\xf6he\n1,2")).board,
    life.parse(latin1("#O G\xf6del\nx = 2, y = 1\n2o!")).board,
    readBoard("\ufffd.").board,
  ];
  expect(boards.map(({ cells }) => [...cells])).toEqual([
    [9, 0],
    [35, 46, 46, 46, 46, 46],
    [1, 2],
    [1, 1],
    [128, 46],
  ]);
});
