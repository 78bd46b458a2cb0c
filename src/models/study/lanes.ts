// Shares a study's runs among this thread and some workers. It needs no shared memory, so it works in any page.
import type { Abortable } from "../../parallel/options";
import { canStartThreads, dismiss, hire } from "../../parallel/pool";
import { nextTask } from "../../parallel/slices";
import type { Thread } from "../../parallel/thread";
import { forThreads } from "../job";
import type { Machine } from "../run";
import { type Answer, type Batch, type BatchMessage, BatchRunner, type Plan } from "./batch";

/** Batches grow until they take this long, so that messages cost little. */
const BATCH_MS = 20;
/** A worker that has answered waits for this thread's next pause. */
const SLICE_MS = 2;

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

/** A batch that has been taken, with the readings that have come and are not yet delivered. */
interface Part extends Batch {
  readonly answers: Answer[];
}

export class Lanes {
  private readonly share: Share;
  /** In order. Only the first one's readings can be delivered. */
  private readonly parts: Part[] = [];
  private taken: number;
  private done: number = 0;
  private delivery: Promise<unknown> = Promise.resolve();
  private isOver: boolean = false;

  constructor(share: Share) {
    this.share = share;
    this.taken = share.first;
  }

  async run(): Promise<void> {
    const { plan, first, end, threads } = this.share;
    const workers = plan.setup.step.code && canStartThreads() ? Math.min(threads, end - first) - 1 : 0;
    try {
      await new Promise<unknown>((resolve, reject) => {
        // A worker that is still starting when all is delivered is not waited for.
        const ended = (): unknown => this.done === end - first && resolve(this.delivery);
        for (let lane = 0; lane < workers; lane++) this.onWorker().then(ended, reject);
        this.serve().then(ended, reject);
      });
    } finally {
      this.isOver = true;
    }
  }

  private async onWorker(): Promise<void> {
    const thread = await hire(this.share.threads);
    if (thread) await this.serve(thread).finally(() => dismiss(thread));
  }

  /** Takes batches until none is left. Towards the end they shrink, so that the lanes finish together. */
  private async serve(thread?: Thread): Promise<void> {
    const { end, threads } = this.share;
    let plan = thread && planForThreads(this.share.plan);
    for (let most = 1; this.taken < end && !this.isOver; plan = undefined) {
      const batch = { first: this.taken, count: Math.min(most, Math.ceil((end - this.taken) / (2 * threads))) };
      const part: Part = { ...batch, answers: [] };
      const began = Date.now();
      this.taken += batch.count;
      this.parts.push(part);
      for await (const answer of this.answersTo({ batch, plan }, thread)) {
        part.answers.push(answer);
        await this.deliver();
        if (this.isOver) return;
      }
      most = Date.now() - began < BATCH_MS ? 2 * batch.count : Math.ceil(batch.count / 2);
    }
  }

  /** What a lost thread leaves is done here, where any fault of it can be told. */
  private async *answersTo(
    opening: BatchMessage & { batch: Batch },
    thread: Thread | undefined,
  ): AsyncGenerator<Answer> {
    let given = 0;
    for (let message: BatchMessage = opening; thread; message = {}) {
      const answer = (await thread.work(message)) as Answer | undefined;
      if (!answer) break;
      given += answer.readings.length;
      yield answer;
      if (answer.isDone) return;
    }
    const runner = new BatchRunner(this.share.machine, this.share.plan, opening.batch);
    for (let isDone = false; !isDone; ) {
      await nextTask();
      const answer = runner.advance(SLICE_MS);
      given -= answer.readings.splice(0, given).length;
      isDone = answer.isDone;
      yield answer;
    }
  }

  /** Hands on all that is next in order. Every lane waits for that, so a slow reader holds the study back. */
  private deliver(): Promise<unknown> {
    const { signal, deliver } = this.share;
    if (signal?.aborted) throw signal.reason;
    const [answers, before]: [Answer[], number] = [[], this.done];
    while (this.parts.length > 0) {
      const ready = this.parts[0].answers.splice(0);
      for (const answer of ready) answers.push(answer);
      if (!ready.at(-1)?.isDone) break;
      this.done += (this.parts.shift() as Part).count;
    }
    const [readings, { done }] = [answers.flatMap((answer) => answer.readings), this];
    if (readings.length > 0 || done > before)
      this.delivery = this.delivery.then(() => this.isOver || deliver(readings, done));
    return this.delivery;
  }
}
