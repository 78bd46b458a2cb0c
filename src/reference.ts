// The build puts this entry point on the plain and leaves all Wasm out of it: see tsup.config.ts.
export * from "./api";
export * from "./api-types";
export type { Engine } from "./engine";
