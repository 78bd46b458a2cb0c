// Gives a graph's planes their addresses, for grids of one size, and compiles its passes.
import type { Size } from "../../board/types";
import { GridError } from "../../errors/grid-error";
import { warnOnce } from "../../errors/warn";
import { CONSTANT, INPUT, SLOT_BYTES, STEP_BYTES, StepWord } from "../../generated/models";
import { areaAfter } from "../../runtime/scratch";
import { fieldsThatLoseNaN, type Graph } from "../graph/graph";
import { INPUTS, type LinkedPass, type ModelCode, type PlaneAddress } from "./code";
import { moduleBytes, TURN_BYTES } from "./emit";
import { beyond, furthest, NO_REACH, type Pass, type Plane, type Step, scheduleOf } from "./passes";
import { windowFor } from "./tiling";

/** The host takes too long over more. */
const MAX_COMPILED_STEPS = 8000;
const MAX_WINDOW_BYTES: number = 2 ** 30;
const LINE_BYTES = 64;

const inLines = (bytes: number): number => Math.ceil(bytes / LINE_BYTES) * LINE_BYTES;

/** Rows start on cache lines, an odd number apart, so that those under a tall kernel fall in different sets. */
function layoutOf(window: Size, passes: readonly Pass[]): { stride: number; origin: number; planeBytes: number } {
  const margin = passes
    .flatMap(({ margins }) => [...margins].map(([{ shift }, depth]) => beyond(depth, ...shift)))
    .reduce(furthest, NO_REACH);
  const left = inLines(4 * margin.cols);
  const stride = (left + inLines(4 * (window.cols + margin.cols) + TURN_BYTES)) | LINE_BYTES;
  return {
    stride,
    origin: margin.rows * stride + left,
    planeBytes: areaAfter(0, (window.rows + 2 * margin.rows) * stride),
  };
}

function compiled(passes: readonly LinkedPass[], stride: number): WebAssembly.Module | undefined {
  try {
    return new WebAssembly.Module(moduleBytes(passes, stride));
  } catch (error) {
    warnOnce("compile", () => `a model could not be compiled (${error}), so it runs more slowly, to the same results`);
    return undefined;
  }
}

interface Host {
  readonly kernels: WebAssembly.Module;
  readonly mayCompile: boolean;
  readonly cacheBytes?: number;
}

export function link(graph: Graph, size: Size, { kernels, mayCompile, cacheBytes }: Host): ModelCode {
  const { passes, sources, fixedPlanes, reach } = scheduleOf(graph);
  const changing = graph.outputs.length;
  const planes = 2 * changing + fixedPlanes;
  const steps = passes.reduce((sum, pass) => sum + pass.steps.length - pass.firstOfCell, 1);
  const tiling = {
    size,
    reach,
    window: windowFor(size, reach, planes, cacheBytes),
    steps,
    copies: sources.size + changing,
  };
  const { stride, origin, planeBytes } = layoutOf(tiling.window, passes);
  if (planes * planeBytes > MAX_WINDOW_BYTES) {
    const cause = `a generation of this model reaches ${reach.rows} rows and ${reach.cols} columns, with ${planes} values held at once`;
    throw new GridError("TOO_LARGE", `${cause}, which takes over 1 GiB; spread its work over several generations`);
  }

  const addressOf = ({ area, index, shift }: Plane, dRow: number = 0, dCol: number = 0): PlaneAddress => ({
    area,
    offset: index * planeBytes + origin + (shift[0] + dRow) * stride + 4 * (shift[1] + dCol),
  });
  function operandsOf({ op, args, word, plane, dRow, dCol }: Step): readonly number[] {
    if (!plane) return op === CONSTANT ? [0, word] : op === INPUT ? [0, INPUTS + 4 * word] : args;
    const { area, offset } = addressOf(plane, dRow, dCol);
    return [args[0], offset, area];
  }
  const linked = passes.map((pass): LinkedPass => {
    const words = new Int32Array((pass.steps.length * STEP_BYTES) / 4);
    for (const [index, step] of pass.steps.entries()) {
      words[(index * STEP_BYTES) / 4 + StepWord.op] = step.op;
      words.set(operandsOf(step), (index * STEP_BYTES) / 4 + StepWord.a);
    }
    return {
      ...pass,
      steps: words,
      margins: [...pass.margins].map(([plane, depth]) => ({ ...addressOf(plane), ...depth })),
    };
  });

  const counts = passes.map((pass) => pass.steps.length);
  const isCompiled = mayCompile && counts.reduce((sum, count) => sum + count, 0) <= MAX_COMPILED_STEPS;
  const module = isCompiled ? compiled(linked, stride) : undefined;
  const losing = fieldsThatLoseNaN(graph);
  return {
    kernels,
    module,
    passes: linked,
    tiling,
    stride,
    planeBytes,
    fixedPlanes,
    interpreterBytes: module ? 0 : inLines(Math.max(0, ...counts) * (STEP_BYTES + SLOT_BYTES)),
    reads: [...sources].map(([field, plane]) => ({ field, ...addressOf(plane) })),
    writes: graph.outputs.map(({ field }, index) => ({
      field,
      offset: index * planeBytes + origin,
      losesNaN: losing.includes(field),
    })),
  };
}
