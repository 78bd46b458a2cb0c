import { allocate } from "../../host/memory";

const PAGE_SHIFT = 15;
const PAGE_CELLS = 1 << PAGE_SHIFT;

/** A set of cell indices, one bit each, in pages made on demand: a small set on a huge board stays small. */
export class CellSet {
  private readonly pages: (Uint8Array | undefined)[];
  private readonly pageBytes: number;

  constructor(cellCount: number) {
    this.pages = new Array(Math.ceil(cellCount / PAGE_CELLS));
    this.pageBytes = Math.ceil(Math.min(cellCount, PAGE_CELLS) / 8);
  }

  has(index: number): boolean {
    const page = this.pages[index >>> PAGE_SHIFT];
    return page !== undefined && (page[(index & (PAGE_CELLS - 1)) >>> 3] & (1 << (index & 7))) !== 0;
  }

  add(index: number): void {
    const page = this.pages[index >>> PAGE_SHIFT] ?? allocate(Uint8Array, this.pageBytes);
    page[(index & (PAGE_CELLS - 1)) >>> 3] |= 1 << (index & 7);
    this.pages[index >>> PAGE_SHIFT] = page;
  }
}
