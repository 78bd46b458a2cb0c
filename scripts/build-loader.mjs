// Wraps @assemblyscript/loader in a function. Evaluating it needs a UTF-16 TextDecoder and writes to Object,
// so it cannot be an ordinary import.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  stdin: {
    contents: 'import { instantiateSync } from "@assemblyscript/loader"; loaded = instantiateSync;',
    resolveDir: ".",
  },
  bundle: true,
  format: "esm",
  write: false,
});
writeFileSync(
  "src/generated/loader.ts",
  `// @ts-nocheck Written by scripts/build-loader.mjs.
export function evaluateLoader(): typeof import("@assemblyscript/loader").instantiateSync {
/*! Includes @assemblyscript/loader (Apache-2.0, The AssemblyScript Authors). */
let loaded;
${outputFiles[0].text}
return loaded;
}
`,
);
