import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { Command, Option } from "commander";
import { useBaseline } from "./baseline";
import { COLD_JOBS, measureCold } from "./cold";
import { type Duel, measureDuel } from "./duel";
import { DUELS } from "./duels";
import { HEADLINES } from "./headline";
import { type Case, JOBS } from "./jobs";
import { measure } from "./measure";
import { dependencies } from "./package.json";
import { ARRAY_VERSIONS } from "./peers/arrays";
import { GOLLY_VERSION } from "./peers/golly";
import { NATIVE_BUILD } from "./peers/native";
import { OPENCV_JS_BUILD } from "./peers/opencv";
import { writeDocs } from "./report/docs";
import { headlineTable } from "./report/headline";
import { conditionsOf, duration, type Results } from "./report/results";
import { combined } from "./report/runs";
import { report } from "./report/tables";

interface Options {
  all?: boolean;
  against?: string;
  json?: boolean;
  only?: string;
  write?: boolean;
}

const WHOLE_RUNS = 3;

const program: Command = new Command("npm run bench --")
  .description("Times the main jobs beside their best rivals, in under ten minutes.")
  .argument("[filter]", 'the full results of the jobs that match, by names such as "fill noise 4096" or "cold tick"')
  .option("--all", "the full results of every job and size, with the reference engine and the targets")
  .option("--against <commit>", "also run that commit's Wasm engine, as the baseline")
  .option("--json", "print the results as JSON")
  .option("--write", `make ${WHOLE_RUNS} whole runs, and put their medians in the manual and the README`)
  .addOption(new Option("--only <job>").hideHelp())
  .addHelpText("after", "\nExample:\n  npm run bench -- '^(tick|count|fill open) 4096'")
  .parse();
const { all, against, json, only, write } = program.opts<Options>();
const [filter] = program.args;
const isHeadline: boolean = filter === undefined && !all;
if (write && (!isHeadline || against)) program.error("--write takes no filter, --all or --against");
const missing: string[] = [
  ...(NATIVE_BUILD ? [] : ["native OpenCV (cv2 in python3, or in the program in PYTHON)"]),
  ...(ARRAY_VERSIONS.numba ? [] : ["Numba (in the same Python)"]),
  ...(GOLLY_VERSION ? [] : ["Golly (bgolly, or the program in BGOLLY)"]),
];
if (write && missing.length > 0) program.error(`--write needs ${missing.join(" and ")}`);
for (const peer of only ? [] : missing) console.error(`Not found, and left out: ${peer}`);

function inNewProcess(...args: string[]): Results {
  const command = [...process.execArgv, process.argv[1], "--json", ...args];
  return JSON.parse(
    execFileSync(process.execPath, command, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }),
  );
}

if (write) {
  writeDocs(combined(Array.from({ length: WHOLE_RUNS }, () => inNewProcess())));
  process.exit();
}

const results: Results = {
  machine: `${cpus()[0].model.trim()} (${cpus().length} cores), ${process.platform} ${process.arch}, Node ${process.versions.node}`,
  peers: [
    `OpenCV.js ${dependencies["@techstark/opencv-js"]} (${OPENCV_JS_BUILD})`,
    ...(["q-floodfill", "pathfinding", "cellular-automata", "udsv"] as const).map(
      (name) => `${name} ${dependencies[name]}`,
    ),
    ...(NATIVE_BUILD ? [`native OpenCV ${NATIVE_BUILD}`] : []),
    ...Object.entries(ARRAY_VERSIONS).flatMap(([name, version]) => (version ? `${name} ${version}` : [])),
    ...(GOLLY_VERSION ? [`Golly ${GOLLY_VERSION}`] : []),
    ...(against ? [`commit ${await useBaseline(against)} as the baseline`] : []),
  ],
  rows: [],
  cold: [],
  life: [],
};

/** Adds a measurement to the results, and returns the time that stands for it. */
type Step = [name: string, run: () => Promise<number | undefined> | number];

function coldStep(job: string): Step {
  const run = (): number => {
    const row = measureCold(job);
    results.cold.push(row);
    return row.firstMs;
  };
  return [`cold ${job}`, run];
}

function warmStep(task: Case): Step {
  const run = async (): Promise<number | undefined> => {
    const row = await measure(task, isHeadline);
    results.rows.push(row);
    return row.timings.wasm?.ms;
  };
  return [`${task.job.name} ${task.size}`, run];
}

function duelStep(duel: Duel): Step {
  const run = async (): Promise<number> => {
    const row = await measureDuel(duel);
    results.life.push(row);
    return row.oursMs;
  };
  return [duel.name, run];
}

const cases: Case[] = JOBS.flatMap((job) => job.sizes.map((size) => ({ job, size }))).sort((a, b) => a.size - b.size);
function isWanted([name]: Step): boolean {
  if (only) return name === only;
  return isHeadline
    ? HEADLINES.some(({ job, size }) => name === `${job} ${size}`)
    : new RegExp(filter ?? "").test(name);
}
const steps: Step[] = [...Object.keys(COLD_JOBS).map(coldStep), ...cases.map(warmStep), ...DUELS.map(duelStep)].filter(
  isWanted,
);
if (steps.length === 0) program.error(`nothing matches ${JSON.stringify(filter)}`);

for (const [index, [name, run]] of steps.entries()) {
  if (!only) process.stderr.write(`[${index + 1}/${steps.length}] ${name}: `);
  if (only || filter !== undefined) {
    globalThis.gc?.();
    process.stderr.write(`${duration((await run()) ?? Number.NaN)}\n`);
    continue;
  }
  // The code that V8 makes for a contender depends on what has run before, which can slow a plain loop by half.
  const { rows, cold, life } = inNewProcess("--only", name, ...process.argv.slice(2));
  results.rows.push(...rows);
  results.cold.push(...cold);
  results.life.push(...life);
}
if (json) console.log(JSON.stringify(results, null, 2));
else console.log(isHeadline ? `${headlineTable(results, HEADLINES)}\n\n${conditionsOf(results)}` : report(results));
