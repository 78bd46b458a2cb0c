// Turns the program of gridblast/parallel's threads into a string.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["src/worker/worker.ts"],
  bundle: true,
  minify: true,
  format: "iife",
  target: "es2022",
  write: false,
});
writeFileSync(
  "src/generated/worker.ts",
  `// Written by scripts/build-worker.mjs.
export const WORKER_SOURCE: string = ${JSON.stringify(outputFiles[0].text)};
`,
);
