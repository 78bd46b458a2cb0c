import { readFileSync } from "node:fs";
import { defineModel, simulateModel } from "../../src/models/index";
import { onRuntime } from "../../src/runtime/current";
import { WasmRuntime } from "../../src/runtime/wasm";

export const KERNELS = new WebAssembly.Module(readFileSync("build/kernels.wasm"));

export const BACK_ENDS = [
  { name: "compiled", options: { backend: "wasm" } },
  { name: "interpreted", options: { module: KERNELS } },
  { name: "plain", options: { backend: "reference" } },
];

export const example = (name) => defineModel(readFileSync(`examples/models/${name}.js`));

export const start = (text, rows = 1, cols = 1, options = {}) =>
  simulateModel({ rows, cols }, { model: typeof text === "string" ? defineModel(text) : text, seed: 1, ...options });

export const boardOf = (rows) => ({ rows: rows.length, cols: rows[0].length, cells: rows.flat() });

export function rowsOf(field) {
  const { rows, cols, cells } = field.toBoard();
  return Array.from({ length: rows }, (_, row) => [...cells.subarray(row * cols, (row + 1) * cols)]);
}

/** Every field's bits. */
export const bitsOf = ({ fields }) =>
  Object.values(fields).map((field) => new Int32Array(field.toBoard().cells.buffer));

/** A runtime with tiles of a few cells, whose memory is full of NaN before each call. */
export function withSmallTiles(cacheBytes, module) {
  const runtime = new WasmRuntime({ demanded: true, module });
  const dirty = {
    limits: { cacheBytes },
    backend: () => "wasm",
    run(...args) {
      runtime.scratch?.bytes.fill(-1, 0, 1 << 17);
      return runtime.run(...args);
    },
  };
  return (...args) => onRuntime(dirty, () => start(...args));
}
