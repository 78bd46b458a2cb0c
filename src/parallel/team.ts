import { GridError } from "../errors/grid-error";
import type { Loan } from "../life/loan";
import type { TileRecord } from "../life/tile/record";
import { canShareMemory, hire } from "./pool";
import type { RoundMessage } from "./protocol";
import type { Thread } from "./thread";

/** A round with fewer bytes of tiles than this is done before a thread would have woken. */
const SHARED_ROUND_BYTES: number = 2 ** 19;

function roundMessage(records: readonly TileRecord[], module: object): RoundMessage {
  const slabs = new Map<ArrayBufferLike, number>();
  const queue = new Int32Array(new SharedArrayBuffer(4 + 8 * records.length));
  for (const [index, { bytes }] of records.entries()) {
    if (!slabs.has(bytes.buffer)) slabs.set(bytes.buffer, slabs.size);
    queue[1 + 2 * index] = slabs.get(bytes.buffer) as number;
    queue[2 + 2 * index] = bytes.byteOffset;
  }
  return { module, slabs: [...slabs.keys()], recordBytes: records[0].bytes.length, queue };
}

/** The threads of one run, which it takes on when a round is first worth sharing. */
export class Team {
  threads: Thread[] = [];
  private readonly loan: Loan;
  private most: number;

  constructor(loan: Loan, most: number) {
    this.loan = loan;
    this.most = most;
  }

  isWorthSharing(records: readonly TileRecord[]): boolean {
    const bytes = records.reduce((sum, record) => sum + record.visitedBytes, 0);
    return this.most > 1 && records.length > 1 && bytes >= SHARED_ROUND_BYTES && canShareMemory();
  }

  /** Has the threads visit what they can. */
  async visit(records: readonly TileRecord[]): Promise<void> {
    const module = this.loan.moduleFor(records[0]);
    const wanted = module ? Math.min(this.most, records.length) : 0;
    if (wanted > this.threads.length) this.threads.push(...(await hire(wanted - this.threads.length)));
    if (!module || this.threads.length < wanted) this.most = this.threads.length;
    if (!module || this.threads.length === 0) return;
    this.loan.share();
    const message = roundMessage(records, module);
    await Promise.all(this.threads.map((thread) => thread.work(message)));
  }

  checkWhole(): void {
    const lost = this.threads.find(({ isLost }) => isLost);
    if (!lost) return;
    const message = `a thread was lost; the simulation is whole after ${this.loan.done} of its generations, and can go on`;
    throw new GridError("UNAVAILABLE", message, { cause: lost.cause });
  }
}
