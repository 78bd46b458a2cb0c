import fc from "fast-check";
import { it } from "vitest";
import { concatBytes, Utf8Converter } from "../../src/text/encoding";
import { same } from "../support/boards";

const EDGE_UNITS = [0, 0x41, 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfeff, 0xffff];
const strings = fc
  .array(fc.oneof(fc.constantFrom(...EDGE_UNITS), fc.nat(0xffff)))
  .map((units) => String.fromCharCode(...units));
const RUNS = { numRuns: 3000 };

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
