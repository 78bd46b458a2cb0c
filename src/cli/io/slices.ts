const ITEMS_PER_SLICE: number = 1 << 16;

/** Joins the items from `first` up to `end`, a slice at a time, since together they can outgrow a string. */
export function* inSlices(
  first: number,
  end: number,
  joint: string,
  item: (index: number) => string | number,
): Generator<string> {
  for (let start = first; start < end; start += ITEMS_PER_SLICE) {
    const items = Array.from({ length: Math.min(ITEMS_PER_SLICE, end - start) }, (_, offset) => item(start + offset));
    yield (start > first ? joint : "") + items.join(joint);
  }
}
