// Wraps each library in a function, to be called on first use, since evaluating these reads the host's globals.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** Each patch is a file, and either its new text or a part of it with what to put there. */
function patching(patches) {
  return {
    name: "patching",
    setup({ onLoad }) {
      for (const [filter, ...edits] of patches) {
        onLoad({ filter }, ({ path }) => ({
          contents: edits.reduce(
            (text, edit) => {
              if (typeof edit === "string") return edit;
              if (!text.includes(edit[0])) throw new Error(`${path} no longer has ${edit[0]}`);
              return text.replaceAll(...edit);
            },
            readFileSync(path, "utf8"),
          ),
        }));
      }
    },
  };
}

async function wrap(name, credit, imports, patches = []) {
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
    plugins: [patching(patches)],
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

await wrap("gifenc", "gifenc (MIT, Matt DesLauriers)", { gifenc: ["GIFEncoder"] });

await wrap("gunzip", "fflate (MIT, Arjun Barrett)", { "fflate/browser": ["gunzipSync"] });

await wrap(
  "loader",
  "@assemblyscript/loader (Apache-2.0, The AssemblyScript Authors)",
  { "@assemblyscript/loader": ["instantiateSync"] },
  [
    [
      /loader.index\.js$/,
      // The kernels pass only numbers, so they need no wrappers, and no UTF-16 decoder, which some hosts lack.
      ["postInstantiate(extended, instance)", "instance.exports"],
      ['new TextDecoder("utf-16le", { fatal: true })', "undefined"],
      // It must leave the host's Object alone, and take a module from another realm.
      ["Object.hasOwn = Object.hasOwn ||", "const hasOwn ="],
      ["src instanceof WebAssembly.Module", "true"],
    ],
  ],
);

await wrap(
  "coders",
  "@exodus/bytes (MIT, Exodus Movement)",
  {
    "@exodus/bytes/utf8.js": ["utf8fromStringLoose", "utf8toStringLoose"],
    "@exodus/bytes/encoding-lite.js": ["getBOMEncoding", "legacyHookDecode"],
  },
  [
    // Only UTF-8 and UTF-16 are wanted, so the tables of other encodings stay out.
    [/bytes.single-byte\.js$/, "export let createSinglebyteDecoder, latin1toString, latin1fromString;"],
    [/encoding\.labels\.js$/, "export default {};"],
    // As it loads, it would ask the host for UTF-16 decoders, which Expo refuses.
    [/fallback.utf16\.js$/, ["= nativeDecoder ?", "= false ?"]],
    [/utf16\.native\.js$/, ["checkDecoders() ?", "false ?"]],
  ],
);
