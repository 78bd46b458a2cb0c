import { cpus } from "node:os";
import { Command } from "commander";
import { useBaseline } from "./baseline";
import { COLD_JOBS, measureCold } from "./cold";
import { type Case, groupOf, JOBS } from "./jobs";
import { DUELS, type Duel, measureDuel } from "./life/duels";
import { measure } from "./measure";
import manifest from "./package.json";
import { GOLLY_VERSION } from "./peers/golly";
import { NATIVE_VERSION } from "./peers/native";
import { writeDocs } from "./report/docs";
import { duration, type Results } from "./report/results";
import { report } from "./report/tables";

const program: Command = new Command("npm run bench --")
  .argument("[filter]", 'a regular expression for names such as "fill noise 4096" or "cold tick"')
  .option("--against <commit>", "also run that commit's Wasm engine, as the baseline")
  .option("--json", "print the results as JSON")
  .option("--write", "put the results of a whole run in the docs and the README")
  .addHelpText("after", "\nExample:\n  npm run bench -- '^(tick|count|fill open) 4096'")
  .parse();
const { against, json, write } = program.opts<{ against?: string; json?: boolean; write?: boolean }>();
const [filter = ""] = program.args;
if (write && !["", "^life", "^cells", "^files"].includes(filter))
  program.error("--write needs a whole run, or all of ^life, ^cells or ^files");

const results: Results = {
  machine: `${cpus()[0].model.trim()} (${cpus().length} cores), ${process.platform} ${process.arch}, Node ${process.versions.node}`,
  peers: [
    `OpenCV.js ${manifest.dependencies["@techstark/opencv-js"]}`,
    `q-floodfill ${manifest.dependencies["q-floodfill"]}`,
    `pathfinding ${manifest.dependencies.pathfinding}`,
    ...(against ? [`commit ${await useBaseline(against)} as the baseline`] : []),
    ...(GOLLY_VERSION ? [`Golly ${GOLLY_VERSION}`] : []),
    ...(NATIVE_VERSION ? [`native OpenCV ${NATIVE_VERSION}`] : []),
  ],
  rows: [],
  cold: [],
  life: [],
};

/** Adds a measurement to the results, and returns the time that stands for it. */
type Step = [name: string, run: () => Promise<number> | number | undefined];

function coldStep(job: string): Step {
  const run = (): number => {
    const row = measureCold(job);
    results.cold.push(row);
    return row.firstMs;
  };
  return [`cold ${job}`, run];
}

function warmStep(task: Case): Step {
  const group = groupOf(task.job.name);
  const run = (): number | undefined => {
    const row = measure(task);
    results.rows.push(row);
    return row.timings.wasm?.ms;
  };
  return [`${group ? `${group}: ` : ""}${task.job.name} ${task.size}`, run];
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
const steps: Step[] = [...Object.keys(COLD_JOBS).map(coldStep), ...cases.map(warmStep), ...DUELS.map(duelStep)].filter(
  ([name]) => new RegExp(filter).test(name),
);
if (steps.length === 0) program.error(`nothing matches ${JSON.stringify(filter)}`);

for (const [index, [name, run]] of steps.entries()) {
  process.stderr.write(`[${index + 1}/${steps.length}] ${name}: `);
  globalThis.gc?.();
  process.stderr.write(`${duration((await run()) ?? Number.NaN)}\n`);
}
console.log(json ? JSON.stringify(results, null, 2) : report(results));
if (write) writeDocs(results);
