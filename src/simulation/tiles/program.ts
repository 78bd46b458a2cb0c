// A circuit as the steps of one turn of a loop, which gives two rows. assembly/tiles/steps.ts describes them.
import { AGE, AND, AND_NOT, FILL, LOAD, OR, STEP_BYTES, STORE, StepWord, XOR } from "../../generated/tiles";
import type { Circuit } from "../../rules/circuit";
import { gateOf, isInverted, type Signal, shiftOf } from "../../rules/gates";
import { randomPlaneWords } from "../flat-rule";

export const STEP_WORDS: number = STEP_BYTES / 4;

export interface Program {
  readonly steps: Int32Array;
  readonly slots: number;
  /** How many turns pass before every slot that carries a value from an earlier turn holds one. */
  readonly warmUp: number;
  /** The records of assembly/tiles/random-planes.ts. */
  readonly randomPlanes: Int32Array;
  /** Whether it marks cells for a walk to settle. */
  readonly leavesOpen: boolean;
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
  const values: Value[] = [];
  const known = new Map<string, Value>();
  const carriers: Value[][] = [];
  let carrierCount = 0;

  function add(kind: number, inputs: Value[], fields?: Value["fields"], slot?: number): Value {
    for (const input of inputs) input.readers++;
    const warmUp = Math.max(0, ...inputs.map((input) => input.warmUp));
    return values[values.push({ kind, inputs, fields, warmUp, readers: 0, slot }) - 1];
  }

  function source(kind: number, ...fields: [number, number, number]): Value {
    const key = `${kind},${fields}`;
    return known.get(key) ?? (known.set(key, add(kind, [], fields)).get(key) as Value);
  }

  /** A gate, and what it was in each of some turns before. Their slots are never let go, so each counts a spare reader. */
  function carried(kind: number, inputs: Value[], turns: number): Value[] {
    const slot = carrierCount;
    carrierCount += turns + 1;
    add(AGE, [], [turns, 0, 0], slot);
    const { warmUp } = add(kind, inputs, undefined, slot);
    return Array.from({ length: turns + 1 }, (_, age) => ({
      kind,
      inputs: [],
      warmUp: warmUp + age,
      readers: 1,
      slot: slot + age,
    }));
  }

  function valueFor(signal: Signal, base: number): Value {
    const number = gateOf(signal);
    const gate = circuit.gates[number];
    const shift = base + shiftOf(signal);
    if (gate.kind === "false") return source(FILL, 0, 0, 0);
    if (gate.kind === "input") return source(LOAD, gate.plane, gate.row + 2 * shift, gate.col);
    const [least, lead] = shifts[number] as [number, number];
    if (!carriers[number]) {
      const inputs = [valueFor(gate.a, lead), valueFor(gate.b, lead)];
      carriers[number] =
        lead === least ? [add(KINDS[gate.kind], inputs)] : carried(KINDS[gate.kind], inputs, lead - least);
    }
    return carriers[number][lead - shift];
  }

  for (const [row, bits] of circuit.outputs.entries()) {
    for (const [plane, signal] of bits.entries()) {
      const plain = valueFor(signal, 0);
      const value = isInverted(signal) ? add(XOR, [plain, source(FILL, 1, 0, 0)]) : plain;
      add(STORE, [value], [plane, row, 0]);
    }
  }
  return [values, carrierCount];
}

export function programOf(circuit: Circuit, planes: number): Program {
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
  const randomPlanes = Int32Array.from(circuit.randomPlanes.flatMap(randomPlaneWords));
  return { steps, slots, warmUp, randomPlanes, leavesOpen: circuit.outputs[0].length > planes };
}
