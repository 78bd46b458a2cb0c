import { asSigned } from "../board/board";
import { checkAnyBoard, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard, Size } from "../board/types";
import { GridError } from "../errors/grid-error";
import { checkHeap } from "../host/heap";
import { distributionOf } from "../operations/random/distribution";
import { seedOrRandom } from "../operations/random/stream";
import { ALIVE, DEAD } from "../rules/rule";
import { bound } from "../runtime/binding";
import type { Runtime } from "../runtime/kernel";
import { checkEdges, checkGenerations, checkGrid, checkStates } from "../simulation/checks";
import { CheckedSimulation } from "../simulation/simulation";
import { type Start, type TileLimits, Tiles } from "../simulation/tiles";
import type { Simulation } from "../simulation/types";
import type { Setting } from "../simulation/universe";
import { bytesOf, concatBytes, stringOf, type Text } from "../text/encoding";
import { STEP_BYTES } from "./bytes";
import { rleOf } from "./format";
import { type Pattern, parsePattern } from "./patterns/pattern";
import { ruleOf } from "./rules";
import type { Life, LifeOptions, SoupOptions } from "./types";

/** Past this many, going to bits and back pays. */
const GENERATIONS_ON_BYTES = 3;

/** With `board`, so that a parsed pattern can serve as the options. */
const OPTIONS: readonly string[] = ["rule", "edges", "board"];
const SOUP_OPTIONS: readonly string[] = ["rule", "edges", "density", "seed"];

function settingOf({ rows, cols }: Size, { rule: name, edges = "dead" }: LifeOptions): Setting {
  const rule = ruleOf(name);
  checkEdges(edges, rule);
  return { rule, edges, size: { rows, cols } };
}

function soupOf({ density = 0, seed: given }: SoupOptions): Start | undefined {
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw invalidArgument("density", "a number from 0 to 1", density);
  }
  const seed = seedOrRandom(given);
  return density > 0 ? { distribution: distributionOf([DEAD, ALIVE], [1 - density, density]), seed } : undefined;
}

function bytesFor(caller: string, source: AnyBoard | Simulation, options: LifeOptions): Uint8Array {
  return concatBytes([...rleOf(source, checkOptions(caller, options, OPTIONS))]);
}

export function createLife(runtime: Runtime, limits?: TileLimits): Life {
  return {
    step(board: AnyBoard, generations: number = 1, options: LifeOptions = {}): void {
      checkAnyBoard(board);
      checkGenerations(generations, 0);
      const checked = checkOptions("life.step", options, OPTIONS);
      if (checked.edges === "grow") {
        throw new GridError("INVALID_ARGUMENT", 'a board cannot grow in place; use life.create for edges "grow"');
      }
      const setting = settingOf(board, checked);
      const { rule, edges } = setting;
      if (board.cells.length === 0) return;
      if (generations <= GENERATIONS_ON_BYTES) {
        if (!runtime.run(STEP_BYTES, asSigned(board), generations, rule, edges)) checkStates(board, rule);
        return;
      }
      const tiles = new Tiles(runtime, setting, board, limits);
      tiles.advance(generations);
      tiles.readInto(asSigned(board));
    },

    create(start: AnyBoard | Size, options: SoupOptions = {}): Simulation {
      const isSize = typeof start === "object" && start !== null && "rows" in start && !("cells" in start);
      if (isSize) {
        const size = checkOptions("life.create's size", start, ["rows", "cols"]);
        const checked = checkOptions("life.create", options, SOUP_OPTIONS);
        const setting = settingOf(size, checked);
        checkGrid(setting.size, setting.rule);
        return new CheckedSimulation(new Tiles(runtime, setting, soupOf(checked), limits));
      }
      const board = start as AnyBoard;
      checkAnyBoard(board);
      const setting = settingOf(board, checkOptions("life.create of a board", options, OPTIONS));
      return new CheckedSimulation(new Tiles(runtime, setting, board, limits));
    },

    parse: (text: Text): Pattern => parsePattern(bytesOf(text)),

    format(source: AnyBoard | Simulation, options: LifeOptions = {}): string {
      const text = bytesFor("life.format", source, options);
      checkHeap({ bytes: text.length, characters: text.length }, () => ["this pattern's text", "use formatBytes"]);
      return stringOf(text);
    },

    formatBytes: (source: AnyBoard | Simulation, options: LifeOptions = {}): Uint8Array =>
      bytesFor("life.formatBytes", source, options),
  };
}

/** Conway's Life and every rule like it, on billions of cells. */
export const life: Life = bound(createLife);
