import { GridError } from "../errors/grid-error";
import type { Round, SharedCode, Task } from "../simulation/rounds";
import { canShareMemory, dismiss, hire, willShare } from "./pool";
import type { RoundMessage } from "./protocol";
import type { Thread } from "./thread";

/** A round with fewer bytes to step than this is done before a thread would have woken. */
const SHARED_ROUND_BYTES: number = 2 ** 19;

function roundMessage(tasks: readonly Task[], code: SharedCode): RoundMessage {
  const slabs = new Map<ArrayBufferLike, number>();
  const queue = new Int32Array(new SharedArrayBuffer(4 + 8 * tasks.length));
  for (const [index, { bytes }] of tasks.entries()) {
    if (!slabs.has(bytes.buffer)) slabs.set(bytes.buffer, slabs.size);
    queue[1 + 2 * index] = slabs.get(bytes.buffer) as number;
    queue[2 + 2 * index] = bytes.byteOffset;
  }
  return { code, slabs: [...slabs.keys()], taskBytes: tasks[0].bytes.length, queue };
}

/** One run's use of the pool. */
export class Team {
  private readonly used: Set<Thread> = new Set();
  private most: number;

  constructor(most: number) {
    this.most = most;
  }

  get size(): number {
    return canShareMemory() ? this.most : 1;
  }

  isWorthSharing(tasks: readonly Task[]): boolean {
    const bytes = tasks.reduce((sum, task) => sum + task.steppedBytes, 0);
    return this.size > 1 && tasks.length > 1 && bytes >= SHARED_ROUND_BYTES;
  }

  /** Has the threads do what they can. */
  async run({ tasks, share }: Round): Promise<void> {
    const code = share?.();
    if (!code) this.most = 0;
    if (!code) return;
    const message = roundMessage(tasks, code);
    willShare([...message.slabs, ...(code.buffers ?? [])]);
    await Promise.all(tasks.slice(0, this.most).map(() => this.help(message)));
  }

  private async help(message: RoundMessage): Promise<void> {
    const thread = await hire(this.most);
    if (!thread) {
      this.most--;
      return;
    }
    this.used.add(thread);
    thread.user = this.used;
    await thread.work(message);
    dismiss(thread);
  }

  checkWhole(done: number): void {
    const lost = [...this.used].find(({ isLost, user }) => isLost && user === this.used);
    if (!lost) return;
    const message = `a thread was lost; the simulation is whole after ${done} of its generations, and can go on`;
    throw new GridError("UNAVAILABLE", message, { cause: lost.cause });
  }
}
