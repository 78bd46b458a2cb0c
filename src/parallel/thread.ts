import type { Worker as NodeWorker } from "node:worker_threads";
import { WORKER_SOURCE } from "../generated/worker";
import { builtinModule } from "../host/builtin";
import type { RoundMessage } from "./protocol";

/** A worker of Node's or of a browser's. */
interface Host {
  post(message: RoundMessage): void;
  /** Whether it keeps the process alive. */
  hold(isHeld: boolean): void;
  stop(): void;
}

interface Listener {
  answered(): void;
  /** Only once the worker can no longer write. */
  lost(cause: unknown): void;
}

function startInNode(Worker: typeof NodeWorker, { answered, lost }: Listener): Host {
  const source = `const port = process.getBuiltinModule("worker_threads").parentPort;${WORKER_SOURCE}`;
  // The process's own flags, such as --input-type or --import, are not meant for this code.
  const worker = new Worker(source, { eval: true, execArgv: [] });
  let cause: unknown;
  worker.on("message", answered);
  worker.on("error", (error) => {
    cause = error;
  });
  worker.on("exit", () => lost(cause));
  return {
    post: (message: RoundMessage): void => worker.postMessage(message),
    hold: (isHeld: boolean): void => (isHeld ? worker.ref() : worker.unref()),
    stop: (): void => void worker.terminate(),
  };
}

function startInBrowser({ answered, lost }: Listener): Host {
  const url = URL.createObjectURL(new Blob([`const port = self;${WORKER_SOURCE}`], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  const stop = (): void => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  worker.onmessage = answered;
  worker.onerror = (event: ErrorEvent): void => {
    event.preventDefault();
    stop();
    lost(new Error(event.message ?? "the worker could not start"));
  };
  return { post: (message: RoundMessage): void => worker.postMessage(message), hold: (): void => undefined, stop };
}

/** One worker, which does one thing at a time. */
export class Thread {
  isLost: boolean = false;
  /** Why it was lost, if the host said. */
  cause: unknown;
  /** The run that had it last, which alone is told of its loss. */
  user: object | undefined;
  /** Settles when it has started or is lost. */
  readonly ready: Promise<void>;
  private readonly host: Host;
  private isStopped: boolean = false;
  private settle: () => void = (): void => undefined;

  /** Throws if the host has no workers. */
  constructor() {
    const listener: Listener = {
      answered: (): void => this.settle(),
      lost: (cause: unknown): void => {
        this.isLost ||= !this.isStopped;
        this.cause ??= cause;
        this.settle();
      },
    };
    const node = builtinModule<{ Worker: typeof NodeWorker }>("worker_threads");
    this.host = node ? startInNode(node.Worker, listener) : startInBrowser(listener);
    this.ready = this.answer();
  }

  /** Settles when it has no more to do in the round, or is lost. It never rejects. */
  work(message: RoundMessage): Promise<void> {
    try {
      if (!this.isLost) this.host.post(message);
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
    this.host.stop();
  }

  private answer(): Promise<void> {
    return new Promise((settle) => {
      this.settle = settle;
    });
  }
}
