import { MAX_CELL_VALUE, MIN_CELL_VALUE } from "../../board/types";

/** What a table gives for a byte that it has no translation for. */
export const REFUSED = -128;

export const LINE_FEED = 10;

/** A translation between characters and cells, in either direction. */
export interface ByteTable {
  /** By a byte's low eight bits. */
  readonly entries: Int8Array;
  /** The same, in the form that assembly/translate/lookup.ts describes. */
  readonly packed: Int8Array;
}

const LANES = 16;

/** The corrections to one guess at the entries for `first..last`, as few blocks as will hold them. */
function packAround(entries: Int8Array, first: number, last: number, keptBits: number, base: number): Int8Array {
  const correction = (value: number): number => (value > last ? 0 : entries[value & 255] ^ (value & keptBits) ^ base);
  const blocks: number[] = [];
  for (let value = first; value <= last; value++) {
    if (correction(value) === 0) continue;
    blocks.push(value);
    for (let lane = 0; lane < LANES; lane++) blocks.push(correction(value + lane));
    value += LANES - 1;
  }
  return new Int8Array([first, last, keptBits, base, blocks.length / (LANES + 1)].concat(blocks));
}

/** `translate` gets each signed byte, and returns `undefined` to refuse it. */
export function byteTable(translate: (value: number) => number | undefined): ByteTable {
  const entries = Int8Array.from({ length: 256 }, (_, byte) => translate((byte << 24) >> 24) ?? REFUSED);
  return { entries, packed: packTable(entries) };
}

/** 256 entries in the form that the kernels take. */
export function packTable(entries: Int8Array): Int8Array {
  let first = MIN_CELL_VALUE;
  let last = MAX_CELL_VALUE;
  while (first < last && entries[first & 255] === entries[(first + 1) & 255]) first++;
  while (last > first && entries[last & 255] === entries[(last - 1) & 255]) last--;
  const mostlyConstant = packAround(entries, first, last, 0, entries[first & 255]);
  const mostlyUnchanged = packAround(entries, first, last, -1, 0);
  return mostlyUnchanged.length < mostlyConstant.length ? mostlyUnchanged : mostlyConstant;
}

/** A table that is built on first use. */
export function lazyTable(translate: (value: number) => number | undefined): () => ByteTable {
  let table: ByteTable | undefined;
  return (): ByteTable => {
    table ??= byteTable(translate);
    return table;
  };
}
