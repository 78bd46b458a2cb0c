import { checkCellValue, checkInteger, invalidArgument } from "../board/checks";
import { type Distribution, type Key, keyOf, WORDS_PER_KEY, wordAt } from "../kernels/generator";
import type { Kernels } from "../kernels/kernels";

export const MAX_SEED: number = 2 ** 32 - 1;

/** The given seed, checked, or a random one. */
export function seedOrRandom(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * (MAX_SEED + 1));
  checkInteger("seed", seed, 0, MAX_SEED);
  return seed;
}

function listOf(name: string, list: ArrayLike<number>): number[] {
  if (!(Array.isArray(list) || ArrayBuffer.isView(list)) || !(list.length > 0)) {
    throw invalidArgument(name, "an array of one or more numbers", list);
  }
  return Array.from(list);
}

/** Shares the 2³² words among the values, in order and in proportion to their weights. */
export function distributionOf(values: ArrayLike<number>, weights?: ArrayLike<number>): Distribution {
  const valueList = listOf("values", values);
  const weightList = weights === undefined ? valueList.map(() => 1) : listOf("weights", weights);
  if (weightList.length !== valueList.length) {
    throw invalidArgument("weights", `as long as values (${valueList.length})`, weights);
  }
  const shares = new Map<number, number>();
  for (const [index, value] of valueList.entries()) {
    const weight = weightList[index];
    checkCellValue(`values[${index}]`, value);
    if (!Number.isFinite(weight) || weight < 0)
      throw invalidArgument(`weights[${index}]`, "a number, 0 or more", weight);
    shares.set(value, (shares.get(value) ?? 0) + weight);
  }
  const total = [...shares.values()].reduce((sum, weight) => sum + weight);
  if (total === 0 || total === Infinity) throw invalidArgument("the sum of weights", "finite and above 0", total);

  const drawn: number[] = [];
  const limits: number[] = [];
  let sum = 0;
  for (const [value, weight] of shares) {
    sum += weight;
    const limit = Math.floor((sum / total) * WORDS_PER_KEY) - 1;
    if (limit === (limits.at(-1) ?? -1)) continue;
    drawn.push(value);
    limits.push(limit);
  }
  return { values: Int8Array.from(drawn), limits: Uint32Array.from(limits) };
}

/** One of a seed's independent sequences of words, read from its start. */
export class RandomStream {
  private readonly seed: number;
  private readonly stream: number;
  private position: number = 0;
  private key: Key;

  constructor(seed: number, stream: number) {
    this.seed = seed;
    this.stream = stream;
    this.key = keyOf(seed, stream, 0);
  }

  /** Draws each cell with the next word. */
  fill(kernels: Kernels, cells: Int8Array, distribution: Distribution): void {
    for (let done = 0; done < cells.length; ) {
      const counter = this.position % WORDS_PER_KEY;
      const part = cells.subarray(done, done + WORDS_PER_KEY - counter);
      kernels.randomCells(part, this.key, counter, distribution);
      done += part.length;
      this.skip(part.length);
    }
  }

  /** An integer from 0 to `bound - 1`. Words that would favour the low ones are passed over. */
  below(bound: number): number {
    const fair = WORDS_PER_KEY - (WORDS_PER_KEY % bound);
    for (;;) {
      const word = wordAt(this.key, this.position % WORDS_PER_KEY);
      this.skip(1);
      if (word < fair) return word % bound;
    }
  }

  skip(words: number): void {
    const block = Math.floor((this.position + words) / WORDS_PER_KEY);
    if (block * WORDS_PER_KEY > this.position) this.key = keyOf(this.seed, this.stream, block);
    this.position += words;
  }
}
