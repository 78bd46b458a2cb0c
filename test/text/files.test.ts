import { describe, expect, it } from "vitest";
import { asDigits, digits, errorOf } from "../support/boards";
import { ENGINES } from "../support/engines";

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const SAVED_AS = {
  "with no final newline": (text) => text,
  "with a final newline": (text) => `${text}\n`,
  "with CRLF": (text) => `${text}\n`.replaceAll("\n", "\r\n"),
  "with CR": (text) => `${text}\n`.replaceAll("\n", "\r"),
  "with mixed endings": (text) => text.replace("\n", "\r\n").replace(/\n(?=.*$)/, "\r"),
  "with empty lines around": (text) => `${"\r\n".repeat(300)}${text}\n\n\n`,
  "with a BOM": (text) => `\ufeff${text}`,
  "as UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "as UTF-16LE": (text) => utf16(text.replaceAll("\n", "\r\n")),
  "as UTF-16BE": (text) => utf16(text).swap16(),
  "in shared memory": (text) => {
    const bytes = new Uint8Array(new SharedArrayBuffer(text.length * 2 + 3)).subarray(1);
    bytes.set(utf16(text));
    return bytes;
  },
};

describe.each(ENGINES)("text on $name", ({ engine }) => {
  const bombs = (text) => engine.bomberman.parse(text).board;
  const { parse: garden } = engine.flowerField;
  const { parseGrid: map } = engine;

  it.each(Object.entries(SAVED_AS))("is read %s", (_, save) => {
    expect(engine.bomberman.parse(save("3 2 9\nO.\n.o\n.."))).toEqual({ board: digits("3./.3/.."), seconds: 9 });
    expect(garden(save("*· \n. *\n   "))).toEqual(digits("900/009/000"));
    expect(garden(save("*· \n.* \n.. "))).toEqual(digits("90/09/00"));
    expect(engine.formatGrid(map(save("10 \n01\n11")))).toBe("10\n01\n11");
    expect(garden(save("2 2\n*\n *"))).toEqual(digits("90/09"));
    expect(engine.formatGrid(map(save("1 2\n#.#\n a ")))).toBe("1 2\n#.#\n a ");
    expect(engine.blokky.parse(save("3 2 2\nRg\nGr\n.r"))).toEqual(digits("01/10/.0"));
    expect(engine.blokky.parse(save("0;1\n2;3\n4;5"))).toEqual(digits("01/23/45"));
  });

  it("is 0×0 when empty", () => {
    for (const text of ["", "\n\r\n", "\ufeff", utf16(""), new Uint8Array(0)]) {
      for (const parse of [bombs, garden, map, engine.blokky.parse])
        expect(parse(text)).toEqual(engine.createBoard(0, 0));
    }
  });

  it("gives cells a buffer of exactly their size", () => {
    for (const text of ["O.\n.O\nOO\n\n\n\n\n", "O.   \n.O\nOO\nOO\nOO"]) {
      expect(bombs(text).cells.buffer.byteLength).toBe(bombs(text).cells.length);
    }
  });

  it("ignores empty lines between Bomberman rows, and spaces around them", () => {
    expect(asDigits(bombs("  2  2\t1 \n\n O.\t\n   \n.O  "))).toBe("3./.3");
  });

  it("skips a title above a header", () => {
    expect(asDigits(bombs("Round 2\n\nby Zoë\n1 2 3\nO."))).toBe("3.");
    expect(asDigits(bombs("💣\n───\n1 2 3\nO."))).toBe("3.");
    expect(asDigits(garden("*****\nRoses\n*****\n1 2\n*"))).toBe("90");
    expect(errorOf(() => garden("***\n1 3\n*"))).toMatchObject({ line: 2, column: 1 });
    expect(asDigits(garden("庭\n  \n1 2\n*"))).toBe("90");
  });

  it("pads short rows, and counts empty lines, once the width is known", () => {
    expect(asDigits(garden("\n*\n\n", { cols: 2 }))).toBe("00/90/00");
    expect(asDigits(garden("\n3 2\n\n*\n\n\n\n"))).toBe("00/90/00");
    expect(engine.formatGrid(map("ab\n\nc", { cols: 3 }))).toBe("ab \n   \nc  ");
    expect(garden("2 700000\n*\n\n").cells.lastIndexOf(9)).toBe(0);
  });

  it("takes a header's word for a board with no cells", () => {
    expect([bombs("3 0 1"), garden("0 4")]).toEqual([engine.createBoard(3, 0), engine.createBoard(0, 4)]);
  });

  it.each([
    [bombs, "O.\n\n  .x", 3, 4, /found "x", expected "\.", "O" or a timer from 1 to 9$/],
    [bombs, "O.\nO. O", 2, 3, /found a space/],
    [bombs, "O.\nO..", 2, undefined, /found 3 cells, expected 2 cells as on line 1$/],
    [bombs, "My board\nO.", 1, 1, /line 1 \("My board"\) is a title.*header "rows cols seconds"/],
    [bombs, "1 2\nO.", 1, 2, /is the header, write it as "rows cols seconds"/],
    [bombs, "1 2 -3\nO.", 1, 2, /whole numbers/],
    [bombs, "1 2 9007199254740992\nO.", 1, undefined, /past the limit/],
    [bombs, "1 3 3\nO.", 2, undefined, /expected 3 cells as the header on line 1 says/],
    [bombs, "1 2 3\nO.\nO.", 3, undefined, /more than the 1 row/],
    [bombs, "3 2 3\nO.\nO.\n", 4, undefined, /ends after 2 rows.*says 3/],
    [bombs, "O.\n1 2 3\nO.", 2, 2, /found a space/],
    [bombs, Buffer.from("O.\n", "utf16le"), 1, 2, /UTF-16 without a byte-order mark/],
    [bombs, "O\x1b[2J", 1, 2, /^[ -~]*$/],
    [garden, "*  \n*\n", 2, undefined, /found 1 cell, expected 3.*the width as cols$/],
    [garden, "*\n* *\n", 2, undefined, /the width as cols$/],
    [garden, "*\n\n*", 2, undefined, /an empty line.*the width as cols$/],
    [garden, "··🌸", 1, 3, /"🌸" \(U\+1F338\)/],
    [garden, "*\u00a0", 1, 2, /U\+00A0/],
    [garden, "Roses\n*    ", 1, 1, /title/],
    [(text) => garden(text, { cols: 2 }), "* *", 1, undefined, /as cols says/],
    [(text) => garden(text, { cols: 2 }), "1 3\n*", 1, undefined, /header says 3 columns, but cols is 2/],
    [map, "ab\ncé", 2, 2, /expected an ASCII character/],
    [map, "The cave\n###", 2, undefined, /"The cave"\) is a title/],
    [map, "1 4\n####", 2, undefined, /is a header, remove it/],
  ])("names the fault in case %#", (parse, text, line, column, message) => {
    const error = errorOf(() => parse(text));
    expect([error.code, error.line, error.column]).toEqual(["PARSE", line, column]);
    expect(error.message).toMatch(message);
  });

  it("finds one bad character anywhere in a large clean text", () => {
    for (const [line, column] of [
      [2, 1],
      [700, 200],
      [1000, 77],
    ]) {
      const text = Buffer.from(`${"O.".repeat(100)}\r\n`.repeat(1000));
      text[(line - 1) * 202 + column - 1] = 0x30;
      expect(errorOf(() => bombs(text))).toMatchObject({ line, column });
    }
  });
});
