const warned: Set<string> = new Set();

/** Tells the console about each `subject` the first time only. */
export function warnOnce(subject: string, message: () => string): void {
  if (warned.has(subject)) return;
  warned.add(subject);
  globalThis.console?.warn(`gridblast: ${message()}`);
}
