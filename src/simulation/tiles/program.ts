// A circuit as the steps of one turn of a loop, which gives two rows. assembly/tiles/steps.ts describes them.
import { AND, AND_NOT, COPY, FILL, LOAD, OR, STEP_BYTES, STORE, StepWord, XOR } from "../../generated/tiles";
import type { Circuit } from "../../rules/circuit";
import { gateOf, isInverted, type Signal, shiftOf } from "../../rules/gates";

export const STEP_WORDS: number = STEP_BYTES / 4;

export interface Program {
  readonly steps: Int32Array;
  readonly slots: number;
  /** How many turns pass before every slot that carries a value from an earlier turn holds one. */
  readonly warmUp: number;
}

const KINDS = { and: AND, andNot: AND_NOT, or: OR, xor: XOR } as const;

/** A step whose slots are not yet chosen. */
interface Value {
  readonly kind: number;
  readonly inputs: readonly Value[];
  readonly fields?: readonly [a: number, b: number, col: number];
  /** How many turns pass before it is right. */
  readonly warmUp: number;
  /** How many steps have yet to read it. */
  readers: number;
  slot?: number;
}

/**
 * For each gate that is needed, the least and greatest shift at which it is. Only the greatest is worked out. The
 * others are what that was some turns ago.
 */
function shiftsOf({ gates, outputs }: Circuit): ([least: number, lead: number] | undefined)[] {
  const shifts: [number, number][] = Array(gates.length);
  const need = (signal: Signal, base: number): void => {
    const shift = base + shiftOf(signal);
    const [least, lead] = shifts[gateOf(signal)] ?? [shift, shift];
    shifts[gateOf(signal)] = [Math.min(least, shift), Math.max(lead, shift)];
  };
  for (const signal of outputs.flat()) need(signal, 0);
  for (let number = gates.length - 1; number > 0; number--) {
    const gate = gates[number];
    if (shifts[number] && "a" in gate) for (const signal of [gate.a, gate.b]) need(signal, shifts[number][1]);
  }
  return shifts;
}

/** Each value comes just before its first use, so that few are alive at once. */
function valuesOf(circuit: Circuit): [values: Value[], carriers: number] {
  const shifts = shiftsOf(circuit);
  const [values, moves]: Value[][] = [[], []];
  const known = new Map<string, Value>();
  const carriers: Value[][] = [];
  let carrierCount = 0;

  function add(list: Value[], kind: number, inputs: Value[], fields?: Value["fields"], slot?: number): Value {
    for (const input of inputs) input.readers++;
    const warmUp = Math.max(0, ...inputs.map((input) => input.warmUp));
    return list[list.push({ kind, inputs, fields, warmUp, readers: 0, slot }) - 1];
  }

  function source(kind: number, ...fields: [number, number, number]): Value {
    const key = `${kind},${fields}`;
    return known.get(key) ?? (known.set(key, add(values, kind, [], fields)).get(key) as Value);
  }

  function valueFor(signal: Signal, base: number): Value {
    const number = gateOf(signal);
    const gate = circuit.gates[number];
    const shift = base + shiftOf(signal);
    if (gate.kind === "false") return source(FILL, 0, 0, 0);
    if (gate.kind === "input") return source(LOAD, gate.plane, gate.row + 2 * shift, gate.col);
    const [least, lead] = shifts[number] as [number, number];
    if (!carriers[number]) {
      const newest = add(values, KINDS[gate.kind], [valueFor(gate.a, lead), valueFor(gate.b, lead)]);
      carriers[number] = [newest];
      // A carrier's slot is never let go, so it counts one reader more than will come.
      for (let age = 1; age <= lead - least; age++) {
        carriers[number].push({
          kind: COPY,
          inputs: [],
          warmUp: newest.warmUp + age,
          readers: 1,
          slot: carrierCount++,
        });
      }
      for (let age = lead - least; age > 0; age--) {
        add(moves, COPY, [carriers[number][age - 1]], undefined, carriers[number][age].slot);
      }
    }
    return carriers[number][lead - shift];
  }

  for (const [row, bits] of circuit.outputs.entries()) {
    for (const [plane, signal] of bits.entries()) {
      const plain = valueFor(signal, 0);
      const value = isInverted(signal) ? add(values, XOR, [plain, source(FILL, 1, 0, 0)]) : plain;
      add(values, STORE, [value], [plane, row, 0]);
    }
  }
  return [[...values, ...moves], carrierCount];
}

export function programOf(circuit: Circuit): Program {
  const [values, carriers] = valuesOf(circuit);
  const steps = new Int32Array(STEP_WORDS * values.length);
  const spare: number[] = [];
  let [slots, warmUp] = [carriers, 0];
  for (const [index, value] of values.entries()) {
    const { kind, inputs, fields } = value;
    for (const input of inputs) if (--input.readers === 0) spare.push(input.slot as number);
    value.slot ??= kind === STORE ? inputs[0].slot : (spare.pop() ?? slots++);
    if (kind === STORE) warmUp = Math.max(warmUp, value.warmUp);
    const [a = 0, b = 0, col = 0] = fields ?? inputs.map(({ slot }) => slot);
    const step = steps.subarray(index * STEP_WORDS);
    step[StepWord.kind] = kind;
    step[StepWord.to] = value.slot as number;
    step[StepWord.a] = a;
    step[StepWord.b] = b;
    step[StepWord.col] = col;
  }
  return { steps, slots, warmUp };
}
