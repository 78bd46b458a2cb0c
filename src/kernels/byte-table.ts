import { MAX_CELL_VALUE, MIN_CELL_VALUE } from "../board/types";

/** What a table gives for a byte that it has no translation for. */
export const REFUSED = -128;

export const LINE_FEED = 10;

/** A translation between characters and cells, in either direction. */
export interface ByteTable {
  /** By a byte's low eight bits. */
  readonly entries: Int8Array;
  /** The entries for the signed values `first..last`; all beyond repeat the nearest end. SIMD looks up just these. */
  readonly span: Int8Array;
  readonly first: number;
  readonly last: number;
}

/** `translate` gets each signed byte, and returns `undefined` to refuse it. */
export function byteTable(translate: (value: number) => number | undefined): ByteTable {
  const entries = Int8Array.from({ length: 256 }, (_, byte) => translate((byte << 24) >> 24) ?? REFUSED);
  let first = MIN_CELL_VALUE;
  let last = MAX_CELL_VALUE;
  while (first < last && entries[first & 255] === entries[(first + 1) & 255]) first++;
  while (last > first && entries[last & 255] === entries[(last - 1) & 255]) last--;
  const span = Int8Array.from({ length: last - first + 1 }, (_, index) => entries[(first + index) & 255]);
  return { entries, span, first, last };
}

/** A table that is built on first use. */
export function lazyTable(translate: (value: number) => number | undefined): () => ByteTable {
  let table: ByteTable | undefined;
  return (): ByteTable => {
    table ??= byteTable(translate);
    return table;
  };
}
