import * as api from "./api";
import { checkOptions } from "./board/options";
import { onRuntime } from "./runtime/current";
import type { Backend, Runtime } from "./runtime/kernel";
import { selectRuntime } from "./runtime/select";

type Api = typeof api;

/** The whole API as one object, on one set of kernels. Its functions do not use `this`. */
export interface Engine extends Writable<Api> {}

type Writable<Members> = { -readonly [Name in keyof Members]: Members[Name] };

export interface EngineOptions {
  /** `"wasm"` throws `UNAVAILABLE` where Wasm cannot run. Left out, the engine falls back to the reference kernels. */
  backend?: Backend;
  /**
   * `gridblast/kernels.wasm` as a `WebAssembly.Module`, for hosts that forbid compiling bytes.
   * Typed loosely, so that these types need no DOM library.
   */
  module?: object;
}

/** A function, or an object of them, that does the same on a runtime. */
function boundTo<Member>(runtime: Runtime, member: Member): Member {
  if (typeof member === "function")
    return ((...args: unknown[]) => onRuntime(runtime, () => member(...args))) as Member;
  if (typeof member !== "object") return member;
  const entries = Object.entries(member as object).map(([name, inner]) => [name, boundTo(runtime, inner)]);
  return Object.fromEntries(entries);
}

/** The names are spelt out, because using `api` as a value would keep every export in every bundle. */
export function engineOn(runtime: Runtime): Engine {
  const members = {
    createBoard: api.createBoard,
    cloneBoard: api.cloneBoard,
    cropBoard: api.cropBoard,
    pasteBoard: api.pasteBoard,
    fromRows: api.fromRows,
    toRows: api.toRows,
    toRGBA: api.toRGBA,
    activeBackend: api.activeBackend,
    randomBoard: api.randomBoard,
    parseGrid: api.parseGrid,
    formatGrid: api.formatGrid,
    formatGridBytes: api.formatGridBytes,
    countNeighbors: api.countNeighbors,
    floodFill: api.floodFill,
    findRegion: api.findRegion,
    labelRegions: api.labelRegions,
    measureRegions: api.measureRegions,
    countCells: api.countCells,
    mapCells: api.mapCells,
    combineCells: api.combineCells,
    dilate: api.dilate,
    erode: api.erode,
    distanceTransform: api.distanceTransform,
    distances: api.distances,
    findPath: api.findPath,
    createRouter: api.createRouter,
    fillImage: api.fillImage,
    bomberman: api.bomberman,
    flowerField: api.flowerField,
    blokky: api.blokky,
    life: api.life,
    defineRule: api.defineRule,
    defineBlockRule: api.defineBlockRule,
    simulate: api.simulate,
  };
  return {
    EMPTY: api.EMPTY,
    FLOWER: api.FLOWER,
    MAX_CELLS: api.MAX_CELLS,
    GridError: api.GridError,
    ...boundTo(runtime, members),
  };
}

/** The whole API as one object, on kernels of your choice. */
export function createEngine(options: EngineOptions = {}): Engine {
  const { backend, module } = checkOptions("createEngine", options, ["backend", "module"]);
  return engineOn(selectRuntime(backend, module));
}
