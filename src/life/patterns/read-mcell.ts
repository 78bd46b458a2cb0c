// Mirek Wójtowicz's MCell files, as Golly reads them.

import { type Bounds, heightOf, include, widthOf } from "../../board/types";
import { describe } from "../../errors/describe";
import { GridError } from "../../errors/grid-error";
import { ALIVE, planesOf } from "../../rules/rule";
import { blankTree } from "../../simulation/tree/tree";
import { isSpace, type Line, linesOf } from "../../text/lines";
import { type Drawing, drawRun } from "./drawing";
import { checkRoomy, firstPlaceOf, type Grid, type RuleFinder, readRuleOnGrid } from "./grid";
import { peek, strayCharacter } from "./lines";
import { ruleIn } from "./rle-header";
import { CAPITAL_A, DOT, END_OF_ROW, LETTERS_IN_A_PREFIX, type RunVisitor, ZERO } from "./symbols";

/** The games whose `#RULE` is spelt as Golly's rules are. */
const GAMES = /^(Life|Generations|Larger than Life|)$/i;
const [CAPITAL_L, SMALL_A] = [76, 97];

/** As RLE's, but "a" to "j" are the prefixes. */
function readRuns(lines: readonly Line[], visit: RunVisitor): void {
  let [row, col, count] = [0, 0, 0];
  for (const line of lines) {
    const { bytes } = line;
    for (let at = bytes.indexOf(CAPITAL_L) + 1; at < bytes.length; at++) {
      const byte = bytes[at];
      if (byte >= ZERO && byte <= ZERO + 9) count = 10 * count + byte - ZERO;
      else if (byte === END_OF_ROW) [row, col, count] = [row + (count || 1), 0, 0];
      else if (!isSpace(byte)) {
        const prefix = byte >= SMALL_A && byte < SMALL_A + 10 ? bytes[at++] - SMALL_A + 1 : 0;
        const letter = bytes[at] - CAPITAL_A;
        if (letter >= 0 && letter < LETTERS_IN_A_PREFIX) {
          visit(row, col, count || 1, LETTERS_IN_A_PREFIX * prefix + letter + 1, line.number);
        } else if (byte !== DOT)
          throw strayCharacter(line, at - Math.sign(prefix), 'a count, ".", a state from "A" or "$"');
        [col, count] = [col + (count || 1), 0];
      }
    }
  }
}

export function readMcell(bytes: Uint8Array, find: RuleFinder): Drawing {
  const fields = new Map<string, [value: string, line: number]>();
  const runs: Line[] = [];
  for (const line of linesOf(bytes)) {
    const [, name, value] = /^#(\w+)(.*)/s.exec(peek(line)) ?? [];
    if (name === "L") runs.push(line);
    else if (/^(GAME|BOARD|WRAP)$/.test(name)) fields.set(name, [value.trim(), line.number]);
    else if (/^(RULE|GOLLY)$/.test(name) && runs.length > 0 && !fields.has("RULE") && !fields.has("GOLLY"))
      throw new GridError("PARSE", `this "#${name}" line comes too late; put it before the cells`, {
        line: line.number,
      });
    else if (/^(RULE|GOLLY)$/.test(name) && !fields.has(name)) fields.set(name, [ruleIn(value.trim()), line.number]);
    else if (/^[^#]/.test(peek(line))) throw strayCharacter(line, 0, 'a line that starts with "#"');
  }
  const [game = "", gameLine = 1] = fields.get("GAME") ?? [];
  const isKnown = GAMES.test(game);
  const first = [...fields].find(([name]) => name === "GOLLY" || (name === "RULE" && isKnown));
  // Another game's rule could pass for one of Golly's, so that goes by a name that only a given rule stands in for.
  const [typed, ruleLine] = first?.[1] ?? [isKnown ? game : `MCell's_${game.replace(/\W/g, "_")}`, gameLine];
  const { rule, grid: ownGrid } = readRuleOnGrid(typed, ruleLine, find);

  const [board = "0x0", line] = fields.get("BOARD") ?? [];
  const [cols, rows] = /^(\d+) *x *(\d+)$/.exec(board)?.slice(1).map(Number) ?? [];
  if (cols === undefined)
    throw new GridError("PARSE", `found ${describe(board)}, expected a size such as 80x60`, { line });
  if (rows + cols > 0 && (rows * cols === 0 || ownGrid)) {
    const fault = ownGrid ? "the rule has a grid already" : "it is endless in one direction";
    throw new GridError("PARSE", `the board ${describe(board)} cannot be used, as ${fault}`, { line });
  }
  const edges = Number(fields.get("WRAP")?.[0]) ? "wrap" : "dead";
  const boardGrid: Grid | undefined = rows > 0 ? { rows, cols, edges } : undefined;
  if (ownGrid && /^Larger/i.test(game))
    throw new GridError("PARSE", 'this game takes its grid from "#BOARD", and not from its rule', { line: ruleLine });
  const grid = boardGrid ?? ownGrid;
  checkRoomy({ rule, grid }, line ?? ruleLine);

  const box: Bounds = { top: Infinity, left: Infinity, bottom: -1, right: -1 };
  readRuns(runs, (row, col, count) => {
    include(box, row, col);
    include(box, row, col + count - 1);
  });
  const centred = (room: number, length: number): number => Math.max(0, Math.floor((room + 1 - length) / 2));
  const [top, left] = boardGrid ? firstPlaceOf(boardGrid) : [0, 0];
  const [down, across] = [top + centred(rows, heightOf(box)), left + centred(cols, widthOf(box))];
  const tree = blankTree(planesOf(rule));
  // MCell colours a live cell by its age, with states that the rule does not have.
  readRuns(runs, (row, col, count, state, line) =>
    drawRun({ tree, grid }, down + row, across + col, count, state < rule.states ? state : ALIVE, line),
  );
  return { rule, grid, tree };
}
