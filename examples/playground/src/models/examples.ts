import epidemic from "../../../models/epidemic.js?raw";
import fluid from "../../../models/fluid.js?raw";
import grayScott from "../../../models/gray-scott.js?raw";
import heat from "../../../models/heat.js?raw";
import hodgepodge from "../../../models/hodgepodge.js?raw";
import ising from "../../../models/ising.js?raw";
import lenia from "../../../models/lenia.js?raw";
import nowakMay from "../../../models/nowak-may.js?raw";
import shallowWater from "../../../models/shallow-water.js?raw";
import snowflake from "../../../models/snowflake.js?raw";
import wave from "../../../models/wave.js?raw";
import wildfire from "../../../models/wildfire.js?raw";
import type { Doc, Look } from "./doc";

export interface Example extends Pick<Doc, "name" | "code" | "rows" | "cols" | "speed" | "field"> {
  readonly look: Look;
  /** The field that the brush paints at first, and with what. */
  readonly brush: readonly [string, number];
}

export const EXAMPLES: Readonly<Record<string, Example>> = {
  "gray-scott": {
    name: "Gray-Scott",
    code: grayScott,
    rows: 256,
    cols: 256,
    speed: 16,
    field: "catalyst",
    look: { colormap: "viridis", low: 0, high: 0.4 },
    brush: ["catalyst", 0.5],
  },
  fluid: {
    name: "A fluid behind a post",
    code: fluid,
    rows: 128,
    cols: 320,
    speed: 16,
    field: "swirl",
    look: { colormap: "coolwarm", low: -0.04, high: 0.04 },
    brush: ["s", 0.16],
  },
  wave: {
    name: "A wave through a lens",
    code: wave,
    rows: 512,
    cols: 512,
    speed: 4,
    field: "surface",
    look: { colormap: "coolwarm", low: -0.05, high: 0.05 },
    brush: ["surface", 1],
  },
  lenia: {
    name: "Lenia",
    code: lenia,
    rows: 256,
    cols: 256,
    speed: 1,
    field: "life",
    look: { colormap: "magma", low: 0, high: 1 },
    brush: ["life", 0.5],
  },
  ising: {
    name: "Ising's magnet",
    code: ising,
    rows: 512,
    cols: 512,
    speed: 4,
    field: "spin",
    look: { colormap: "coolwarm", low: -1.5, high: 1.5 },
    brush: ["spin", -1],
  },
  hodgepodge: {
    name: "The hodgepodge machine",
    code: hodgepodge,
    rows: 256,
    cols: 256,
    speed: 1,
    field: "state",
    look: { colormap: "magma", low: 0, high: 200 },
    brush: ["state", 100],
  },
  snowflake: {
    name: "A snowflake",
    code: snowflake,
    rows: 512,
    cols: 512,
    speed: 16,
    field: "water",
    look: { colormap: "magma", low: 0, high: 2 },
    brush: ["water", 1],
  },
  "shallow-water": {
    name: "A dam breaks",
    code: shallowWater,
    rows: 256,
    cols: 256,
    speed: 4,
    field: "depth",
    look: { colormap: "viridis", low: 0, high: 1 },
    brush: ["depth", 1],
  },
  wildfire: {
    name: "A wildfire",
    code: wildfire,
    rows: 512,
    cols: 512,
    speed: 1,
    field: "burnt",
    look: { colormap: "magma", low: 0, high: 1.4 },
    brush: ["fuel", 0],
  },
  epidemic: {
    name: "An epidemic",
    code: epidemic,
    rows: 256,
    cols: 256,
    speed: 4,
    field: "infected",
    look: { colormap: "magma", low: 0 },
    brush: ["infected", 0.1],
  },
  "nowak-may": {
    name: "The prisoner's dilemma",
    code: nowakMay,
    rows: 256,
    cols: 256,
    speed: -8,
    field: "cooperates",
    look: { colormap: "viridis", low: 0, high: 1 },
    brush: ["cooperates", 0],
  },
  heat: {
    name: "Heat",
    code: heat,
    rows: 256,
    cols: 256,
    speed: 1,
    field: "heat",
    look: { colormap: "magma", low: 0 },
    brush: ["heat", 10],
  },
};
