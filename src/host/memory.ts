import { kindOf } from "../errors/describe";
import { GridError } from "../errors/grid-error";

interface TypedArrayConstructor<T> {
  new (length: number): T;
  new (buffer: SharedArrayBuffer): unknown;
  readonly BYTES_PER_ELEMENT: number;
}

export function outOfMemory(bytes: number, cause: unknown): GridError {
  return new GridError("TOO_LARGE", `could not get ${bytes} bytes of memory; use a smaller board`, { cause });
}

/** A zeroed typed array, or `TOO_LARGE`. */
export function allocate<T>(Type: TypedArrayConstructor<T>, length: number): T {
  try {
    return new Type(length);
  } catch (cause) {
    throw outOfMemory(length * Type.BYTES_PER_ELEMENT, cause);
  }
}

/** The same, on memory that threads can share. */
export function allocateShared<T>(Type: TypedArrayConstructor<T>, length: number): T {
  try {
    return new Type(new SharedArrayBuffer(length * Type.BYTES_PER_ELEMENT)) as T;
  } catch (cause) {
    throw outOfMemory(length * Type.BYTES_PER_ELEMENT, cause);
  }
}

/** A copy on a plain buffer of its own, or `TOO_LARGE`. */
export function copyCells(cells: Int8Array): Int8Array {
  const copy = allocate(Int8Array, cells.length);
  copy.set(cells);
  return copy;
}

function rangesMeet(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return a.byteOffset < b.byteOffset + b.byteLength && b.byteOffset < a.byteOffset + a.byteLength;
}

export function overlaps(a: ArrayBufferView, b: ArrayBufferView): boolean {
  return a.buffer === b.buffer && rangesMeet(a, b);
}

/** Two `SharedArrayBuffer` objects may be handles on one memory, and there is no way to tell. */
export function mayOverlap(a: ArrayBufferView, b: ArrayBufferView): boolean {
  const isShared = ({ buffer }: ArrayBufferView): boolean => kindOf(buffer) === "SharedArrayBuffer";
  return rangesMeet(a, b) && (a.buffer === b.buffer || (isShared(a) && isShared(b)));
}

/** Tries a way that needs scratch memory, and takes the other if that cannot be had. The first must have written nothing. */
export function unlessTooLarge<Result>(attempt: () => Result, otherwise: () => Result): Result {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    return otherwise();
  }
}

export function dataOf(bytes: ArrayBufferView): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
