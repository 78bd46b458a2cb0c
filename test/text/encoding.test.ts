import fc from "fast-check";
import { expect, it } from "vitest";
import { concatBytes, Utf8Converter } from "../../src/text/encoding";
import { decodeUtf8, encodeUtf8 } from "../../src/text/utf8";
import { same } from "../support/boards";

const EDGE_UNITS = [0, 0x41, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfeff, 0xffff];
const EDGE_BYTES = [0x41, 0x80, 0x8f, 0x90, 0x9f, 0xa0, 0xbf, 0xc1, 0xc2, 0xdf, 0xe0, 0xed, 0xef, 0xf0, 0xf4, 0xf5];
const strings = fc
  .array(fc.oneof(fc.constantFrom(...EDGE_UNITS), fc.nat(0xffff)))
  .map((units) => String.fromCharCode(...units));
const RUNS = { numRuns: 3000 };

it("encodes UTF-8 as TextEncoder does", () => {
  fc.assert(
    fc.property(strings, (text) => same(encodeUtf8(text), new TextEncoder().encode(text))),
    RUNS,
  );
});

it("decodes any bytes as TextDecoder does", () => {
  const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  const files = fc.array(fc.oneof(fc.constantFrom(...EDGE_BYTES), fc.nat(255))).map((bytes) => Uint8Array.from(bytes));
  fc.assert(
    fc.property(files, (bytes) => same(decodeUtf8(bytes), decoder.decode(bytes))),
    RUNS,
  );
  const long = "a·🌸".repeat(100_000);
  expect(decodeUtf8(encodeUtf8(long)) === long).toBe(true);
});

it.each(["utf-16le", "utf-16be"])("converts %s as TextDecoder does, however it is cut", (encoding) => {
  const convert = (text, size, oddByte) => {
    const units = Buffer.from(`\ufeff${text}`, "utf16le");
    const file = concatBytes([encoding === "utf-16be" ? units.swap16() : units, new Uint8Array(oddByte)]);
    const converter = new Utf8Converter();
    const parts = [];
    for (let at = 0; at <= file.length; at += size) {
      parts.push(...converter.convert(file.subarray(at, at + size), at + size > file.length));
    }
    same(concatBytes(parts), new TextEncoder().encode(new TextDecoder(encoding).decode(file)));
  };
  fc.assert(
    fc.property(
      strings.map((text) => `a${text}`),
      fc.integer({ min: 1, max: 9 }),
      fc.nat(1),
      convert,
    ),
    RUNS,
  );
  convert(`a${"🌸".repeat(600_000)}`, 2 ** 22, 0);
});
