import { type Remote, wrap } from "comlink";
import { Interruption, type Panel } from "../shell/panel";
import { Sign } from "../shell/sign";

/** Work that takes longer than this gets a busy sign. */
const PATIENCE_MS = 400;

export class WorkerFailure extends Error {}

interface Task<Api> {
  readonly label?: string;
  run(api: Remote<Api>): Promise<void>;
  fail(error: unknown): void;
}

/** What the buttons of a client's signs do. */
interface Remedies {
  /** For slow work. */
  cancel(): unknown;
  /** For a worker that has failed. */
  retry(): unknown;
}

/** A worker that takes one call at a time. It shows when it is busy, can be stopped, and starts afresh on demand. */
export class WorkerClient<Api> {
  private readonly spawn: () => Worker;
  private readonly busy: Sign | undefined;
  private readonly broken: Sign | undefined;
  private hired: { worker: Worker; api: Remote<Api> } | undefined;
  private tasks: Task<Api>[] = [];
  private timer: number | undefined;

  /** Without `remedies`, the tab has a sign and a way to stop of its own. */
  constructor(panel: Panel, spawn: () => Worker, remedies?: Remedies) {
    this.spawn = spawn;
    this.busy = remedies && new Sign(panel, "busy", { Cancel: remedies.cancel });
    this.broken = remedies && new Sign(panel, "broken", { "Try again": remedies.retry });
  }

  get isSlow(): boolean {
    return this.busy?.isShown === true;
  }

  /** The present worker, for what cannot wait its turn. */
  get api(): Remote<Api> | undefined {
    return this.hired?.api;
  }

  call<Result>(job: (api: Remote<Api>) => Promise<Result>, label?: string): Promise<Result> {
    return new Promise((resolve, fail) => {
      if (this.tasks.push({ label, fail, run: (api) => job(api).then(resolve) }) === 1) void this.serve();
      if (this.isSlow) this.showBusy();
    });
  }

  /** For a worker that has answered, and so is sound. */
  clearFailure(): void {
    this.broken?.hide();
  }

  /** Ends the worker, with all that it holds and every call that waits. */
  stop(reason: Error = new Interruption()): void {
    this.hired?.worker.terminate();
    this.hired = undefined;
    this.rest();
    for (const task of this.tasks) task.fail(reason);
    this.tasks = [];
  }

  private hire(): Remote<Api> {
    const worker = this.spawn();
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      const cause = event.message ? `failed (${event.message})` : "could not be loaded";
      if (worker !== this.hired?.worker) return;
      this.stop(new WorkerFailure(`This tab's worker ${cause}. Check the connection, and try again.`));
      this.broken?.show("The worker has stopped.");
    });
    this.hired = { worker, api: wrap<Api>(worker) };
    return this.hired.api;
  }

  private async serve(): Promise<void> {
    for (const { tasks } = this; tasks.length > 0; tasks.shift()) {
      const [task] = tasks;
      this.timer = window.setTimeout(() => this.showBusy(), PATIENCE_MS);
      try {
        await task.run(this.hired?.api ?? this.hire());
      } catch (error) {
        task.fail(error);
      }
      if (tasks !== this.tasks) return;
      this.rest();
    }
  }

  /** Names what waits too, since Cancel ends that as well. */
  private showBusy(): void {
    const labels = new Set(this.tasks.flatMap(({ label }) => label ?? []));
    this.busy?.show([...labels].join(" Then: ") || "Working…");
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.busy?.hide();
  }
}
