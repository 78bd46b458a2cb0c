// The threads that every run shares. A run takes them for one round at a time, so runs take turns.

import { warnOnce } from "../errors/warn";
import { builtinModule } from "../host/builtin";
import { Thread } from "./thread";

export const MAX_THREADS = 256;

/** A thread waits this long for more work, and is then stopped. */
const IDLE_MS = 1000;
/**
 * A thread keeps the memory that it has seen, since it makes no garbage that would have it collected. So threads are
 * replaced each time that this much more has been shared.
 */
const RENEWAL_BYTES: number = 2 ** 27;

const threads: Set<Thread> = new Set();
const idle: Map<Thread, ReturnType<typeof setTimeout>> = new Map();
const waiting: (() => void)[] = [];
const stale: WeakSet<Thread> = new WeakSet();
const shared: WeakSet<ArrayBufferLike> = new WeakSet();
let sharedBytes = 0;
/** Once no thread could start, such as under a content security policy, none is tried again. */
let isRefused = false;

export const canStartThreads = (): boolean => !isRefused;

export function canShareMemory(): boolean {
  return !isRefused && typeof SharedArrayBuffer === "function" && globalThis.crossOriginIsolated !== false;
}

export function coreCount(): number {
  const os = builtinModule<{ availableParallelism(): number }>("os");
  return os?.availableParallelism() ?? globalThis.navigator?.hardwareConcurrency ?? 1;
}

function wake(thread: Thread): void {
  clearTimeout(idle.get(thread));
  idle.delete(thread);
}

function retire(thread: Thread): void {
  wake(thread);
  threads.delete(thread);
  thread.stop();
}

/** Told of the buffers that threads are about to see. */
export function willShare(buffers: readonly ArrayBufferLike[]): void {
  for (const buffer of buffers) {
    if (!shared.has(buffer)) sharedBytes += buffer.byteLength;
    shared.add(buffer);
  }
  if (sharedBytes < RENEWAL_BYTES) return;
  sharedBytes = 0;
  for (const thread of threads) stale.add(thread);
  for (const thread of idle.keys()) retire(thread);
}

async function start(): Promise<Thread | undefined> {
  let thread: Thread | undefined;
  try {
    thread = new Thread();
    threads.add(thread);
    await thread.started();
    return thread;
  } catch (cause) {
    if (thread) retire(thread);
    isRefused = threads.size === 0;
    const advice = "It needs Node 20.16, 22.3 or later, or a page that allows worker-src blob:";
    const reason = (cause as Error | undefined)?.message ?? "it ended at once";
    if (isRefused)
      warnOnce("threads", () => `no thread could be started (${reason}), so this one does all the work. ${advice}`);
    waiting.shift()?.();
    return undefined;
  }
}

/** A thread, once one is free; or none, if the host refuses one. The pool grows to the cores, or to `most`. */
export async function hire(most: number): Promise<Thread | undefined> {
  for (;;) {
    for (const thread of idle.keys()) {
      if (thread.isLost) retire(thread);
      else {
        wake(thread);
        thread.hold(true);
        return thread;
      }
    }
    if (threads.size < most || threads.size < coreCount()) return start();
    await new Promise<void>((resume) => waiting.push(resume));
  }
}

export function dismiss(thread: Thread): void {
  if (thread.isLost || stale.has(thread)) retire(thread);
  else {
    thread.hold(false);
    const timer = setTimeout(retire, IDLE_MS, thread);
    // A browser's timer is a number.
    (timer as { unref?(): void }).unref?.();
    idle.set(thread, timer);
  }
  waiting.shift()?.();
}
