// Which runtime kernels run on. An engine puts its own here for the length of each call, so no function passes one on.
// What outlives a call, such as a game or a simulation, keeps the runtime that it was made on.
import { defaultRuntime } from "./default";
import type { Backend, Job, Kernel, Runtime } from "./kernel";

let chosen: Runtime | undefined;

export function currentRuntime(): Runtime {
  return chosen ?? defaultRuntime;
}

/** For a whole program, as the command line is. */
export function chooseRuntime(runtime: Runtime | undefined): void {
  chosen = runtime;
}

export function onRuntime<Result>(runtime: Runtime, work: () => Result): Result {
  const outer = chosen;
  chosen = runtime;
  try {
    return work();
  } finally {
    chosen = outer;
  }
}

export function runKernel<Plain extends Job>(kernel: Kernel<Plain>, ...args: Parameters<Plain>): ReturnType<Plain> {
  return currentRuntime().run(kernel, ...args);
}

/** Which kernels are doing the work. */
export function activeBackend(): Backend {
  return currentRuntime().backend();
}
