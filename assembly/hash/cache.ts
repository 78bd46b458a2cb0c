// Every square that HashLife has met, kept once. Unlike other kernels' memory, this one lasts from call to call.
//
// A square is named by the address of its entry, and the empty square of any size by 0. A leaf is 16 rows of 16 bits,
// or with more than two states, 4 rows of 4 bytes. A square of side 2^level above that is a `Node`.

export const LEAF_LEVEL = 4;
export const SMALL_LEAF_LEVEL = 2;
export const ENTRY_BYTES: usize = 32;

export const KNOWN: usize = 1;
/** Set in `full` when either result is asked for again. */
export const USED: usize = 2;

@unmanaged
export class Node {
  northWest: usize;
  northEast: usize;
  southWest: usize;
  southEast: usize;
  /** Its middle after a quarter of its side in generations, and after `generations`. Each is 0, or has KNOWN set. */
  full: usize;
  partial: usize;
  generations: u64;
}

@unmanaged
export class Cache {
  /** The next free entry. A leap stops once that passes `limit`, or its `fuel` is spent: one for each result. */
  next: usize;
  limit: usize;
  fuel: i32;
  isStopped: i32;
  /** Each slot is 0, or an entry plus five bits that tell most others from it. */
  table: usize;
  slots: u32;
  /** A byte for each entry. */
  levels: usize;
  isConway: i32;
  leafLevel: i32;
  /** As states.ts describes them; there are 2^`memoBits`. */
  memos: usize;
  memoBits: i32;
}

export const CACHE: usize = ENTRY_BYTES;
/**
 * The rule's 512 bits: a byte for the upper and middle rows, and in it a bit for the lower one. With more states, a byte
 * for each neighbour, of ones if the rule reads it.
 */
export const RULE: usize = 128;
/** Room for a leaf's planes. */
export const STAGED: usize = 192;
export const WORK: usize = 512;
/** For each level, the 13 squares that its node in progress has asked about, and then their results. */
export const FRAMES: usize = 5120;
export const FRAME_BYTES: usize = 128;
export const RESULTS: usize = 64;
export const FIRST_ENTRY: usize = FRAMES + 64 * FRAME_BYTES;

export function cache(): Cache {
  return changetype<Cache>(CACHE);
}

export function levelAt(entry: usize): usize {
  return cache().levels + entry / ENTRY_BYTES;
}

function mixed(hash: u64, bits: u64): u64 {
  return (hash ^ (hash >> 32) ^ bits) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
}

/** A node's takes two products side by side, since every lookup waits for it. */
function hashOf(low: v128, high: v128, isLeaf: bool): u64 {
  if (!isLeaf) {
    const numbers = i32x4.shr_u(low, <i32>ctz(ENTRY_BYTES));
    const north = <u64>i64x2.extract_lane(numbers, 0) * ((u64(0x9e3779b9) << 32) | 0x7f4a7c15);
    return north + <u64>i64x2.extract_lane(numbers, 1) * ((u64(0xc2b2ae3d) << 32) | 0x27d4eb4f);
  }
  const hash = mixed(mixed(0, i64x2.extract_lane(low, 0)), i64x2.extract_lane(low, 1));
  return mixed(mixed(mixed(hash, i64x2.extract_lane(high, 0)), i64x2.extract_lane(high, 1)), 0);
}

function firstSlot(hash: u64): usize {
  return cache().table + 4 * <usize>(((hash >> 32) * cache().slots) >> 32);
}

function nextSlot(slot: usize): usize {
  return slot + 4 === cache().table + 4 * cache().slots ? cache().table : slot + 4;
}

function tagOf(hash: u64, isLeaf: bool): usize {
  return ((<u32>(hash >> 32) & 15) << 1) | <u32>isLeaf;
}

function entryFor(low: v128, high: v128, level: i32, isLeaf: bool): usize {
  if (!v128.any_true(v128.or(low, high))) return 0;
  const hash = inline.always(hashOf(low, high, isLeaf));
  const tag = tagOf(hash, isLeaf);
  let slot = firstSlot(hash);
  for (let found = load<usize>(slot); found !== 0; found = load<usize>(slot)) {
    const entry = found ^ tag;
    if (entry % ENTRY_BYTES === 0) {
      let differences = v128.xor(low, v128.load(entry));
      if (isLeaf) differences = v128.or(differences, v128.xor(high, v128.load(entry, 16)));
      if (!v128.any_true(differences)) return entry;
    }
    slot = nextSlot(slot);
  }
  const entry = cache().next;
  cache().next = entry + ENTRY_BYTES;
  store<usize>(slot, entry | tag);
  store<u8>(levelAt(entry), level);
  v128.store(entry, low);
  v128.store(entry, high, 16);
  return entry;
}

export function leafOf(upper: v128, lower: v128): usize {
  return inline.always(entryFor(upper, lower, LEAF_LEVEL, true));
}

export function smallLeafOf(cells: v128): usize {
  return inline.always(entryFor(cells, i8x16.splat(0), SMALL_LEAF_LEVEL, true));
}

export function nodeOf(children: v128, level: i32): usize {
  return inline.always(entryFor(children, i8x16.splat(0), level, false));
}

export function addLeaf(): usize {
  return leafOf(v128.load(STAGED), v128.load(STAGED, 16));
}

export function addNode(northWest: i32, northEast: i32, southWest: i32, southEast: i32, level: i32): usize {
  return nodeOf(i32x4(northWest, northEast, southWest, southEast), level);
}

/** Enters the entries `first..end` in the table, which must not have them. */
export function rehash(first: usize, end: usize): void {
  for (let entry = first; entry < end; entry += ENTRY_BYTES) {
    const isLeaf = load<u8>(levelAt(entry)) === cache().leafLevel;
    const hash = inline.always(hashOf(v128.load(entry), v128.load(entry, 16), isLeaf));
    let slot = firstSlot(hash);
    while (load<usize>(slot) !== 0) slot = nextSlot(slot);
    store<usize>(slot, entry | tagOf(hash, isLeaf));
  }
}
