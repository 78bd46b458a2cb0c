// Compiles each folder of assembly/ to a module of its own, inlined for the library, and all together to kernels.wasm.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";
import { seamOf } from "./seam.mjs";

const HEADING = "// Written by scripts/build-wasm.mjs.";

async function compile(folders, ...transforms) {
  let code;
  const entries = folders.map((folder) => `assembly/${folder}/index.ts`);
  const { error, stderr } = await asc.main([...entries, "--outFile", "module.wasm"], {
    transforms,
    writeFile(_name, contents) {
      code = Buffer.from(contents);
    },
  });
  if (error) throw new Error(stderr.toString());
  process.stderr.write(stderr.toString());
  return code;
}

const exportsOf = (code) => WebAssembly.Module.exports(new WebAssembly.Module(code)).map(({ name }) => name);

/** One function that several modules export. */
const SHARED = ["applyMatch"];

const folders = readdirSync("assembly").filter((name) => existsSync(`assembly/${name}/index.ts`));
const names = new Set();
for (const folder of folders) {
  let seam;
  class Seam {
    afterCompile(module) {
      seam = seamOf(this.program, module, folder);
    }
  }
  const code = await compile([folder], Seam);
  for (const name of exportsOf(code)) {
    if (names.has(name) && !SHARED.includes(name))
      throw new Error(`assembly/${folder} exports ${name}, which kernels.wasm already has`);
    names.add(name);
  }
  writeFileSync(
    `src/generated/${folder}.ts`,
    `${HEADING}
import { fromBase64 } from "../runtime/base64";
import type { Binary } from "../runtime/kernel";

${seam}
export const binary: Binary<Exports> = () => fromBase64("${code.toString("base64").replaceAll("=", "")}");
`,
  );
}

// An empty custom section, named after the code, tells this build's module from any other.
const whole = await compile(folders);
const section = `gridblast-${createHash("sha256").update(whole).digest("hex").slice(0, 16)}`;
writeFileSync(
  "build/kernels.wasm",
  Buffer.concat([whole, Buffer.from([0, section.length + 1, section.length]), Buffer.from(section)]),
);
writeFileSync("src/generated/build.ts", `${HEADING}\nexport const BUILD_SECTION: string = "${section}";\n`);
