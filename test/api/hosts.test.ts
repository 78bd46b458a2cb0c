// The built library in hosts that lack what Node and pages have. A bare `vm` context has only the language itself.
import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { describe, expect, it } from "vitest";
import { SOUND } from "../support/smoke.mjs";

const bundle = (contents) =>
  buildSync({ stdin: { contents, resolveDir: "." }, bundle: true, format: "iife", globalName: "g", write: false })
    .outputFiles[0].text;
const LIBRARY = bundle('export * from "./dist/index.js"; export { smoke } from "./test/support/smoke.mjs";');
const REFERENCE = bundle('export * from "./dist/reference.js";');

class Utf8OnlyDecoder extends TextDecoder {
  constructor(label = "utf-8", options = {}) {
    if (label !== "utf-8") throw new RangeError(`Unknown encoding: ${label}`);
    super(label, options);
  }

  // As Hermes prints every function.
  static toString() {
    return "function TextDecoder() { [native code] }";
  }
}

function host({ globals = {}, setUp = "", ...options } = {}) {
  const warnings = [];
  const context = createContext({ console: { warn: (message) => warnings.push(message) }, ...globals }, options);
  runInContext(setUp, context);
  // A context's globals are slow to look up.
  const locals = "const { Math, Number, Int8Array, Int32Array, Infinity, undefined } = globalThis";
  const run = (library, expression) =>
    JSON.parse(runInContext(`(() => { ${locals}; ${library}; return JSON.stringify(${expression}); })()`, context));
  return { run, warnings };
}

describe.each([
  ["no TextDecoder, TextEncoder or atob", {}],
  ["a TextDecoder for UTF-8 alone", { globals: { TextEncoder, TextDecoder: Utf8OnlyDecoder } }],
  ["text codecs from another realm", { globals: { TextEncoder, TextDecoder } }],
  ["frozen built-ins", { globals: { TextDecoder }, setUp: "Object.freeze(Object); Object.freeze(Array.prototype)" }],
  ["no Object.hasOwn", { globals: { TextDecoder }, setUp: "delete Object.hasOwn" }],
  ["an AMD loader", { globals: { TextDecoder }, setUp: "var define = () => { throw 1 }; define.amd = {}" }],
])("a host with %s", (_, options) => {
  it("runs every kernel on Wasm, and keeps its globals as they were", () => {
    const { run, warnings } = host(options);
    const globals = () => run("", "[globalThis, Object, Object.prototype, Array.prototype].map(Reflect.ownKeys)");
    const before = globals();
    expect(run(LIBRARY, "g.smoke(g)")).toEqual(SOUND);
    expect([globals(), warnings]).toEqual([before, []]);
  });

  it("reads and writes text on the reference", () => {
    expect(host(options).run(REFERENCE, 'g.flowerField.annotate(["*· ·"])')).toEqual(["*1 ·"]);
    const utf16 = "Uint8Array.of(0xff, 0xfe, 42, 0, 0xb7, 0)";
    expect(host(options).run(REFERENCE, `[...g.flowerField.parse(${utf16}).cells]`)).toEqual([9, 0]);
  });
});

it("reads no global of the host on import", () => {
  const names = ["TextDecoder", "TextEncoder", "WebAssembly", "atob", "process", "performance", "SharedArrayBuffer"];
  const setUp = `var read = []; for (const name of ${JSON.stringify(names)})
    Object.defineProperty(globalThis, name, { get() { read.push(name); } });`;
  for (const library of [LIBRARY, REFERENCE]) expect(host({ setUp }).run(library, "read")).toEqual([]);
});

it("instantiates through @assemblyscript/loader on every host", () => {
  const setUp = `var imported; const Real = WebAssembly.Instance;
    WebAssembly.Instance = function (module, imports) { imported = Object.keys(imports.env); return new Real(module, imports); };`;
  const importsIn = (globals) => host({ globals, setUp }).run(LIBRARY, "(g.activeBackend(), imported)");
  expect(importsIn({ TextDecoder })).toContain("abort");
  expect(importsIn({})).toContain("abort");
});

describe("a host that forbids compiling", () => {
  const module = new WebAssembly.Module(readFileSync("dist/kernels.wasm"));
  const edge = () => host({ globals: { module, TextEncoder, TextDecoder }, codeGeneration: { wasm: false } });

  it("runs on a module from another realm", () => {
    const { run, warnings } = edge();
    expect(run(LIBRARY, 'g.smoke(g, g.createEngine({ backend: "wasm", module }))')).toEqual(SOUND);
    expect(warnings).toEqual([]);
  });

  it("is told to pass one", () => {
    const { run, warnings } = edge();
    expect(run(LIBRARY, "g.smoke(g)")).toEqual({ ...SOUND, backend: "reference" });
    expect(warnings).toEqual([expect.stringMatching(/forbids compiling bytes.*createEngine\(\{ module \}\)/)]);
  });
});

const refusing = (name, condition, error) => `{ const Real = WebAssembly.${name};
  WebAssembly.${name} = function (first) { if (${condition}) throw ${error}; return new Real(first); }; }`;

it.each([
  ["there is no Wasm", "delete globalThis.WebAssembly", /Turn WebAssembly on/],
  ["a policy refuses", refusing("Module", "true", "new Error('blocked by CSP')"), /'wasm-unsafe-eval'/],
  ["address space is short", refusing("Memory", "true", "new RangeError('could not allocate')"), /ulimit -v/],
  [
    "there is no SIMD",
    `${refusing("Module", "first.length > 8", "new Error('invalid opcode')")}; WebAssembly.validate = () => false`,
    /has no Wasm SIMD/,
  ],
  ["only 4 KB may be compiled", refusing("Module", "first.length > 4096", "new RangeError('too large')"), /Worker/],
])("falls back with one warning that fits when %s", (_, setUp, advice) => {
  const { run, warnings } = host({ setUp });
  const demand = '(() => { try { g.createEngine({ backend: "wasm" }); } catch (error) { return error.code; } })()';
  const calls = `[g.floodFill(g.createBoard(99, 99), 0, 0, 1).size, g.activeBackend(), g.createEngine().activeBackend(), ${demand}]`;
  expect(run(LIBRARY, calls)).toEqual([9801, "reference", "reference", "UNAVAILABLE"]);
  expect(warnings).toEqual([expect.stringMatching(advice)]);
  expect(/wasm-unsafe-eval/.test(warnings[0])).toBe(/CSP/.test(setUp));
});

it("takes a palette from another realm", () => {
  const globals = { palette: new Map([[0, "#123456"]]) };
  expect(host({ globals }).run(LIBRARY, "[...g.toRGBA(g.createBoard(1, 1), { palette }).data]")).toEqual([
    18, 52, 86, 255,
  ]);
});
