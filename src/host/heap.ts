// Arrays, objects and strings live on the JavaScript heap, and V8 ends the process when that is full. So whatever
// grows there with a board is weighed first.

import { GridError } from "../errors/grid-error";
import { builtinModule } from "./builtin";

const MIB = 1_048_576;
/** Less than this is never refused. */
const TRIFLE_BYTES = 4 * MIB;
/** V8's usual limit, for hosts that do not tell theirs. */
const USUAL_HEAP_BYTES = 4096 * MIB;
/** What V8 sets aside for young objects. It counts in the limit, but holds no large result. */
const YOUNG_BYTES = 48 * MIB;
/** V8 also ends the process when an array grows a little past this. */
const MAX_ITEMS = 100_000_000;
/** No runtime's longest string is shorter. */
const SAFE_STRING_LENGTH = 128 * MIB;

/** A string's own size, with its place in an array. */
export const STRING_BYTES = 40;
/** The same for a `{ row, col }`. */
export const PLACE_BYTES = 48;

let heapBytes: number | undefined;

function heapLimit(): number {
  const node = builtinModule<typeof import("node:v8")>("v8")?.getHeapStatistics().heap_size_limit;
  const chromium = (globalThis.performance as { memory?: { jsHeapSizeLimit: number } } | undefined)?.memory;
  const limit = node || chromium?.jsHeapSizeLimit || USUAL_HEAP_BYTES;
  return limit - Math.min(YOUNG_BYTES, limit / 2);
}

/** Whether an empty heap would hold so much. What is in use may be garbage, so it is not counted. */
export function fitsHeap(bytes: number): boolean {
  if (bytes <= TRIFLE_BYTES) return true;
  heapBytes ??= heapLimit();
  return bytes <= heapBytes;
}

function fitsString(length: number): boolean {
  try {
    // Runtimes differ in their limit, and some decode past it to nothing. Repeating is cheap, and throws.
    return length <= SAFE_STRING_LENGTH || " ".repeat(length).length === length;
  } catch {
    return false;
  }
}

/** What something will take of the heap: all its bytes, its longest array and its longest string. */
export interface Weight {
  readonly bytes: number;
  readonly items?: number;
  readonly characters?: number;
}

/** Throws `TOO_LARGE` unless it fits. `explain` gives what is being made, and the way out. */
export function checkHeap(
  { bytes, items = 0, characters = 0 }: Weight,
  explain: () => [subject: string, advice: string],
): void {
  let fault: string;
  if (!fitsString(characters)) fault = "is too long for a string in this runtime";
  else if (items > MAX_ITEMS) fault = `is past the limit of ${MAX_ITEMS} items in an array`;
  else if (!fitsHeap(bytes))
    fault = `would take about ${Math.ceil(bytes / MIB)} MiB, more than the JavaScript heap can hold`;
  else return;
  const [subject, advice] = explain();
  throw new GridError("TOO_LARGE", `${subject} ${fault}`, { advice });
}
