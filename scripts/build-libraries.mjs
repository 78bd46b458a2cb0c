// Wraps each library in a function, to be called on first use. Evaluating these reads the host's globals, and the
// loader needs a UTF-16 TextDecoder and writes to Object, so neither can be an ordinary import.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

async function wrap(name, credit, imports) {
  const lists = Object.entries(imports);
  const { outputFiles } = await build({
    stdin: {
      contents: `${lists.map(([from, names]) => `import { ${names} } from "${from}";`).join("")}
        loaded = { ${Object.values(imports)} };`,
      resolveDir: ".",
    },
    bundle: true,
    format: "esm",
    platform: "neutral",
    mainFields: ["module", "main"],
    write: false,
  });
  const types = lists.map(([from, names]) => `Pick<typeof import("${from}"), "${names.join('" | "')}">`);
  writeFileSync(
    `src/generated/${name}.ts`,
    `// @ts-nocheck Written by scripts/build-libraries.mjs.
let loaded;
export function ${name}(): ${types.join(" & ")} {
/*! Includes ${credit}. */
if (loaded) return loaded;
${outputFiles[0].text}
return loaded;
}
`,
  );
}

await wrap("loader", "@assemblyscript/loader (Apache-2.0, The AssemblyScript Authors)", {
  "@assemblyscript/loader": ["instantiateSync"],
});
await wrap("gifenc", "gifenc (MIT, Matt DesLauriers)", { gifenc: ["GIFEncoder"] });
await wrap("coders", "@exodus/bytes (MIT, Exodus Movement)", {
  "@exodus/bytes/utf8.js": ["utf8fromStringLoose", "utf8toStringLoose"],
  "@exodus/bytes/utf16.js": ["utf16toStringLoose"],
});
