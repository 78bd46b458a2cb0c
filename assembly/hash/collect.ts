// Forgetting. What a stopped leap needs in order to go on is kept.
import { cache, ENTRY_BYTES, FIRST_ENTRY, FRAMES, LEAF_LEVEL, levelAt, Node } from "./cache";

/** Marks in an entry's level: of a first try, which keeps the results of all that it keeps, and of a second. */
export const WITH_RESULTS = 64;
export const BARE = 128;

function markResults(entry: usize, mark: i32): i32 {
  const node = changetype<Node>(entry);
  return markSquare(node.full & ~1, mark) + markSquare(node.partial & ~1, mark);
}

function isNode(entry: usize): bool {
  return entry !== 0 && load<u8>(levelAt(entry)) % WITH_RESULTS !== LEAF_LEVEL;
}

function markSquare(entry: usize, mark: i32): i32 {
  if (entry === 0 || load<u8>(levelAt(entry)) & mark) return 0;
  store<u8>(levelAt(entry), load<u8>(levelAt(entry)) | mark);
  if (!isNode(entry)) return 1;
  let count = 1;
  for (let at = entry; at < entry + 16; at += 4) count += markSquare(load<usize>(at), mark);
  return mark === WITH_RESULTS ? count + markResults(entry, mark) : count;
}

/** Marks the frames' squares and their results, and tells how many entries that takes. */
export function markKept(mark: i32): i32 {
  let count = 0;
  for (let at = FRAMES; at < FIRST_ENTRY; at += 4) {
    const entry = load<usize>(at);
    count += markSquare(entry, mark);
    if (isNode(entry)) count += markResults(entry, mark);
  }
  return count;
}

/** Where the table, while it is not one, has an entry's new address. */
function forwardingOf(entry: usize): usize {
  return cache().table + 4 * (entry / ENTRY_BYTES);
}

/** The new value of a child or a result. One that was not kept becomes unknown. */
function forward(at: usize): void {
  const old = load<usize>(at);
  if (old < FIRST_ENTRY) return;
  const entry = load<usize>(forwardingOf(old));
  store<usize>(at, entry === 0 ? 0 : entry | (old & 1));
}

/** Moves the marked entries together. It spoils the table. */
export function compact(mark: i32): void {
  let next = FIRST_ENTRY;
  for (let entry = FIRST_ENTRY; entry < cache().next; entry += ENTRY_BYTES) {
    const isKept = (load<u8>(levelAt(entry)) & mark) !== 0;
    store<usize>(forwardingOf(entry), isKept ? next : 0);
    if (isKept) next += ENTRY_BYTES;
  }
  for (let entry = FIRST_ENTRY; entry < cache().next; entry += ENTRY_BYTES) {
    const moved = load<usize>(forwardingOf(entry));
    if (moved === 0) continue;
    store<u8>(levelAt(moved), load<u8>(levelAt(entry)) % WITH_RESULTS);
    v128.store(moved, v128.load(entry));
    v128.store(moved, v128.load(entry, 16), 16);
    if (isNode(moved)) for (let at = moved; at < moved + offsetof<Node>("generations"); at += 4) forward(at);
  }
  for (let at = FRAMES; at < FIRST_ENTRY; at += 4) forward(at);
  cache().next = next;
}
