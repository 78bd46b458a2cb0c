import { defineConfig } from "vite";

/** These make the page cross-origin isolated, which threads need. */
const headers: Record<string, string> = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

// Relative addresses let the built files be served from any folder.
export default defineConfig({ base: "./", worker: { format: "es" }, server: { headers }, preview: { headers } });
