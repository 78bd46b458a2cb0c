// A duel is between two different jobs, scaled to the same amount of work.
import { execFileSync } from "node:child_process";
import { quantile } from "./measure";

const TURNS = 7;

/** Each side gives its time, in milliseconds, for the same amount of work. */
export interface Sides {
  ours(): number | Promise<number>;
  rival(): number | Promise<number>;
  dispose?(): void;
}

export interface Duel {
  readonly name: string;
  readonly job: string;
  readonly rival: string;
  /** The least that the rival's time over ours should be. */
  readonly goal: number;
  setUp(): Sides;
}

export interface DuelRow extends Omit<Duel, "setUp"> {
  oursMs: number;
  rivalMs: number;
  /** The rival's time over ours, turn by turn: the least, the median and the greatest. */
  ratios: [number, number, number];
}

export function timed(run: () => unknown): number {
  const began = performance.now();
  run();
  return performance.now() - began;
}

export function check(name: string, isRight: boolean): void {
  if (!isRight) throw new Error(`${name} and gridblast disagree`);
}

/** The number that a function's body returns in a new process, with the library imported. */
export function coldOutput(body: string): number {
  const [library, models] = ["index", "models"].map((name) =>
    JSON.stringify(new URL(`../dist/${name}.js`, import.meta.url)),
  );
  const program = `import { defineBlockRule, defineRule, life, simulate } from ${library};
    import { defineModel, simulateModel } from ${models};
    process.stdout.write(String(await (async () => { ${body} })()));`;
  return Number(execFileSync(process.execPath, ["--input-type=module"], { input: program }));
}

export async function measureDuel({ setUp, ...duel }: Duel): Promise<DuelRow> {
  const { ours, rival, dispose } = setUp();
  const turns: [ours: number, rival: number][] = [];
  while (turns.length < TURNS) turns.push([await ours(), await rival()]);
  dispose?.();
  const ratios = turns.map(([oursMs, rivalMs]) => rivalMs / oursMs);
  const [oursMs, rivalMs] = [0, 1].map((side) =>
    quantile(
      turns.map((turn) => turn[side]),
      0.5,
    ),
  );
  return { ...duel, oursMs, rivalMs, ratios: [Math.min(...ratios), quantile(ratios, 0.5), Math.max(...ratios)] };
}
