// HashLife on long runs of Golly's own patterns, against Golly's. Every run is a new process that opens the file.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { quantile } from "./measure";
import { BGOLLY, PATTERNS } from "./peers/golly";
import { duration, table, times } from "./report/results";

const TURNS = 3;

/** Each with the power of two of generations that takes Golly about a second. */
const RUNS: Readonly<Record<string, number>> = {
  "HashLife/catacryst.mc": 25,
  "HashLife/demonoid-c512-hashlife-friendly.mc.gz": 16,
  "HashLife/gotts-dots.mc": 28,
  "HashLife/hexadecimal.mc.gz": 14,
  "HashLife/jagged.mc": 21,
  "HashLife/linear-propagator-p237228340.mc.gz": 21,
  "HashLife/metacatacryst.mc": 26,
  "HashLife/metapixel-galaxy.mc.gz": 18,
  "HashLife/puzzle.mc": 18,
  "HashLife/ruler.mc": 41,
  "HashLife/totalperiodic.mc": 19,
  "HashLife/unlimited-novelty.mc": 15,
  "Life/Breeders/p100-H-channel-breeder.rle": 34,
  "Life/Breeders/switch-engine-ping-pong.rle": 22,
  "Life/Methuselahs/iwona.rle": 20,
  "Life/Methuselahs/lidka-predecessor.rle": 16,
  "Life/Signal-Circuitry/Turing-Machine-3-state.rle": 18,
};

type Run = [ms: number, population: number];

/** From the file's text to its population, with Wasm's start and warm-up. */
function ours(path: string, generations: number, method: string): Run {
  const program = `import { readFileSync } from "node:fs"; import { gunzipSync } from "node:zlib";
    import { life } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
    const [file, began] = [readFileSync(${JSON.stringify(path)}), performance.now()];
    const simulation = life.open(file[0] === 0x1f ? gunzipSync(file) : file, { method: "${method}" });
    simulation.step(${generations});
    const { population } = simulation;
    console.log(JSON.stringify([performance.now() - began, population]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module"], { input: program, encoding: "utf8" }));
}

/** Its whole process, in one step, with as much memory. It may start at a later generation. */
function golly(path: string, generations: number): Run {
  const run = (end: number): string[] => {
    const args = ["-a", "HashLife", "-M", "1024", "-i", `${generations}`, "-m", `${end}`, path];
    const output = execFileSync(BGOLLY, args, { encoding: "utf8", stdio: "pipe" });
    return output.replaceAll(",", "").trim().split("\n").at(-1)?.split(": ") as string[];
  };
  const [start] = run(0);
  const began = performance.now();
  const [, population] = run(Number(start) + generations);
  return [performance.now() - began, Number(population)];
}

const leads: number[] = [];
const body: string[][] = Object.entries(RUNS)
  .filter(([name]) => name.match(process.argv[2]))
  .map(([name, power]) => {
    const [path, generations] = [join(PATTERNS, name), 2 ** power];
    const turns = Array.from({ length: TURNS }, () => [
      golly(path, generations),
      ...["hash", "auto"].map((method) => ours(path, generations, method)),
    ]);
    if (new Set(turns.flat().map(([, population]) => population)).size > 1)
      throw new Error(`${name}: the populations differ`);
    const median = (pick: (ms: number[]) => number): number =>
      quantile(
        turns.map((turn) => pick(turn.map(([ms]) => ms))),
        0.5,
      );
    const lead = median(([golly, hash]) => golly / hash);
    leads.push(lead);
    const cells = [duration(median(([, hash]) => hash)), times(lead), times(median(([, hash, auto]) => auto / hash))];
    return [name.replace(/.*\/|\..*/g, ""), `2^${power}`, ...cells];
  });
const mean: number = Math.exp(leads.reduce((sum, lead) => sum + Math.log(lead), 0) / leads.length);
console.log(table(["Pattern", "Generations", '`"hash"`', "Speed against Golly", 'Time of `"auto"`'], body));
console.log(`\nThe geometric mean is ${times(mean)} Golly's speed.`);
