export * from "./api";
export * from "./api-types";
export { createEngine, type Engine, type EngineOptions } from "./engine";
