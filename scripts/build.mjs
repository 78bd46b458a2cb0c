// Builds dist/, unless nothing that goes into it has changed since the last build.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "build/inputs.sha256";
const GENERATED = join("src", "generated");

function inputsHash() {
  const sources = ["assembly", "src", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const files = [...sources, "asconfig.json", "package.json", "package-lock.json", "tsconfig.json", "tsup.config.ts"];
  const hash = createHash("sha256");
  for (const file of files.sort()) {
    if (!file.startsWith(GENERATED) && statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

const hash = inputsHash();
if (![STAMP, GENERATED, "dist/index.d.ts"].every(existsSync) || readFileSync(STAMP, "utf8") !== hash) {
  for (const stale of [STAMP, GENERATED]) rmSync(stale, { recursive: true, force: true });
  for (const folder of ["build", GENERATED]) mkdirSync(folder, { recursive: true });
  await import("./build-wasm.mjs");
  await import("./build-libraries.mjs");
  await import("./build-worker.mjs");
  const { build } = await import("tsup");
  await build({ silent: true });
  writeFileSync(STAMP, hash);
}
