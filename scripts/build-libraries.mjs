// Wraps each library in a function, to be called on first use. Evaluating these reads the host's globals, and the
// loader needs a UTF-16 TextDecoder and writes to Object, so neither can be an ordinary import.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/**
 * Of the Encoding Standard's "decode", only UTF-8 and UTF-16 are wanted, so the tables of other encodings stay out. And
 * the library's UTF-16 must not see the host's TextDecoder: it would ask for one as it loads, which Expo's refuses.
 */
const unicodeOnly = {
  name: "unicode-only",
  setup({ onLoad }) {
    onLoad({ filter: /bytes.single-byte\.js$/ }, () => ({
      contents: "export let createSinglebyteDecoder, latin1toString, latin1fromString;",
    }));
    onLoad({ filter: /encoding\.labels\.js$/ }, () => ({ contents: "export default {};" }));
    onLoad({ filter: /bytes.utf16\.js$/ }, () => ({
      contents: `import { decodeApiJS } from "./fallback/utf16.js";
        export const utf16toStringLoose = (bytes, format) => decodeApiJS(bytes, true, format);
        export let utf16toString;`,
    }));
    onLoad({ filter: /fallback.utf16\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll("= nativeDecoder ?", "= false ?"),
    }));
  },
};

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
    plugins: [unicodeOnly],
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
  "@exodus/bytes/encoding-lite.js": ["getBOMEncoding", "legacyHookDecode"],
});
