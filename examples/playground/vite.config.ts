import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { defineConfig, type Plugin, runnerImport } from "vite";

/** These make the page cross-origin isolated, which threads need. */
const headers: Record<string, string> = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

/** The sandbox can load nothing, so its script is handed to it as text. */
const bundled: Plugin = {
  name: "bundled",
  enforce: "pre",
  async load(id: string): Promise<string | undefined> {
    const [path, query] = id.split("?");
    if (query !== "bundled") return undefined;
    const { outputFiles } = await build({ entryPoints: [path], bundle: true, minify: true, write: false });
    return `export default ${JSON.stringify(outputFiles[0].text)};`;
  },
};

// The page offers every format in the library's own list.
const registry = fileURLToPath(new URL("../../src/files/registry.ts", import.meta.url));
const { module } = await runnerImport<typeof import("../../src/files/registry")>(registry);
const formats = Object.entries(module.FORMATS).map(([name, { extensions, holds, isPicture }]) => [
  name,
  { extension: Object.keys(extensions)[0], holds, isPicture },
]);

// Relative addresses let the built files be served from any folder.
export default defineConfig({
  base: "./",
  define: { BOARD_FORMATS: JSON.stringify(Object.fromEntries(formats)) },
  plugins: [bundled],
  worker: { format: "es" },
  server: { headers },
  preview: { headers },
});
