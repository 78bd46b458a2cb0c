import { copyFileSync, rmSync } from "node:fs";
import type { Plugin } from "esbuild";
import { defineConfig, type Options } from "tsup";
import { withPureBindings } from "./scripts/pure-bindings.mjs";

// The builds run side by side, so none of them may clean the folder.
rmSync("dist", { recursive: true, force: true });

// Bundling turns `const` into `var`, which V8 loads on every use in a hot loop. This inlines the constants again.
const INLINE_CONSTANTS: Options = { minifySyntax: true };

const ENTRIES = {
  index: "src/index.ts",
  files: "src/files/index.ts",
  parallel: "src/parallel/index.ts",
  models: "src/models/index.ts",
};

const LIBRARY: Options = {
  ...INLINE_CONSTANTS,
  format: ["esm", "cjs"],
  platform: "neutral",
  target: "es2022",
  splitting: false,
  // A library's credit stays with its code, and so out of a bundle that has none of it.
  esbuildOptions(options): void {
    options.legalComments = "inline";
  },
  plugins: [
    {
      name: "pure-bindings",
      renderChunk(code: string): { code: string } {
        return { code: this.format === "esm" ? withPureBindings(code) : code };
      },
    },
  ],
};

/** Makes `gridblast/reference` from the same list of exports: on the plain runtime, and with every driver left out. */
const WITHOUT_WASM: Plugin = {
  name: "without-wasm",
  setup({ onLoad }): void {
    onLoad({ filter: /[\\/]src[\\/].*[\\/]driver\.ts$/ }, () => ({ contents: "", loader: "empty" }));
    onLoad({ filter: /[\\/]src[\\/]runtime[\\/]default\.ts$/ }, () => ({
      contents: 'export { plainRuntime as defaultRuntime } from "./plain";',
    }));
  },
};

export default defineConfig([
  {
    ...LIBRARY,
    entry: ENTRIES,
    dts: { entry: { ...ENTRIES, reference: "src/reference.ts" } },
    onSuccess: async (): Promise<void> => copyFileSync("build/kernels.wasm", "dist/kernels.wasm"),
  },
  { ...LIBRARY, entry: ["src/reference.ts"], esbuildPlugins: [WITHOUT_WASM] },
  {
    entry: { "gridblast.min": "src/index.ts" },
    format: "esm",
    platform: "browser",
    target: "es2022",
    minify: true,
    banner: { js: "/*! gridblast (MIT) */" },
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
