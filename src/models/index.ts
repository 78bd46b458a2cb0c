export { GridError } from "../errors/grid-error";
export type { Colormap } from "../picture/colormaps";
export { defineModel } from "./define";
export type { EdgeKind, ModelEdges } from "./edges";
export { openModel, simulateModel } from "./simulation";
export { study } from "./study";
export type {
  Field,
  Model,
  ModelOptions,
  ModelSimulation,
  NumberBoard,
  OpenModelOptions,
  Param,
  Stats,
  StudyOptions,
  StudyRow,
} from "./types";
