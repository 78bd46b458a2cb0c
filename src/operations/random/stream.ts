import { checkInteger } from "../../board/checks";
import { runKernel } from "../../runtime/current";
import type { Kernel } from "../../runtime/kernel";
import type { Distribution } from "./distribution";
import { driver } from "./driver";
import { type Key, keyOf, WORDS_PER_KEY, wordAt } from "./generator";
import { randomCells } from "./plain";

const RANDOM_CELLS: Kernel<typeof randomCells> = { plain: randomCells, driver };

export const MAX_SEED: number = 2 ** 32 - 1;

/** The given seed, checked, or a random one. */
export function seedOrRandom(seed: number | undefined): number {
  if (seed === undefined) return Math.floor(Math.random() * (MAX_SEED + 1));
  checkInteger("seed", seed, 0, MAX_SEED);
  return seed;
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
  fill(cells: Int8Array, distribution: Distribution): void {
    for (let done = 0; done < cells.length; ) {
      const counter = this.position % WORDS_PER_KEY;
      const part = cells.subarray(done, done + WORDS_PER_KEY - counter);
      runKernel(RANDOM_CELLS, part, this.key, counter, distribution);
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
    this.seek(this.position + words);
  }

  seek(position: number): void {
    const block = Math.floor(position / WORDS_PER_KEY);
    if (block !== Math.floor(this.position / WORDS_PER_KEY)) this.key = keyOf(this.seed, this.stream, block);
    this.position = position;
  }
}
