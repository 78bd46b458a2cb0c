// MAP rules: a bit for each way that a cell and its neighbours can be, in base 64.
import { ALIVE } from "../../rules/rule";
import { checkedStates, generations } from "./generations";
import type { Family } from "./types";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** By the number of digits: the cells of the 3×3 that count, in reading order. The first is an index's highest bit. */
const CELLS: Readonly<Record<number, string>> = { 86: "012345678", 22: "0134578", 6: "13457" };

/** Where no number of states follows, Golly reads the six neighbours from the bottom row up. */
const TURNED_HEXAGON = "7834501";

export const map: Family = (text, fail) => {
  if (!/^MAP/i.test(text)) return undefined;
  const [, digits, count] =
    /^...([\dA-Za-z+/]{86}|[\dA-Za-z+/]{22}|[\dA-Za-z+/]{6})(?:==)?(?:\/(\d+))?$/.exec(text) ?? [];
  if (!digits) throw fail("should have 86, 22 or 6 digits of base 64 after MAP");
  const states = checkedStates(Number(count ?? 2), fail);
  const around = digits.length === 6 ? 4 : digits.length === 22 ? "hex" : 8;
  const isTurned = around === "hex" && count === undefined;
  const offsets = Array.from(isTurned ? TURNED_HEXAGON : CELLS[digits.length], (cell) => [
    Math.floor(Number(cell) / 3) - 1,
    (Number(cell) % 3) - 1,
  ]);
  const withStates = (count: number): string =>
    `MAP${digits}${count === 2 && (isTurned || around !== "hex") ? "" : `/${count}`}`;
  return {
    name: withStates(states),
    states,
    withStates,
    around,
    next: generations(states, (cell) => {
      const index = offsets.reduce((bits, offset) => 2 * bits + cell.count(ALIVE, [offset]), 0);
      return (DIGITS.indexOf(digits[Math.floor(index / 6)]) >> (5 - (index % 6))) & 1;
    }),
  };
};
