import { defaultRuntime } from "./default";
import type { Backend, Runtime } from "./kernel";

const makers: WeakMap<object, (runtime: Runtime) => object> = new WeakMap();

/** Makes an export on the default runtime, and remembers how. `make` must have no effect, since this runs on import. */
export function bound<Export extends object>(make: (runtime: Runtime) => Export): Export {
  const made = make(defaultRuntime);
  makers.set(made, make);
  return made;
}

/** The same export on another runtime. One that needs no runtime comes back as it is. */
export function rebound<Export>(made: Export, runtime: Runtime): Export {
  return (makers.get(made as object)?.(runtime) as Export | undefined) ?? made;
}

/** Which kernels are doing the work. */
export const activeBackend: () => Backend = bound((runtime) => () => runtime.backend());
