// Compiles each folder of assembly/ to a module of its own, inlined for the library, and all together to kernels.wasm.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

async function compile(folders) {
  let code;
  const entries = folders.map((folder) => `assembly/${folder}/index.ts`);
  const { error, stderr } = await asc.main([...entries, "--outFile", "module.wasm"], {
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
const lines = [];
const names = new Set();
for (const folder of folders) {
  const code = await compile([folder]);
  for (const name of exportsOf(code)) {
    if (names.has(name) && !SHARED.includes(name))
      throw new Error(`assembly/${folder} exports ${name}, which kernels.wasm already has`);
    names.add(name);
  }
  const constant = `${folder.toUpperCase().replaceAll("-", "_")}_WASM`;
  lines.push(
    `export const ${constant} = (): Uint8Array<ArrayBuffer> => fromBase64("${code.toString("base64").replaceAll("=", "")}");`,
  );
}

// An empty custom section, named after the code, tells this build's module from any other.
const whole = await compile(folders);
const section = `gridblast-${createHash("sha256").update(whole).digest("hex").slice(0, 16)}`;
writeFileSync(
  "build/kernels.wasm",
  Buffer.concat([whole, Buffer.from([0, section.length + 1, section.length]), Buffer.from(section)]),
);
writeFileSync(
  "src/generated/wasm.ts",
  `// Written by scripts/build-wasm.mjs.
import { fromBase64 } from "../runtime/base64";

export const BUILD_SECTION: string = "${section}";
${lines.join("\n")}
`,
);
