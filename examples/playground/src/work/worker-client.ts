import { type Remote, wrap } from "comlink";
import { element, Interruption, type Panel } from "../shell/panel";

/** Work that takes longer than this gets a busy sign. */
const PATIENCE_MS = 400;

export class WorkerFailure extends Error {}

interface Task<Api> {
  readonly label: string;
  run(api: Remote<Api>): Promise<void>;
  fail(error: unknown): void;
}

/** A worker that takes one call at a time. It shows when it is busy, can be stopped, and starts afresh on demand. */
export class WorkerClient<Api> {
  private readonly spawn: () => Worker;
  private readonly sign: HTMLElement = element("div", "busy");
  private readonly label: HTMLElement = element("span", "");
  private hired: { worker: Worker; api: Remote<Api> } | undefined;
  private tasks: Task<Api>[] = [];
  private timer: number | undefined;

  /** Without `onCancel`, the tab has a sign and a way to stop of its own. */
  constructor(panel: Panel, spawn: () => Worker, onCancel?: () => unknown) {
    this.spawn = spawn;
    this.sign.hidden = true;
    if (!onCancel) return;
    const cancel = element("button", "", "Cancel");
    cancel.addEventListener("click", () => panel.attempt(onCancel));
    this.label.role = "status";
    this.sign.append(this.label, cancel);
    panel.find(".stage").append(this.sign);
  }

  get isSlow(): boolean {
    return !this.sign.hidden;
  }

  call<Result>(job: (api: Remote<Api>) => Promise<Result>, label: string = "Working…"): Promise<Result> {
    return new Promise((resolve, fail) => {
      if (this.tasks.push({ label, fail, run: (api) => job(api).then(resolve) }) === 1) void this.serve();
    });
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
      if (worker === this.hired?.worker)
        this.stop(new WorkerFailure(`This tab's worker ${cause}. Check the connection, and try again.`));
    });
    this.hired = { worker, api: wrap<Api>(worker) };
    return this.hired.api;
  }

  private async serve(): Promise<void> {
    for (const { tasks } = this; tasks.length > 0; tasks.shift()) {
      const [task] = tasks;
      this.timer = window.setTimeout(() => {
        this.sign.hidden = false;
        this.label.textContent = task.label;
      }, PATIENCE_MS);
      try {
        await task.run(this.hired?.api ?? this.hire());
      } catch (error) {
        task.fail(error);
      }
      if (tasks !== this.tasks) return;
      this.rest();
    }
  }

  private rest(): void {
    clearTimeout(this.timer);
    this.sign.hidden = true;
  }
}
