// The `cell` that a rule's function is given. It holds no cells: it turns each use into variables.
import { invalidArgument } from "../board/checks";
import type { Match } from "../board/types";
import { counted, describe } from "../errors/describe";
import { GridError } from "../errors/grid-error";
import { type Around, CENTER, codeOf, offsetOf, type Surroundings, surroundingsOf } from "./around";
import type { Variable } from "./rule";

/** What a rule may know of a cell, in the generation being left. */
export interface Cell {
  readonly state: number;
  /** How many neighbours match; of 8 by default. The cell itself is left out, unless a list of offsets names it. */
  count(match: Match, around?: Around): number;
  /** The state of the cell so many rows down and columns to the right: from −10 to 10. */
  at(dRow: number, dCol: number): number;
  /** True with probability `p`. Each call is an independent draw. */
  chance(p: number): boolean;
  readonly evenRow: boolean;
  readonly evenCol: boolean;
  readonly evenGeneration: boolean;
}

/** Who answers a cell's variables. */
export interface Oracle {
  readonly states: number;
  /** Gives a variable's number. */
  register(variable: Variable): number;
  answer(variable: number): number;
  /** Takes the number of the next draw in this situation. */
  nextDraw(): number;
  /** Told of each use, for error messages. `work` is roughly its cost, where `cell.state` costs 1. */
  heard(use: string, result: number | boolean, work: number): void;
  /** Told of each wrong use, in case the function catches the error. */
  misused(error: unknown): never;
}

/** A use as variables: their answers are added up, and that of `less` is taken away. */
interface Use {
  readonly words: string;
  readonly questions: readonly number[];
  readonly less?: number;
}

const DRAWS: number = 2 ** 32;
const LISTED_STATES = 8;

function statesIn(match: Match, states: number): number[] {
  if (typeof match === "function") {
    const matching = [];
    for (let state = 0; state < states; state++) if (match(state)) matching.push(state);
    return matching;
  }
  const listed = Array.isArray(match) || ArrayBuffer.isView(match) ? Array.from(match as ArrayLike<number>) : [match];
  const stray = listed.findIndex((state) => !Number.isInteger(state));
  if (stray >= 0) throw invalidArgument("a match", "a state, an array of states or a function", listed[stray]);
  return [...new Set(listed as number[])].filter((state) => state >= 0 && state < states).sort((a, b) => a - b);
}

/** A cell that is listed several times counts as often, so it goes into as many layers. */
function layersOf(codes: readonly number[]): number[][] {
  const sorted = codes.toSorted((a, b) => a - b);
  const layers: number[][] = [];
  for (let index = 0, layer = 0; index < sorted.length; index++) {
    layer = sorted[index] === sorted[index - 1] ? layer + 1 : 0;
    layers[layer] ??= [];
    layers[layer].push(sorted[index]);
  }
  return layers;
}

function countUse(oracle: Oracle, states: number[], { codes, isSquare }: Surroundings): Use {
  const listed = states.length > LISTED_STATES ? [...states.slice(0, LISTED_STATES), "…"] : states;
  const match = states.length === 1 ? states[0] : `[${listed.join(", ")}]`;
  const words = `count(${match}${isSquare && codes.length === 8 ? "" : `, ${counted(codes.length, "cell")}`})`;
  const ask = (layer: number[]): number => oracle.register({ kind: "count", offsets: layer.map(offsetOf), states });
  if (states.length === 0) return { words, questions: [] };
  // A whole square is far cheaper to count, since cells above each other share the sums of its rows.
  if (isSquare) return { words, questions: layersOf([...codes, CENTER]).map(ask), less: ask([CENTER]) };
  return { words, questions: layersOf(codes).map(ask) };
}

export function cellOf(oracle: Oracle): Cell {
  const uses = new Map<number | string, Use>();
  let matching = 0;

  function resultOf(key: number | string, make: () => Use, work: number = 1, isYesOrNo: boolean = false): number {
    let use = uses.get(key);
    if (!use) {
      use = make();
      uses.set(key, use);
    }
    let result = use.less === undefined ? 0 : 0 - oracle.answer(use.less);
    for (const variable of use.questions) result += oracle.answer(variable);
    oracle.heard(use.words, isYesOrNo ? result === 1 : result, work);
    return result;
  }

  function at(dRow: number, dCol: number): number {
    const code = codeOf(dRow, dCol);
    return resultOf(code, () => ({
      words: code === CENTER ? "state" : `at(${dRow}, ${dCol})`,
      questions: [oracle.register({ kind: "state", offsets: [offsetOf(code)] })],
    }));
  }

  function count(match: Match, around: Around = 8): number {
    matching++;
    const states = statesIn(match, oracle.states);
    matching--;
    const surroundings = surroundingsOf(around);
    const key = `${states}/${surroundings.key}`;
    const work = key.length + (typeof match === "function" ? oracle.states >> 2 : 0);
    return resultOf(key, () => countUse(oracle, states, surroundings), work);
  }

  function chance(p: number): boolean {
    if (typeof p !== "number" || !(p >= 0 && p <= 1)) throw invalidArgument("a chance", "a number from 0 to 1", p);
    if (matching > 0) {
      const advice = "for a risk p from each of n neighbours, write cell.chance(1 - (1 - p) ** n)";
      throw new GridError(
        "INVALID_ARGUMENT",
        `a match is asked about each state, not each neighbour, so it cannot draw; ${advice}`,
      );
    }
    const draw = oracle.nextDraw();
    const below = Math.round(p * DRAWS);
    if (below === 0 || below === DRAWS) return below === DRAWS;
    const make = (): Use => ({
      words: `chance(${describe(p)})`,
      questions: [oracle.register({ kind: "chance", draw, below })],
    });
    return resultOf(-1 - draw * DRAWS - below, make, 2, true) === 1;
  }

  const isEven = (kind: "evenRow" | "evenCol" | "evenGeneration"): boolean =>
    resultOf(kind, () => ({ words: kind, questions: [oracle.register({ kind })] }), 1, true) === 1;

  const guarded =
    <Args extends unknown[], Result>(method: (...args: Args) => Result) =>
    (...args: Args): Result => {
      try {
        return method(...args);
      } catch (error) {
        matching = 0;
        return oracle.misused(error);
      }
    };

  const cell: Cell = {
    get state(): number {
      return at(0, 0);
    },
    count: guarded(count),
    at: guarded(at),
    chance: guarded(chance),
    get evenRow(): boolean {
      return isEven("evenRow");
    },
    get evenCol(): boolean {
      return isEven("evenCol");
    },
    get evenGeneration(): boolean {
      return isEven("evenGeneration");
    },
  };
  return withoutStrays("cell", cell, (error) => oracle.misused(error));
}

/** A name such as `cell.row` would be undefined, and give a rule that runs and is wrong. */
export function withoutStrays<Own extends object>(noun: string, own: Own, onStray?: (error: GridError) => void): Own {
  const strays: ProxyHandler<object> = {
    get(base: object, name: string | symbol): unknown {
      if (name === Symbol.iterator && noun === "cell") {
        const advice =
          "a function of a block's four cells is for defineBlockRule, or in a rule's file, for blocks: true";
        throw new GridError("INVALID_ARGUMENT", "a cell is not an array", { advice });
      }
      if (typeof name === "symbol" || name in base || name === "toJSON") return Reflect.get(base, name);
      const error = new GridError(
        "INVALID_ARGUMENT",
        `a ${noun} has no ${describe(name)}, only ${Object.keys(own).join(", ")}`,
      );
      onStray?.(error);
      throw error;
    },
  };
  return Object.freeze(Object.setPrototypeOf(own, new Proxy({}, strays)));
}
