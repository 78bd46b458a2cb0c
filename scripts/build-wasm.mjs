// Compiles the kernels to build/kernels.wasm, and inlines them for the library.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const { error, stderr } = await asc.main(["--config", "asconfig.json"]);
process.stderr.write(stderr.toString());
if (error) process.exit(1);

// An empty custom section, named after the code, tells this build's module from any other.
const code = readFileSync("build/kernels.wasm");
const section = `gridblast-${createHash("sha256").update(code).digest("hex").slice(0, 16)}`;
const binary = Buffer.concat([code, Buffer.from([0, section.length + 1, section.length]), Buffer.from(section)]);

writeFileSync("build/kernels.wasm", binary);
writeFileSync(
  "src/kernels/wasm/binary.generated.ts",
  `// Written by scripts/build-wasm.mjs.
export const BUILD_SECTION: string = "${section}";
export const WASM_BASE64: string = "${binary.toString("base64")}";
`,
);
