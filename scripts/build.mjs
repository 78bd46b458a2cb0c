// Builds dist/, unless nothing that goes into it has changed since the last build.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const STAMP = "build/inputs.sha256";
const INLINED = join("src", "kernels", "wasm", "binary.generated.ts");

function inputsHash() {
  const sources = ["assembly", "src", "scripts"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
  );
  const files = [...sources, "asconfig.json", "package.json", "package-lock.json", "tsconfig.json", "tsup.config.ts"];
  const hash = createHash("sha256");
  for (const file of files.sort()) {
    if (file !== INLINED && statSync(file, { throwIfNoEntry: false })?.isFile())
      hash.update(file).update(readFileSync(file));
  }
  return hash.digest("hex");
}

const hash = inputsHash();
if (![STAMP, INLINED, "dist/index.d.ts"].every(existsSync) || readFileSync(STAMP, "utf8") !== hash) {
  rmSync(STAMP, { force: true });
  await import("./build-wasm.mjs");
  const { build } = await import("tsup");
  await build({ silent: true });
  writeFileSync(STAMP, hash);
}
