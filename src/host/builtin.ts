/** One of Node's own modules where the host has it. It is not imported, so bundlers and browsers never see it. */
export function builtinModule<Module>(name: string): Module | undefined {
  try {
    return (globalThis as { process?: { getBuiltinModule?(name: string): unknown } }).process?.getBuiltinModule?.(
      name,
    ) as Module | undefined;
  } catch {
    // Some edge hosts have the function only to throw.
    return undefined;
  }
}

const MIB = 1_048_576;
/** V8's usual limit, for hosts that do not tell theirs. */
const USUAL_HEAP_BYTES = 4096 * MIB;
/** The most that V8 sets aside for young objects unless told to. It counts in the limit, but holds no large result. */
const YOUNG_BYTES = 192 * MIB;
/** V8 gives up before the heap is quite full. */
const USABLE_SHARE = 0.875;

interface V8 {
  getHeapStatistics(): { heap_size_limit: number; used_heap_size: number };
  setFlagsFromString(flags: string): void;
}

function givenHeapBytes(): number | undefined {
  const { env, execArgv = [] } = builtinModule<{ env: { NODE_OPTIONS?: string }; execArgv: string[] }>("process") ?? {};
  const flags = [...`${env?.NODE_OPTIONS} ${execArgv.join(" ")}`.matchAll(/max.old.space.size[= ]([1-9]\d*)/g)];
  const worker = builtinModule<{ resourceLimits?: { maxOldGenerationSizeMb?: number } }>("worker_threads");
  return Number(flags.at(-1)?.[1] ?? worker?.resourceLimits?.maxOldGenerationSizeMb) * MIB || undefined;
}

/** How much more the JavaScript heap can hold. Only Node tells how much is in use. */
export function freeHeap(): number {
  const node = builtinModule<V8>("v8")?.getHeapStatistics();
  const chromium = (globalThis.performance as { memory?: { jsHeapSizeLimit: number } } | undefined)?.memory;
  const limit = node?.heap_size_limit ?? chromium?.jsHeapSizeLimit ?? USUAL_HEAP_BYTES;
  const old = Math.min(limit, givenHeapBytes() ?? limit - Math.min(YOUNG_BYTES, limit / 4));
  return old * USABLE_SHARE - (node?.used_heap_size ?? 0);
}

/** Tells whether it could. Node offers `gc` only to a context made under a flag, which is taken back at once. */
export function collectGarbage(): boolean {
  const v8 = builtinModule<V8>("v8");
  const vm = builtinModule<{ runInNewContext(code: string): (() => void) | undefined }>("vm");
  try {
    let collect = vm?.runInNewContext("globalThis.gc");
    if (!collect) {
      v8?.setFlagsFromString("--expose-gc");
      collect = vm?.runInNewContext("globalThis.gc");
      v8?.setFlagsFromString("--no-expose-gc");
    }
    collect?.();
    return collect !== undefined;
  } catch {
    return false;
  }
}
