// Forgetting. What a stopped leap needs in order to go on is kept, and then as many results as there is room for, of
// those that have been used again since the last time.
import { cache, ENTRY_BYTES, FIRST_ENTRY, FRAMES, KNOWN, levelAt, Node, USED } from "./cache";

/** In an entry's level. */
const KEPT = 128;
/** Squares more than this many levels above a leaf are few, and rank alike. */
const RANKED_LEVELS = 4;

function levelOf(entry: usize): i32 {
  return load<u8>(levelAt(entry)) % KEPT;
}

/** Each of these marks some entries, and tells how many more that makes. */
function keep(entry: usize): i32 {
  if (entry === 0 || load<u8>(levelAt(entry)) & KEPT) return 0;
  store<u8>(levelAt(entry), load<u8>(levelAt(entry)) | KEPT);
  let count = 1;
  if (levelOf(entry) > cache().leafLevel) for (let at = entry; at < entry + 16; at += 4) count += keep(load<usize>(at));
  return count;
}

function keepWithResults(entry: usize): i32 {
  const node = changetype<Node>(entry);
  if (entry === 0 || levelOf(entry) === cache().leafLevel) return keep(entry);
  return keep(entry) + keep(node.full & ~(KNOWN | USED)) + keep(node.partial & ~KNOWN);
}

/** Marks about `wanted` entries, or more if the frames need them. A larger square's result saves more work. */
export function markKept(wanted: i32): void {
  for (let at = FRAMES; at < FIRST_ENTRY; at += 4) wanted -= keepWithResults(load<usize>(at));
  for (let level = cache().leafLevel + RANKED_LEVELS; level > cache().leafLevel; level--) {
    for (let entry = cache().next - ENTRY_BYTES; entry >= FIRST_ENTRY && wanted > 0; entry -= ENTRY_BYTES) {
      const isDue = min(levelOf(entry), cache().leafLevel + RANKED_LEVELS) === level;
      if (isDue && changetype<Node>(entry).full & USED) wanted -= keepWithResults(entry);
    }
  }
}

/** Where the table, while it is not one, has an entry's new address. */
function forwardingOf(entry: usize): usize {
  return cache().table + 4 * (entry / ENTRY_BYTES);
}

/** The new value of a child or a result. One that was not kept becomes unknown. */
function forward(at: usize): void {
  const old = load<usize>(at);
  const entry: usize = old < FIRST_ENTRY ? 0 : load<usize>(forwardingOf(old));
  store<usize>(at, entry === 0 && old >= FIRST_ENTRY ? 0 : entry | (old & KNOWN));
}

/** Moves the marked entries together. It spoils the table. */
export function compact(): void {
  let next = FIRST_ENTRY;
  for (let entry = FIRST_ENTRY; entry < cache().next; entry += ENTRY_BYTES) {
    const isKept = (load<u8>(levelAt(entry)) & KEPT) !== 0;
    store<usize>(forwardingOf(entry), isKept ? next : 0);
    if (isKept) next += ENTRY_BYTES;
  }
  for (let entry = FIRST_ENTRY; entry < cache().next; entry += ENTRY_BYTES) {
    const moved = load<usize>(forwardingOf(entry));
    if (moved === 0) continue;
    store<u8>(levelAt(moved), levelOf(entry));
    v128.store(moved, v128.load(entry));
    v128.store(moved, v128.load(entry, 16), 16);
    if (levelOf(moved) > cache().leafLevel)
      for (let at = moved; at < moved + offsetof<Node>("generations"); at += 4) forward(at);
  }
  for (let at = FRAMES; at < FIRST_ENTRY; at += 4) forward(at);
  cache().next = next;
}
