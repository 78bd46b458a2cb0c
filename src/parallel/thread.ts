import type { Worker as NodeWorker } from "node:worker_threads";
import { WORKER_SOURCE } from "../generated/worker";
import { builtinModule } from "../host/builtin";

/** A thread has this many ticks to start in. They are counted, so time that this thread spends blocked is not. */
const START_TICKS = 50;
const TICK_MS = 100;

/** A worker of Node's or of a browser's. */
interface Host {
  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void;
  stop(): void;
}

/** Called only once the worker can no longer write. */
type OnLost = (cause: unknown) => void;

function startInNode(Worker: typeof NodeWorker, port: MessagePort, lost: OnLost): Host {
  const source = `const port = process.getBuiltinModule("worker_threads").workerData;${WORKER_SOURCE}`;
  // The process's own flags, such as --input-type or --import, are not meant for this code.
  const worker = new Worker(source, { eval: true, execArgv: [], workerData: port, transferList: [port as never] });
  let cause: unknown;
  worker.on("error", (error) => {
    cause = error;
  });
  worker.on("exit", () => lost(cause));
  return {
    hold: (isHeld: boolean): void => (isHeld ? worker.ref() : worker.unref()),
    stop: (): void => void worker.terminate(),
  };
}

function startInBrowser(port: MessagePort, lost: OnLost): Host {
  const source = `onmessage = ({ ports: [port] }) => { if (!port) return; ${WORKER_SOURCE} };`;
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  const stop = (): void => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onerror = (event: ErrorEvent): void => {
    event.preventDefault();
    stop();
    lost(new Error(event.message ?? "the worker could not start"));
  };
  worker.postMessage(0, [port]);
  return { hold: (): void => undefined, stop };
}

/** One worker, which does one thing at a time. */
export class Thread {
  isLost: boolean = false;
  /** Why it was lost, if the host said. */
  cause: unknown;
  /** The run that had it last, which alone is told of its loss. */
  user: object | undefined;
  private readonly host: Host;
  /** Ours alone: a preloaded module or the host may post anything on the worker's own channel. */
  private readonly port: MessagePort;
  private isStopped: boolean = false;
  private settle: (answer?: unknown) => void = (): void => undefined;

  /** Throws if the host has no workers. */
  constructor() {
    const { port1, port2 } = new MessageChannel();
    const lost = (cause: unknown): void => {
      this.isLost ||= !this.isStopped;
      this.cause ??= cause;
      this.settle();
    };
    const node = builtinModule<{ Worker: typeof NodeWorker }>("worker_threads");
    this.host = node ? startInNode(node.Worker, port2, lost) : startInBrowser(port2, lost);
    this.port = port1;
    port1.onmessage = ({ data }: MessageEvent): void => this.settle(data);
    // In Node, `hold` alone says whether the process waits.
    (port1 as { unref?(): void }).unref?.();
  }

  /** Rejects if the thread is lost before it starts, or is too long about it. */
  async started(): Promise<void> {
    let ticks = 0;
    const timer = setInterval(() => ++ticks === START_TICKS && this.settle(), TICK_MS);
    await this.answer();
    clearInterval(timer);
    if (this.isLost) throw this.cause;
    if (ticks >= START_TICKS) throw new Error(`no answer in ${(START_TICKS * TICK_MS) / 1000} seconds`);
  }

  /** Gives its answer, or nothing if it is lost. It never rejects. */
  work(message: object): Promise<unknown> {
    try {
      if (!this.isLost) this.port.postMessage(message);
    } catch (cause) {
      this.isLost = true;
      this.cause = cause;
    }
    return this.isLost ? Promise.resolve() : this.answer();
  }

  hold(isHeld: boolean): void {
    this.host.hold(isHeld);
  }

  stop(): void {
    this.isStopped = true;
    this.port.close();
    this.host.stop();
  }

  private answer(): Promise<unknown> {
    return new Promise((settle) => {
      this.settle = settle;
    });
  }
}
