import { constants } from "node:os";

const SIGNAL_STATUS = 128;
const SIGNALS: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];

const pending: Set<() => void> = new Set();

function runAll(): void {
  for (const cleanUp of [...pending]) cleanUp();
}

function dieBy(signal: NodeJS.Signals): void {
  runAll();
  // Windows cannot send most signals, so there the exit status says which it was.
  if (process.platform === "win32") process.exit(SIGNAL_STATUS + constants.signals[signal]);
  // With our listeners gone, the signal ends the process as the shell expects.
  process.kill(process.pid, signal);
}

function listen(method: "on" | "off"): void {
  process[method]("exit", runAll);
  for (const signal of SIGNALS) process[method](signal, dieBy);
}

/** Runs `action` once: when the returned function is called, or else however the process ends. */
export function beforeExit(action: () => void): () => void {
  const cleanUp = (): void => {
    if (!pending.delete(cleanUp)) return;
    try {
      action();
    } finally {
      if (pending.size === 0) listen("off");
    }
  };
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return cleanUp;
}
