export { GridError } from "../errors/grid-error";
export type { Colormap } from "../picture/colormaps";
export { defineModel } from "./define";
export type { EdgeKind, ModelEdges } from "./edges";
export { simulateModel } from "./simulation";
export type { Field, Model, ModelOptions, ModelSimulation, NumberBoard, Param, Stats } from "./types";
