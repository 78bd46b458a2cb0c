// Vitest's own modules reach each import through a getter, which makes hot loops several times slower. So tests get the
// source compiled ahead, a file for each module, and Node loads that as it is.
import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const [SOURCE, COMPILED] = [resolve("src"), resolve("build/source")];

export async function setup() {
  const entryPoints = readdirSync(SOURCE, { recursive: true })
    .filter((name) => /(?<!main|worker)\.ts$/.test(name))
    .map((name) => resolve(SOURCE, name));
  const options = {
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
    minifySyntax: true,
  };
  await build({ ...options, entryPoints, outdir: COMPILED, outbase: SOURCE, sourcemap: true });
}

export const compiledSource = {
  name: "compiled-source",
  enforce: "pre",
  async resolveId(id, importer) {
    const path = /^\.\.?\/.*\bsrc\b/.test(id) && (await this.resolve(id, importer))?.id;
    const inside = path && relative(SOURCE, path);
    return inside && !inside.startsWith("..") ? resolve(COMPILED, inside.replace(/ts$/, "js")) : undefined;
  },
};
