import type { Backend, Job, Kernel, Runtime } from "./kernel";

/** Runs every kernel's plain twin. */
export const plainRuntime: Runtime = {
  backend: (): Backend => "reference",
  run: <Plain extends Job>({ plain }: Kernel<Plain>, ...args: Parameters<Plain>): ReturnType<Plain> =>
    plain(...args) as ReturnType<Plain>,
};
