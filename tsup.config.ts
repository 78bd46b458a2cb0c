import { copyFileSync, rmSync } from "node:fs";
import { defineConfig } from "tsup";

// The builds run side by side, so none of them may clean the folder.
rmSync("dist", { recursive: true, force: true });

export default defineConfig([
  {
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
  { entry: { cli: "src/cli/main.ts" }, format: "esm", platform: "node", target: "node20" },
]);
