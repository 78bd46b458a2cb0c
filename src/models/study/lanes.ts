// Shares a study's runs among this thread and some workers. It needs no shared memory, so it works in any page.
import type { Abortable } from "../../parallel/options";
import { canStartThreads, dismiss, hire } from "../../parallel/pool";
import { Slices } from "../../parallel/slices";
import type { Thread } from "../../parallel/thread";
import { forThreads } from "../job";
import type { Machine } from "../run";
import { type Batch, type Plan, runBatch } from "./batch";

/** Batches grow until they take this long, so that messages cost little. */
const BATCH_MS = 20;
/** A worker that has answered waits for this thread's next pause. */
const SLICE_MS = 2;
const SIGNAL_MS = 20;

export interface Share {
  readonly machine: Machine;
  readonly plan: Plan;
  /** The runs to do: from the first up to the end. */
  readonly first: number;
  readonly end: number;
  readonly threads: number;
  readonly signal?: Abortable;
  /** Gets the readings in order, with the number of runs done so far. The next wait for it. */
  deliver(readings: number[][], done: number): unknown;
}

function planForThreads({ setup, ...plan }: Plan): Plan {
  const starts = setup.starts.map((start) =>
    typeof start === "object" && "graph" in start ? forThreads(start) : start,
  );
  return { ...plan, setup: { ...setup, starts, step: forThreads(setup.step) } };
}

export class Lanes {
  private readonly share: Share;
  private readonly busy: Set<Thread> = new Set();
  /** Batches that are done, by their first run, until those before them are. */
  private readonly early: Map<number, { count: number; readings: number[][] }> = new Map();
  private readonly slices: Slices = new Slices(SLICE_MS);
  private taken: number;
  private ready: number;
  private delivery: Promise<unknown> = Promise.resolve();
  private isOver: boolean = false;

  constructor(share: Share) {
    this.share = share;
    this.taken = share.first;
    this.ready = share.first;
  }

  async run(): Promise<void> {
    const { plan, first, end, threads, signal } = this.share;
    const workers = plan.setup.step.code && canStartThreads() ? Math.min(threads, end - first) - 1 : 0;
    let timer: ReturnType<typeof setInterval> | undefined;
    try {
      await new Promise<void>((resolve, reject) => {
        const check = (): void => (signal?.aborted ? reject(signal.reason) : undefined);
        // A worker that is still starting when all is delivered is not waited for.
        const ended = (): unknown => this.ready === end && this.delivery.then(() => resolve(), reject);
        timer = setInterval(check, SIGNAL_MS);
        for (let lane = 0; lane < workers; lane++) this.onWorker().then(ended, reject);
        this.serve((batch) => this.here(batch)).then(ended, reject);
      });
    } finally {
      this.isOver = true;
      clearInterval(timer);
      for (const thread of this.busy) dismiss(thread, true);
      this.busy.clear();
    }
  }

  /** Takes batches until none is left. Towards the end they shrink, so that the lanes finish together. */
  private async serve(work: (batch: Batch) => Promise<number[][]>): Promise<void> {
    const { first, end, threads, signal, deliver } = this.share;
    for (let most = 1; this.taken < end && !this.isOver; ) {
      const batch = { first: this.taken, count: Math.min(most, Math.ceil((end - this.taken) / (2 * threads))) };
      const began = Date.now();
      this.taken += batch.count;
      this.early.set(batch.first, { count: batch.count, readings: await work(batch) });
      most = Date.now() - began < BATCH_MS ? 2 * batch.count : Math.ceil(batch.count / 2);
      for (let next = this.early.get(this.ready); next; next = this.early.get(this.ready)) {
        this.early.delete(this.ready);
        this.ready += next.count;
        const [{ readings }, done] = [next, this.ready - first];
        this.delivery = this.delivery.then(() => {
          if (signal?.aborted) throw signal.reason;
          return this.isOver || deliver(readings, done);
        });
      }
      await this.delivery;
    }
  }

  private async here(batch: Batch): Promise<number[][]> {
    const readings: number[][] = [];
    // The caller gets its promise before any work is done.
    await undefined;
    for (const _pause of this.isOver ? [] : runBatch(this.share.machine, this.share.plan, batch, readings)) {
      if (this.slices.isOver) await this.slices.next();
      if (this.isOver) break;
    }
    return readings;
  }

  private async onWorker(): Promise<void> {
    const thread = await hire(this.share.threads);
    if (!thread) return;
    let plan: Plan | undefined = planForThreads(this.share.plan);
    this.busy.add(thread);
    await this.serve(async (batch) => {
      const readings = await thread.work({ ...batch, plan });
      plan = undefined;
      // What a lost thread left is done here, where any fault of it can be told.
      return (readings as number[][] | undefined) ?? this.here(batch);
    });
    if (this.busy.delete(thread)) dismiss(thread);
  }
}
