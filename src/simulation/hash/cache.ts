// What HashLife remembers, in a Wasm memory of its own; assembly/hash/cache.ts describes it. All simulations take turns
// at one, and each keeps its own cells in a node pool.
//
//     entries   32 bytes each
//     table     two slots for each
//     twins     for each, its square in the pool; true only where that square's entry is this one
//     levels    a byte for each
//     rule      for more than two states: memos of 3×3s, and the rule laid flat
import {
  binary,
  CACHE,
  CacheWord,
  ENTRY_BYTES,
  type Exports,
  FIRST_ENTRY,
  FRAMES,
  MEMO_BYTES,
  RULE,
  SMALL_LEAF_LEVEL,
  STAGED,
} from "../../generated/hash";
import { allocate } from "../../host/memory";
import { offsetsWithin } from "../../rules/around";
import { bitsFor, isAboutCells, type Rule } from "../../rules/rule";
import { isConway, tableOf } from "../../rules/walk";
import { KEPT_BYTES, type Scratch } from "../../runtime/scratch";
import { flatRuleOf } from "../flat-rule";
import { LEAF_LEVEL, type NodePool, SQUARE_WORDS, tooManySquares } from "../tree/node-pool";
import type { Course, Leap } from "./plain";

const BYTES_EACH: number = ENTRY_BYTES + 8 + 4 + 1;
const [LEAST_CAPACITY, MOST_CAPACITY] = [2 ** 13, 2 ** 26];
/** The entries that a leap may add after it has passed its limit. */
const SPARE = 2048;
const ENTRIES_FOR_A_MEMO = 16;
/** The host optimises a kernel only between its calls. */
const REHASHED_BYTES: number = 2 ** 20;

function capacityFor({ memory }: Course): number {
  return Math.min(Math.max(Math.floor(memory / BYTES_EACH), LEAST_CAPACITY), MOST_CAPACITY);
}

/** With more than two states, a pool's leaf is 16 leaves here, and 5 nodes. */
function entriesFor({ planes }: NodePool, squares: number): number {
  return planes === 1 ? squares : Math.ceil((21 * squares) / planes);
}

function isAlike(a: Rule, b: Rule): boolean {
  const [ours, theirs] = [a, b].map((rule) => tableOf(rule) ?? flatRuleOf(rule));
  return (
    a === b || (a.states === b.states && ours.length === theirs.length && ours.every((word, at) => word === theirs[at]))
  );
}

/** −1 for each neighbour that a rule reads, in reading order. */
function maskOf({ questions }: Rule): number[] {
  const read = new Set(questions.filter(isAboutCells).flatMap(({ offsets }) => offsets.map(String)));
  return offsetsWithin(1)
    .toSpliced(4, 1)
    .map((offset) => -Number(read.has(`${offset}`)));
}

export class Cache {
  /** Goes up whenever results are forgotten. */
  epoch: number = 0;
  private scratch: Scratch;
  private wasm: Exports;
  private course: Course | undefined;
  private capacity: number = 0;
  /** The entry of each square of the pool last used, or 0; and how many of its squares have had room made for them. */
  private pool: NodePool | undefined;
  private entries: Int32Array = new Int32Array(0);
  private counted: number = 0;

  /** Its memory is another than `like`. */
  constructor(like: Scratch) {
    this.scratch = like.another();
    this.wasm = this.scratch.start(binary) as Exports;
  }

  /** Gives how many results it worked out. */
  advance(leap: Leap, fuel: number): number {
    const { course, pool, level } = leap;
    if (course !== this.course) this.turnTo(course);
    if (pool !== this.pool) this.forgetPool(pool);
    pool.freeze();
    this.set(CacheWord.fuel, fuel);
    let result: number;
    do {
      this.makeRoom(course, pool);
      result = this.wasm.leap(this.load(pool, leap.square, level), level, leap.generations);
    } while (this.get(CacheWord.isStopped) && this.get(CacheWord.fuel) > 0);
    if (!this.get(CacheWord.isStopped)) {
      leap.result = this.store(pool, result, level - 1);
      // The new squares came from here, so they need no room.
      this.counted = pool.count;
    }
    return fuel - this.get(CacheWord.fuel);
  }

  private get(word: CacheWord): number {
    return this.scratch.words[CACHE / 4 + word];
  }

  private set(word: CacheWord, value: number): void {
    this.scratch.words[CACHE / 4 + word] = value;
  }

  private get used(): number {
    return this.get(CacheWord.next) / ENTRY_BYTES;
  }

  /** Only the last simulation keeps the cache alive. Another of the same rule goes on with its results. */
  private turnTo(course: Course): void {
    const last = this.course;
    if (!last || !isAlike(last.rule, course.rule) || this.capacity > capacityFor(course)) {
      // Wasm memory never shrinks.
      if (this.scratch.bytes.length > KEPT_BYTES)
        ({ scratch: this.scratch, wasm: this.wasm } = new Cache(this.scratch));
      this.scratch.reserve(LEAST_CAPACITY * BYTES_EACH);
      const { bytes } = this.scratch;
      bytes.fill(0, 0, FIRST_ENTRY);
      const table = tableOf(course.rule);
      if (table) for (const [cells, next] of table.entries()) bytes[RULE + (cells & 63)] |= next << (cells >> 6);
      else bytes.set(maskOf(course.rule), RULE);
      this.set(CacheWord.leafLevel, table ? LEAF_LEVEL : SMALL_LEAF_LEVEL);
      this.set(CacheWord.isConway, Number(isConway(course.rule)));
      this.set(CacheWord.next, FIRST_ENTRY);
      this.resize(LEAST_CAPACITY, course.rule);
      this.epoch++;
    }
    // The frames are those of the last simulation's unfinished leap. Left here, they would keep its nodes from being collected.
    this.scratch.bytes.fill(0, FRAMES, FIRST_ENTRY);
    if (last) last.remembered = undefined;
    [this.course, course.remembered] = [course, this];
  }

  private forgetPool(pool: NodePool | undefined): void {
    [this.pool, this.entries, this.counted] = [pool, new Int32Array(0), 0];
  }

  /** Grows up to the bound, and then forgets. Only what a leap cannot do without takes it past the bound. */
  private makeRoom(course: Course, pool: NodePool): void {
    const bound = capacityFor(course);
    const whole = entriesFor(pool, pool.count);
    if (this.used + entriesFor(pool, pool.count - this.counted) + 2 * SPARE > this.capacity) {
      let capacity = Math.min(Math.max(4 * this.capacity, 2 * (this.used + whole)), bound);
      if (capacity <= this.capacity || this.used + whole + 2 * SPARE > capacity) {
        this.collect();
        capacity = Math.max(bound, Math.min(Math.ceil(1.5 * this.used) + whole + 4 * SPARE, MOST_CAPACITY));
      }
      try {
        if (this.used + whole + 4 * SPARE > MOST_CAPACITY) throw tooManySquares();
        this.resize(capacity, course.rule);
      } catch (error) {
        // Its table may be spoilt, so the next leap starts afresh.
        this.course = undefined;
        throw error;
      }
    }
    this.counted = pool.count;
    this.coverPool(pool);
  }

  private collect(): void {
    this.wasm.markKept(this.capacity / 2);
    this.wasm.compact();
    this.epoch++;
  }

  private resize(capacity: number, rule: Rule): void {
    const { scratch, used } = this;
    const [table, levels, old] = [capacity * ENTRY_BYTES, capacity * (BYTES_EACH - 1), this.get(CacheWord.levels)];
    const flatRule = rule.states > 2 ? flatRuleOf(rule) : undefined;
    const memoBits = bitsFor(capacity / ENTRIES_FOR_A_MEMO) - 1;
    const memos = 64 * Math.ceil((capacity * BYTES_EACH) / 64);
    const memosEnd = memos + (flatRule ? MEMO_BYTES << memoBits : 0);
    scratch.reserve(memosEnd + (flatRule?.byteLength ?? 0));
    scratch.bytes.copyWithin(levels, old, old + used).fill(0, table, table + 8 * capacity);
    if (flatRule) scratch.words.fill(0, memos / 4, memosEnd / 4).set(flatRule, memosEnd / 4);
    this.set(CacheWord.memos, memos);
    this.set(CacheWord.memoBits, memoBits);
    this.capacity = capacity;
    this.set(CacheWord.limit, (capacity - SPARE) * ENTRY_BYTES);
    this.set(CacheWord.table, table);
    this.set(CacheWord.slots, 2 * capacity);
    this.set(CacheWord.levels, levels);
    for (let first = FIRST_ENTRY, end = used * ENTRY_BYTES; first < end; first += REHASHED_BYTES) {
      this.wasm.rehash(first, Math.min(first + REHASHED_BYTES, end));
    }
    this.forgetPool(this.pool);
  }

  private coverPool({ count }: NodePool): void {
    if (count <= this.entries.length) return;
    const entries = allocate(Int32Array, 2 * count);
    entries.set(this.entries);
    this.entries = entries;
  }

  /** Where an entry's twin lies in `words`. */
  private twinAt(entry: number): number {
    return (this.capacity * (ENTRY_BYTES + 8)) / 4 + entry / ENTRY_BYTES;
  }

  private pair(square: number, entry: number): void {
    this.entries[square] = entry;
    this.scratch.words[this.twinAt(entry)] = square;
  }

  private load(pool: NodePool, square: number, level: number): number {
    if (square === 0 || this.entries[square] !== 0) return this.entries[square];
    if (level === LEAF_LEVEL) {
      const { words } = this.scratch;
      for (let word = 0; word < SQUARE_WORDS * pool.planes; word++)
        words[STAGED / 4 + word] = pool.quarter(square, word);
      this.pair(square, pool.planes === 1 ? this.wasm.addLeaf() : this.wasm.addStates(pool.planes));
    } else {
      const northWest = this.load(pool, pool.quarter(square, 0), level - 1);
      const northEast = this.load(pool, pool.quarter(square, 1), level - 1);
      const southWest = this.load(pool, pool.quarter(square, 2), level - 1);
      const southEast = this.load(pool, pool.quarter(square, 3), level - 1);
      this.pair(square, this.wasm.addNode(northWest, northEast, southWest, southEast, level));
    }
    return this.entries[square];
  }

  /** Adds to the pool only the squares that it lacks. */
  private store(pool: NodePool, entry: number, level: number): number {
    if (entry === 0) return 0;
    const { words } = this.scratch;
    const twin = words[this.twinAt(entry)];
    if (twin < this.entries.length && this.entries[twin] === entry) return twin;
    const at = entry / 4;
    const isStaged = level === LEAF_LEVEL && pool.planes > 1;
    if (isStaged) this.wasm.stageStates(entry, pool.planes);
    const square =
      level === LEAF_LEVEL
        ? pool.leafOf(words, isStaged ? STAGED / 4 : at)
        : pool.join(
            this.store(pool, words[at], level - 1),
            this.store(pool, words[at + 1], level - 1),
            this.store(pool, words[at + 2], level - 1),
            this.store(pool, words[at + 3], level - 1),
          );
    this.coverPool(pool);
    this.pair(square, entry);
    return square;
  }
}
