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
