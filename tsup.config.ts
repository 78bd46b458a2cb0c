import { copyFileSync, rmSync } from "node:fs";
import { defineConfig, type Options } from "tsup";

// The builds run side by side, so none of them may clean the folder.
rmSync("dist", { recursive: true, force: true });

// Bundling turns `const` into `var`, which V8 loads on every use in a hot loop. This inlines the constants again.
const INLINE_CONSTANTS: Options = { minifySyntax: true };

export default defineConfig([
  {
    ...INLINE_CONSTANTS,
    entry: ["src/index.ts", "src/reference.ts"],
    format: ["esm", "cjs"],
    platform: "neutral",
    target: "es2022",
    dts: true,
    onSuccess: async (): Promise<void> => copyFileSync("build/kernels.wasm", "dist/kernels.wasm"),
  },
  {
    entry: { "gridblast.min": "src/index.ts" },
    format: "esm",
    platform: "browser",
    target: "es2022",
    minify: true,
    noExternal: ["@assemblyscript/loader"],
    banner: { js: "/*! gridblast (MIT). Includes @assemblyscript/loader (Apache-2.0, The AssemblyScript Authors). */" },
  },
  {
    ...INLINE_CONSTANTS,
    entry: { cli: "src/cli/main.ts" },
    format: "esm",
    platform: "node",
    target: "node20",
    removeNodeProtocol: false,
  },
]);
