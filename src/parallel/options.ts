import { checkInteger, invalidArgument } from "../board/checks";
import { coreCount, MAX_THREADS } from "./pool";

/** The part of an `AbortSignal` that is used. Spelt out, so that these types need no DOM library. */
export interface Abortable {
  readonly aborted: boolean;
  readonly reason?: unknown;
}

export interface ParallelOptions {
  /** The most threads to work on; the machine's cores by default. With 1, no worker is started. */
  threads?: number;
  /** Stops the run within 16 generations, or some milliseconds of HashLife, and rejects with the signal's reason. */
  signal?: Abortable;
  /** Told now and then how many of the generations are done, and always at the end. */
  onProgress?: (done: number, generations: number) => void;
}

export function checkedOptions(options: ParallelOptions): ParallelOptions & { threads: number } {
  const { threads = Math.min(coreCount(), MAX_THREADS), signal, onProgress } = options;
  checkInteger("threads", threads, 1, MAX_THREADS);
  if (signal !== undefined && typeof signal?.aborted !== "boolean")
    throw invalidArgument("signal", "an AbortSignal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw invalidArgument("onProgress", "a function", onProgress);
  return { threads, signal, onProgress };
}

export const PARALLEL_OPTIONS: readonly string[] = ["threads", "signal", "onProgress"];
