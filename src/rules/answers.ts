// The answers to a diagram's variables, as gates.
import { type Adder, type Bits, squareTotal, sumOf } from "./adders";
import { type Factors, THRESHOLD_BITS } from "./factors";
import { FALSE, Gates, not, type Signal, TRUE } from "./gates";
import type { Lookups } from "./lookups";
import { type Branch, DONT_CARE, type Offset, type PlaceVariable, planesOf } from "./rule";

/** An input after the planes of the state: a variable's answers, or the bit of a draw that lies `level` below its top one. */
export type RandomPlane =
  PlaceVariable | { readonly kind: "drawnBit"; readonly draw: number; readonly level: number; readonly block: boolean };

/** A node as a choice among branches by a number. */
export interface Choice {
  readonly bits: Bits;
  readonly branches: readonly Branch[];
}

/** Gives `width` bits of the leaf that a cell in `row` comes to. */
type Evaluate = (root: Branch, width: number, row: number) => Bits;

export class Answers {
  readonly gates: Gates = new Gates();
  readonly randomPlanes: RandomPlane[] = [];
  /** For rows 0 and 1: the cells whose draws came too near a picked threshold to tell. */
  readonly ties: Signal[] = [FALSE, FALSE];
  private readonly factors: Factors;
  private readonly states: number;
  private readonly lookups: Lookups;
  private readonly evaluate: Evaluate;
  private readonly known: Map<string, Bits> = new Map();

  constructor(factors: Factors, states: number, lookups: Lookups, evaluate: Evaluate) {
    this.factors = factors;
    this.states = states;
    this.lookups = lookups;
    this.evaluate = evaluate;
  }

  stateAt(row: number, col: number): Bits {
    return Array.from({ length: planesOf({ states: this.states }) }, (_, plane) => this.gates.input(plane, row, col));
  }

  /** For a cell in `row`, which is 0 or 1. */
  choiceAt(node: number, row: number): Choice {
    const { gates } = this;
    const [index, ...branches] = this.factors.nodes[node];
    const variable = this.factors.questions[index];
    const pick = (width: number): Bits => this.evaluate(this.factors.picks.get(index) as Branch, width, row);
    if (variable.kind === "pickedChance") {
      const compare = (): Bits => [this.isBelow(variable.draw, variable.isShared, pick(THRESHOLD_BITS), row)];
      return { bits: this.once(`${index},${row}`, compare), branches };
    }
    if (!("offsets" in variable)) return { bits: [this.randomInput(variable, row)], branches };
    const { offsets } = variable;
    if (variable.kind === "state") return { bits: this.stateAt(row + offsets[0][0], offsets[0][1]), branches };
    const ifAny = new Set(branches.slice(1).filter((branch) => branch !== DONT_CARE));
    const isAny = ifAny.size === 1;
    const add: Adder = (parts, most) =>
      isAny ? [parts.reduce((found, [bit]) => gates.or(found, bit), FALSE)] : sumOf(gates, parts, most);
    const bits = this.once(`${index},${row},${isAny}`, () =>
      variable.kind === "count"
        ? this.count(variable.states, offsets, row, add)
        : this.countEqual(pick(planesOf({ states: this.states })), offsets, row, add),
    );
    return { bits, branches: isAny ? [branches[0], ...ifAny] : branches };
  }

  private once(key: string, make: () => Bits): Bits {
    if (!this.known.has(key)) this.known.set(key, make());
    return this.known.get(key) as Bits;
  }

  private randomInput(plane: RandomPlane, row: number): Signal {
    const [index] = this.once(JSON.stringify(plane), () => [this.randomPlanes.push(plane) - 1]);
    return this.gates.input(planesOf({ states: this.states }) + index, row, 0);
  }

  /** The highest bit in which the draw and the threshold differ decides. */
  private isBelow(draw: number, block: boolean, threshold: Bits, row: number): Signal {
    const { gates } = this;
    let [isLess, differs] = [FALSE, FALSE];
    for (const [place, bit] of threshold.entries()) {
      const drawn = this.randomInput({ kind: "drawnBit", draw, level: THRESHOLD_BITS - 1 - place, block }, row);
      const differsHere = gates.xor(drawn, bit);
      isLess = gates.or(gates.and(differsHere, bit), gates.and(not(differsHere), isLess));
      differs = gates.or(differs, differsHere);
    }
    this.ties[row] = gates.or(this.ties[row], not(differs));
    return isLess;
  }

  private countEqual(wanted: Bits, offsets: readonly Offset[], row: number, add: Adder): Bits {
    const { gates } = this;
    const isWanted = ([dRow, dCol]: Offset): Bits => [
      this.stateAt(row + dRow, dCol).reduce((all, bit, k) => gates.and(all, not(gates.xor(bit, wanted[k]))), TRUE),
    ];
    return add(offsets.map(isWanted), offsets.length);
  }

  private count(states: readonly number[], offsets: readonly Offset[], row: number, add: Adder): Bits {
    const matching = Array.from({ length: this.states }, (_, state) => states.includes(state));
    const matches = (at: number, col: number): Bits =>
      this.once(`${states}@${at},${col}`, () => [this.lookups.at(this.gates, matching, this.stateAt(at, col))]);
    const radius = Math.max(...offsets.flat().map(Math.abs));
    const side = 2 * radius + 1;
    if (radius === 0 || offsets.length < side * side)
      return add(
        offsets.map(([dRow, dCol]) => matches(row + dRow, dCol)),
        offsets.length,
      );
    const rowTotal = (at: number): Bits =>
      add(
        Array.from({ length: side }, (_, col) => matches(at, col - radius)),
        side,
      );
    return squareTotal(add, rowTotal, row, radius);
  }
}
