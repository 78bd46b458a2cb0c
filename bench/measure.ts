import { Bench } from "tinybench";
import type { Contender, ContenderName } from "./contender";
import { type Case, yardstickOf } from "./jobs";

const MAX_ROUNDS = 15;
const MIN_ROUNDS = 5;
const YARDSTICK_TURNS = 7;
/** A contender stops taking turns once it has had `MIN_ROUNDS` and this much time. */
const TIME_EACH_MS = 1500;
/** A turn repeats short calls for this long, and counts their median. */
const TURN_MS = 25;
/** Quicker than this, a contender warms up before its turns. */
const WARMED_MS = 300;
/** Slower than this, a contender's checked run is its only one. */
const ONE_RUN_MS = 4000;

export interface Timing {
  /** The median of the turns. */
  ms: number;
  /** Half their interquartile range, as a share of the median. */
  spread: number;
  turns: number;
  /** Its time over Wasm's: the median of their ratios, round by round. */
  ratio: number;
  /** Of several whole runs: the least and the greatest `ratio`. */
  range?: [number, number];
}

export interface Row {
  job: string;
  size: number;
  timings: Partial<Record<ContenderName, Timing>>;
  fileBytes?: number;
  /** Wasm's time over its yardstick's: the median of their ratios, turn by turn. */
  againstYardstick?: number;
}

export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  return sorted[Math.floor(place)] + (sorted[Math.ceil(place)] - sorted[Math.floor(place)]) * (place % 1);
}

function timingOf(samples: readonly number[], ours: readonly number[]): Timing {
  const ms = quantile(samples, 0.5);
  const ratios = samples.slice(0, ours.length).map((sample, round) => sample / ours[round]);
  return {
    ms,
    spread: (quantile(samples, 0.75) - quantile(samples, 0.25)) / 2 / ms,
    turns: samples.length,
    ratio: samples.length > 1 ? quantile(ratios, 0.5) : ms / quantile(ours, 0.5),
  };
}

function checkResult(name: string, result: ArrayBufferView, expected: ArrayBufferView): void {
  const [a, b] = [result, expected].map((view) => Buffer.from(view.buffer, view.byteOffset, view.byteLength));
  if (!a.equals(b)) throw new Error(`${name} gave a wrong result`);
}

async function takeTurn({ run, prepare, timesItself }: Contender, time: number): Promise<number> {
  if (timesItself) return (await run()) as number;
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true });
  const [{ result }] = bench.add("turn", run, { beforeEach: prepare, async: false }).runSync();
  if (result.state !== "completed") throw new Error(`a turn ended as ${result.state}`);
  return result.latency.p50;
}

async function compareWith({ job, size }: Case, wasm: Contender): Promise<number> {
  const { contenders } = job.setUp(size);
  const yardstick = contenders.wasm as Contender;
  // A peer's process that is just starting must not share the turns.
  for (const contender of Object.values(contenders)) if (contender?.timesItself) await contender.run();
  for (const contender of [wasm, yardstick]) await takeTurn(contender, 4 * TURN_MS);
  const ratios: number[] = [];
  while (ratios.length < YARDSTICK_TURNS)
    ratios.push((await takeTurn(wasm, TURN_MS)) / (await takeTurn(yardstick, 4 * TURN_MS)));
  for (const contender of Object.values(contenders)) contender?.dispose?.();
  return quantile(ratios, 0.5);
}

interface Entry {
  readonly name: ContenderName;
  readonly contender: Contender;
  readonly checkedMs: number;
  readonly samples: number[];
  spent: number;
}

async function takeRounds(entries: readonly Entry[]): Promise<void> {
  for (const { contender, checkedMs } of entries) if (checkedMs < WARMED_MS) await takeTurn(contender, 4 * TURN_MS);
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const entry of entries) {
      if (round >= MIN_ROUNDS && entry.spent > TIME_EACH_MS) continue;
      const began = performance.now();
      entry.samples.push(await takeTurn(entry.contender, TURN_MS));
      entry.spent += performance.now() - began;
    }
  }
}

/**
 * Checks every contender against the reference, then lets them take turns, so that drift falls on all alike. A `brief`
 * measurement times only gridblast and its rivals.
 */
export async function measure({ job, size }: Case, brief: boolean): Promise<Row> {
  const { contenders, fileBytes } = job.setUp(size);
  const checked: Entry[] = [];
  for (const [name, contender] of Object.entries(contenders) as [ContenderName, Contender | undefined][]) {
    if (contender) checked.push({ name, contender, checkedMs: await takeTurn(contender, 0), samples: [], spent: 0 });
  }
  const expected = (contenders.reference ?? (contenders.wasm as Contender)).result();
  for (const { name, contender } of checked) checkResult(name, contender.result(), contender.expected ?? expected);

  const entries = checked.filter(({ name }) => !brief || (name !== "reference" && name !== "copy"));
  await takeRounds(entries.filter(({ checkedMs }) => checkedMs < ONE_RUN_MS));
  const timesOf = ({ samples, checkedMs, contender }: Entry): number[] =>
    (samples.length > 0 ? samples : [checkedMs]).map((ms) => ms / (contender.calls ?? 1));
  const ours = timesOf(entries.find(({ name }) => name === "wasm") as Entry);
  for (const { contender } of checked) contender.dispose?.();

  const yardstick = brief ? undefined : yardstickOf({ job, size });
  return {
    job: job.name,
    size,
    timings: Object.fromEntries(entries.map((entry) => [entry.name, timingOf(timesOf(entry), ours)])),
    fileBytes,
    againstYardstick: yardstick && (await compareWith(yardstick, contenders.wasm as Contender)),
  };
}
