// What a board's worker and its tab say to each other.
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import type { Bounds, Size } from "gridblast";
import type { Snapshot, SnapshotRequest } from "../viewport/snapshot";
import type { Loss } from "./autosave";
import type { Work } from "./store";

const MAX_FILE_BYTES: number = 2 ** 29;

export interface Report<Doc> extends Size {
  /** The cells that the camera can reach, if they do not count from 0. */
  readonly extent?: Bounds;
  /** What Fit shows, if not the whole board. */
  readonly home?: Bounds;
  /** How long the engine took. */
  readonly ms?: number;
  /** Only if it has changed. Where `file` is left out, that is as it was. */
  readonly work?: Work<Doc>;
  /** What this change takes from the work. The session leaves it set only if that went under Earlier. */
  readonly loss?: Loss;
}

export interface Model<Doc, State extends Report<Doc>> {
  /**
   * Makes the board from a `doc`, and reports its work. If it throws, the board is as it was. It uses the quicker engine,
   * so that cancelling slow work is not slow itself.
   */
  load(doc: Doc, file?: Blob): Promise<State>;
  snapshot(request: SnapshotRequest): Snapshot | undefined;
}

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`the playground opens files of up to ${MAX_FILE_BYTES / 2 ** 20} MiB`);
  return new Uint8Array(await file.arrayBuffer());
}

/** In UTF-8, or in UTF-16 with its mark. */
export async function textOf(file: Blob): Promise<string> {
  return legacyHookDecode(await bytesOf(file));
}

/** A browser reads a file anew each time, and fails once it has been moved or changed. */
export async function copyOf(file: Blob): Promise<Blob> {
  return new Blob([(await bytesOf(file)) as Uint8Array<ArrayBuffer>]);
}

export function checkArea({ rows, cols }: Size, side: number): void {
  if (rows * cols === 0) throw new Error("found no cells");
  if (rows * cols > side * side)
    throw new Error(`this is ${rows}×${cols}; the playground stops at ${side}×${side} cells`);
}
