import { type Board, type Bounds, heightOf, widthOf } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { allocate } from "../../host/memory";
import { LINE_FEED } from "../../operations/translate/byte-table";
import { DEAD, planesOf } from "../../rules/rule";
import type { Edges } from "../../simulation/edges";
import { LEAF_LEVEL } from "../../simulation/tree/node-pool";
import { visitRuns } from "../../simulation/tree/strips";
import { MAX_PLACE, treeOf } from "../../simulation/tree/tree";
import type { Universe } from "../../simulation/universe";
import { bytesOf } from "../../text/encoding";
import type { RuleLabel } from "../rules/types";
import { spellRuleOnGrid } from "./grid";
import { END_OF_ROW, LETTERS_IN_A_PREFIX, ZERO } from "./symbols";

const LINE_LENGTH = 70;
const SLICE_BYTES: number = 1 << 16;

/** A tree can stand for more cells than any file could list. */
const [MOST_CELLS, MOST_LEAVES] = [2 ** 30, 2 ** 24];

/** The one or two characters of each state, the first in the high byte. */
function symbolsFor(states: number): number[] {
  const code = (character: string): number => character.charCodeAt(0);
  if (states === 2) return [code("b"), code("o")];
  return Array.from({ length: states }, (_, state) => {
    if (state === DEAD) return code(".");
    const prefix = Math.floor((state - 1) / LETTERS_IN_A_PREFIX);
    return (prefix > 0 ? (code("o") + prefix) << 8 : 0) | (code("A") + ((state - 1) % LETTERS_IN_A_PREFIX));
  });
}

/** Turns cells, given in row-major order, into runs. Cells that it is not given are dead. */
class RunWriter {
  /** Full slices of text, for the caller to take. */
  readonly slices: Uint8Array[] = [];
  private readonly symbols: number[];
  private text: Uint8Array = allocate(Uint8Array, SLICE_BYTES);
  private length: number = 0;
  private lineLength: number = 0;
  /** The run that is not yet written, and the place just after it. */
  private state: number = DEAD;
  private count: number = 0;
  private row: number = 0;
  private col: number = 0;

  constructor(states: number) {
    this.symbols = symbolsFor(states);
  }

  /** Adds the cells `start..end` of an array, the first of which lies at (row, col). */
  add(row: number, col: number, cells: Int8Array, start: number, end: number): void {
    for (let at = start; at < end; ) {
      const state = cells[at];
      const first = at++;
      while (at < end && cells[at] === state) at++;
      if (state !== DEAD) this.addRun(row, col + first - start, state, at - first);
    }
  }

  finish(): void {
    this.put(this.count, this.symbols[this.state]);
    this.put(1, "!".charCodeAt(0));
    this.slices.push(this.text.subarray(0, this.length));
  }

  addRun(row: number, col: number, state: number, count: number): void {
    if (row !== this.row || col !== this.col || state !== this.state) {
      this.put(this.count, this.symbols[this.state]);
      this.put(row - this.row, END_OF_ROW);
      this.put(row === this.row ? col - this.col : col, this.symbols[DEAD]);
      this.count = 0;
    }
    this.state = state;
    this.count += count;
    this.row = row;
    this.col = col + count;
  }

  private put(count: number, symbol: number): void {
    if (count === 0) return;
    const digits = count === 1 ? 0 : count < 10 ? 1 : `${count}`.length;
    const length = digits + (symbol > 255 ? 2 : 1);
    if (this.length + length >= SLICE_BYTES) {
      this.slices.push(this.text.subarray(0, this.length));
      this.text = allocate(Uint8Array, SLICE_BYTES);
      this.length = 0;
    }
    const { text } = this;
    if (this.lineLength + length > LINE_LENGTH) {
      text[this.length++] = LINE_FEED;
      this.lineLength = 0;
    }
    for (let digit = digits, rest = count; digit-- > 0; rest = Math.floor(rest / 10)) {
      text[this.length + digit] = ZERO + (rest % 10);
    }
    if (symbol > 255) text[this.length + digits] = symbol >> 8;
    text[this.length + length - 1] = symbol;
    this.length += length;
    this.lineLength += length;
  }
}

function headerOf(rows: number, cols: number, rule: RuleLabel, edges: Edges | undefined): Uint8Array {
  return bytesOf(`x = ${cols}, y = ${rows}, rule = ${spellRuleOnGrid(rule, { rows, cols }, edges)}\n`);
}

/** A board of checked states as RLE, a slice at a time. */
export function* boardAsRle(
  { rows, cols, cells }: Board,
  rule: RuleLabel,
  edges: Edges | undefined,
): Generator<Uint8Array> {
  const writer = new RunWriter(rule.states);
  yield headerOf(rows, cols, rule, edges);
  for (let row = 0; row < rows && cols > 0; row++) {
    writer.add(row, 0, cells, row * cols, (row + 1) * cols);
    if (writer.slices.length > 0) yield* writer.slices.splice(0);
  }
  writer.finish();
  yield* writer.slices;
}

function* runsOf(universe: Universe, view: Bounds, edges: Edges | undefined): Generator<Uint8Array> {
  const { rule } = universe.setting;
  const writer = new RunWriter(rule.states);
  const addRun = (row: number, col: number, count: number, state: number): void =>
    writer.addRun(row - view.top, col - view.left, state, count);
  yield headerOf(heightOf(view), widthOf(view), rule, edges);
  // Tiles go a band at a time, as bits, and only where they hold life.
  for (const band of universe.tree ? [[]] : universe.liveAreas()) {
    for (const _ of visitRuns(universe.tree ?? treeOf(universe, planesOf(rule), [band]), addRun))
      yield* writer.slices.splice(0);
  }
  writer.finish();
  yield* writer.slices;
}

/** A view that holds all of a universe's life as RLE. Its cost follows the live cells, however far apart they lie. */
export function universeAsRle(universe: Universe, view: Bounds, edges: Edges | undefined): Iterable<Uint8Array> {
  const { tree } = universe;
  const isVast = tree && (universe.population() > MOST_CELLS || tree.squareCount(LEAF_LEVEL) > MOST_LEAVES);
  if (!isVast && Math.max(heightOf(view), widthOf(view)) < MAX_PLACE) return runsOf(universe, view, edges);
  const limit = `${MOST_CELLS} live cells, in ${MOST_LEAVES} squares of 16×16, within ${MAX_PLACE} rows and columns`;
  throw new GridError("TOO_LARGE", `the pattern is past RLE's limit of ${limit}`, {
    advice: 'save it as a macrocell, "mc"',
  });
}
