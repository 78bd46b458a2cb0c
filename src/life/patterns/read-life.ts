// Alan Hensel's formats. Life 1.05 has blocks of rows, each after its place; Life 1.06 has the place of each cell.

import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { ALIVE, planesOf } from "../../rules/rule";
import { blankTree } from "../../simulation/tree/tree";
import { isSpace, linesOf } from "../../text/lines";
import { CONWAY_NAME, refuseArgument } from "../rules/spelling";
import { type Drawing, drawRun } from "./drawing";
import { checkRoomy, type RuleFinder, type RuleOnGrid, readRuleOnGrid } from "./grid";
import { peek, strayCharacter } from "./lines";
import { ruleIn } from "./rle-header";
import { DOT, STAR } from "./symbols";

function placeIn(text: string, line: number): [row: number, col: number] {
  const [, col, row] = /^([-+]?\d+)\s+([-+]?\d+)$/.exec(text) ?? [];
  if (col) return [Number(row), Number(col)];
  throw new GridError("PARSE", `found ${describe(text)}, expected a column and a row, such as "-1 2"`, { line });
}

export function readLife(bytes: Uint8Array, find: RuleFinder): Drawing {
  let setting: RuleOnGrid = { rule: find(CONWAY_NAME, refuseArgument) };
  const tree = blankTree(1);
  let [row, left] = [0, 0];
  for (const line of linesOf(bytes)) {
    const [text, { number }] = [peek(line), line];
    if (/^#R\b/.test(text)) setting = readRuleOnGrid(ruleIn(text.slice(2).trim()), number, find);
    else if (text.startsWith("#N")) setting = readRuleOnGrid(CONWAY_NAME, number, find);
    else if (/^#P(\s|[-+]?\d)/.test(text)) [row, left] = placeIn(text.slice(2).trim(), number);
    else if (/^[-+\d]/.test(text)) drawRun({ tree }, ...placeIn(text, number), 1, ALIVE, number);
    else if (/^[^#]/.test(text)) {
      const length = line.bytes.findLastIndex((byte) => !isSpace(byte)) + 1;
      for (let at = 0; at < length; at++) {
        if (line.bytes[at] === STAR) drawRun({ tree }, row, left + at, 1, ALIVE, number);
        else if (line.bytes[at] !== DOT) throw strayCharacter(line, at, '"." for a dead cell or "*" for a live one');
      }
      row++;
    }
  }
  checkRoomy(setting);
  return { ...setting, tree: tree.replanted(planesOf(setting.rule)) };
}
