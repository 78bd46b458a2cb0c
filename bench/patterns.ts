// HashLife on long runs of Golly's own patterns, against Golly's. Every run is a new process that opens the file.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { quantile } from "./measure";
import { BGOLLY, PATTERNS } from "./peers/golly";
import { duration, table, times } from "./report/results";

const TURNS = 5;

/** Each with the power of two of generations that takes Golly about a second. */
const LIFE_RUNS: Readonly<Record<string, number>> = {
  catacryst: 25,
  "demonoid-c512-hashlife-friendly": 16,
  "gotts-dots": 28,
  hexadecimal: 14,
  jagged: 21,
  "linear-propagator-p237228340": 21,
  metacatacryst: 26,
  "metapixel-galaxy": 18,
  puzzle: 18,
  ruler: 41,
  totalperiodic: 19,
  "unlimited-novelty": 15,
  "p100-H-channel-breeder": 34,
  "switch-engine-ping-pong": 22,
  iwona: 20,
  "lidka-predecessor": 16,
  "Turing-Machine-3-state": 18,
};

/** The same, with a .rule file. The last five are from the ZIP files of GollyGang/ruletablerepository. */
const TABLE_RUNS: Readonly<Record<string, [power: number, rule: string]>> = {
  primes: [20, "WireWorld"],
  "Langtons-Loops": [16, "Langtons-Loops"],
  Evoloop: [13, "Evoloop"],
  tandems: [16, "Snakes"],
  Maxwells_demon: [16, "Snakes"],
  WWEJ3HaymanizerReplicator1: [22, "WWEJ3"],
  WWEJ3HaymanizerReplicator7: [22, "WWEJ3"],
  SerizawaGeminoidPuffer: [20, "Serizawa"],
};

/** Golly's own, and those of the folder that PATTERNS names. */
const FILES: readonly string[] = [PATTERNS, join(PATTERNS, "../Rules"), process.env.PATTERNS ?? []]
  .flat()
  .flatMap((home) => readdirSync(home, { recursive: true, encoding: "utf8" }).map((name) => join(home, name)))
  .sort();

const fileNamed = (name: string, ending: RegExp): string | undefined =>
  FILES.find((path) => basename(path).replace(ending, "/") === `${name}/`);

interface Case {
  readonly name: string;
  readonly path: string;
  readonly power: number;
  readonly ruleFile?: string;
}

type Run = [ms: number, population: number];

/** From the files' text to the population, with Wasm's start and warm-up. */
function ours({ path, power, ruleFile }: Case, method: string): Run {
  const program = `import { readFileSync } from "node:fs";
    import { life } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const [file, ruleFile] = ${JSON.stringify([path, ruleFile])}.map((path) => path && readFileSync(path));
    const began = performance.now();
    const simulation = life.open(file, { method: "${method}", rule: ruleFile ? life.rule(ruleFile) : undefined });
    simulation.step(2 ** ${power});
    const { population } = simulation;
    console.log(JSON.stringify([performance.now() - began, population]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: program, encoding: "utf8" }));
}

/** Its whole process, in one step, with as much memory. It may start at a later generation. */
function golly({ path, power, ruleFile }: Case): Run {
  const algorithm = ruleFile ? ["RuleLoader", "-s", `${dirname(ruleFile)}/`] : ["HashLife"];
  const run = (end: number): string[] => {
    const args = ["-a", ...algorithm, "-M", "1024", "-i", `${2 ** power}`, "-m", `${end}`, path];
    const output = execFileSync(BGOLLY, args, { encoding: "utf8", stdio: "pipe" });
    return output.replaceAll(",", "").trim().split("\n").at(-1)?.split(": ") as string[];
  };
  const [start] = run(0);
  const began = performance.now();
  const [, population] = run(Number(start) + 2 ** power);
  return [performance.now() - began, Number(population)];
}

function report(runs: readonly [name: string, power: number, rule?: string][]): void {
  const cases = runs.flatMap(([name, power, rule]): Case[] => {
    const path = name.match(process.argv[2]) && fileNamed(name, /\.(rle|mc)(\.gz)?$/);
    return path ? [{ name, path, power, ruleFile: rule && fileNamed(rule, /\.rule$/) }] : [];
  });
  if (cases.length === 0) return;
  const leads: number[] = [];
  const body = cases.map((each) => {
    const turns = Array.from({ length: TURNS }, () => [golly(each), ours(each, "hash"), ours(each, "auto")]);
    if (new Set(turns.flat().map(([, population]) => population)).size > 1)
      throw new Error(`${each.name}: the populations differ`);
    const median = (pick: (ms: number[]) => number): number =>
      quantile(
        turns.map((turn) => pick(turn.map(([ms]) => ms))),
        0.5,
      );
    const lead = median(([golly, hash]) => golly / hash);
    leads.push(lead);
    return [
      each.name,
      `2^${each.power}`,
      duration(median(([, hash]) => hash)),
      times(lead),
      times(median(([, hash, auto]) => auto / hash)),
    ];
  });
  const mean = Math.exp(leads.reduce((sum, lead) => sum + Math.log(lead), 0) / leads.length);
  console.log(table(["Pattern", "Generations", '`"hash"`', "Speed against Golly", 'Time of `"auto"`'], body));
  console.log(`\nThe geometric mean is ${times(mean)} Golly's speed.\n`);
}

report(Object.entries(LIFE_RUNS));
report(Object.entries(TABLE_RUNS).map(([name, run]) => [name, ...run]));
