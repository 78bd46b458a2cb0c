import { cpus } from "node:os";
import { Command } from "commander";
import { COLD_JOBS, measureCold } from "./cold";
import { IN_AND_OUT_JOBS } from "./jobs/boards-in-and-out";
import { GAME_JOBS } from "./jobs/games";
import { REGION_JOBS } from "./jobs/regions";
import { STENCIL_JOBS } from "./jobs/stencils";
import { measure } from "./measure";
import manifest from "./package.json";
import { NATIVE_VERSION } from "./peers/native";
import { writeDocs } from "./report/docs";
import { duration, type Results } from "./report/results";
import { report } from "./report/tables";

const program: Command = new Command("npm run bench --")
  .argument("[filter]", 'a regular expression for names such as "fill noise 4096" or "cold tick"')
  .option("--json", "print the results as JSON")
  .option("--write", "put the results of a whole run in the docs and the README")
  .addHelpText("after", "\nExample:\n  npm run bench -- '^(tick|count|fill open) 4096'")
  .parse();
const { json, write } = program.opts<{ json?: boolean; write?: boolean }>();
const [filter = ""] = program.args;
if (write && filter) program.error("--write needs a whole run, so it takes no filter");

const results: Results = {
  machine: `${cpus()[0].model.trim()} (${cpus().length} cores), ${process.platform} ${process.arch}, Node ${process.versions.node}`,
  peers: [
    `OpenCV.js ${manifest.dependencies["@techstark/opencv-js"]}`,
    `q-floodfill ${manifest.dependencies["q-floodfill"]}`,
    ...(NATIVE_VERSION ? [`native OpenCV ${NATIVE_VERSION}`] : []),
  ],
  rows: [],
  cold: [],
};

/** Adds a measurement to the results, and returns the time that stands for it. */
type Step = [name: string, run: () => number | undefined];

const warmSteps: Step[] = [...STENCIL_JOBS, ...REGION_JOBS, ...IN_AND_OUT_JOBS, ...GAME_JOBS]
  .flatMap((job) => job.sizes.map((size) => ({ job, size })))
  .sort((a, b) => a.size - b.size)
  .map(({ job, size }) => [
    `${job.name} ${size}`,
    () => results.rows[results.rows.push(measure(job, size)) - 1].timings.wasm?.ms,
  ]);
const coldSteps: Step[] = Object.keys(COLD_JOBS).map((job) => [
  `cold ${job}`,
  () => results.cold[results.cold.push(measureCold(job)) - 1].firstMs,
]);
const steps: Step[] = [...coldSteps, ...warmSteps].filter(([name]) => new RegExp(filter).test(name));
if (steps.length === 0) program.error(`nothing matches ${JSON.stringify(filter)}`);

for (const [index, [name, run]] of steps.entries()) {
  process.stderr.write(`[${index + 1}/${steps.length}] ${name}: `);
  globalThis.gc?.();
  process.stderr.write(`${duration(run() ?? Number.NaN)}\n`);
}
console.log(json ? JSON.stringify(results, null, 2) : report(results));
if (write) writeDocs(results);
