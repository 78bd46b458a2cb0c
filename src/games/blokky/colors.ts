import { EMPTY } from "../../board/types";
import { type ByteTable, byteTable } from "../../operations/translate/byte-table";
import type { Alphabet } from "../../text/alphabet";
import { MAX_COLORS } from "./rules";

/** The colours of one text: numbers keep their value, or letters are numbered as they appear. */
export class Colors implements Alphabet {
  private readonly cells: Map<string, number> = new Map([
    ["", EMPTY],
    [".", EMPTY],
    ["-1", EMPTY],
  ]);
  private kind: "number" | "letter" | undefined;
  private letters: number = 0;
  private cachedTable: ByteTable | undefined;

  table(): ByteTable {
    this.cachedTable ??= byteTable((code) => this.cells.get(String.fromCharCode(code)));
    return this.cachedTable;
  }

  admit(token: string): number | undefined {
    const known = this.cells.get(token);
    if (known !== undefined) return known;
    if (this.kind !== "letter" && /^\d{1,3}$/.test(token) && Number(token) < MAX_COLORS) {
      this.kind = "number";
      this.cells.set(token, Number(token));
    } else if (this.kind !== "number" && /^[a-z]$/i.test(token)) {
      this.kind = "letter";
      this.cells.set(token.toLowerCase(), this.letters).set(token.toUpperCase(), this.letters++);
    } else {
      return undefined;
    }
    this.cachedTable = undefined;
    return this.cells.get(token);
  }

  expected(): string {
    const number = `a number from 0 to ${MAX_COLORS - 1}`;
    if (this.kind === undefined) return `${number}, one letter, or "." for an empty cell`;
    return `${this.kind === "number" ? number : "one letter"} or "." like the cells before it (letters and numbers do not mix)`;
  }
}
