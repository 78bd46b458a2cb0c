import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard } from "../board/types";
import { GridError } from "../errors/grid-error";
import { warnOnce } from "../errors/warn";
import { checkHeap } from "../host/heap";
import { type Distribution, distributionOf } from "../operations/random/distribution";
import { MAX_SEED } from "../operations/random/stream";
import { ALIVE, DEAD, isTimed, type Rule } from "../rules/rule";
import { bound } from "../runtime/binding";
import type { Runtime } from "../runtime/kernel";
import { checkGenerations, checkRun, checkStates } from "../simulation/checks";
import { EDGES } from "../simulation/edges";
import { insideOf } from "../simulation/inside";
import { METHOD_OPTIONS, universeFor } from "../simulation/method";
import { isSize, RUN_OPTIONS, type Source, settingOf, startSimulation } from "../simulation/start";
import { type Start, type TileLimits, Tiles } from "../simulation/tiles";
import type { Simulation } from "../simulation/types";
import type { Setting, Universe } from "../simulation/universe";
import { concatBytes, stringOf, type Text, utf8Of } from "../text/encoding";
import { STEP_BYTES } from "./bytes";
import { rleOf } from "./format";
import { openPattern } from "./open";
import type { RuleFinder } from "./patterns/grid";
import { type Pattern, parsePattern } from "./patterns/pattern";
import { labelOf, readRule, ruleOf, spellingOf } from "./rules";
import { CONWAY_NAME, parseRule } from "./rules/spelling";
import { savedParts } from "./save";
import type { Life, LifeOptions, OpenOptions, SaveOptions, SoupOptions } from "./types";

/** Past this many, going to bits and back pays. */
const GENERATIONS_ON_BYTES = 3;

/** With `board`, so that a parsed pattern can serve as the options. */
const OPTIONS: readonly string[] = [...RUN_OPTIONS, "board"];

function soupOf({ density = 0 }: SoupOptions): Distribution | undefined {
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw invalidArgument("density", "a number from 0 to 1", density);
  }
  return density > 0 ? distributionOf([DEAD, ALIVE], [1 - density, density]) : undefined;
}

function bytesFor(caller: string, source: AnyBoard | Simulation, options: LifeOptions): Uint8Array {
  return concatBytes([...rleOf(source, checkOptions(caller, options, OPTIONS))]);
}

export function createLife(runtime: Runtime, limits?: TileLimits): Life {
  return {
    step(board: AnyBoard, generations: number = 1, options: LifeOptions = {}): void {
      checkAnyBoard(board);
      const checked = checkOptions("life.step", options, OPTIONS);
      const { rule = CONWAY_NAME, edges = "dead", seed = 0, generation = 0 } = checked;
      checkInteger("generation", generation, 0);
      checkGenerations(generations, generation);
      if (edges === "grow") {
        throw new GridError("INVALID_ARGUMENT", 'a board cannot grow in place; use life.create for edges "grow"');
      }
      const lifeLike = typeof rule === "string" && generations <= GENERATIONS_ON_BYTES && spellingOf(rule).lifeLike;
      if (lifeLike) {
        checkChoice("edges", edges, EDGES);
        checkInteger("seed", seed, 0, MAX_SEED);
        if (board.cells.length === 0) return;
        if (!runtime.run(STEP_BYTES, asSigned(board), generations, lifeLike, edges)) checkStates(board, lifeLike);
        return;
      }
      const setting = settingOf(board, ruleOf(rule), { edges, seed, generation });
      if (checked.generation === undefined && setting.rule.questions.some(isTimed)) {
        const cause = `${setting.rule.name} reads chance or evenGeneration, and a board does not know its generation`;
        throw new GridError("INVALID_ARGUMENT", `${cause}; give generation, or use simulate`, { option: "generation" });
      }
      checkRun(setting, generations, generation);
      if (board.cells.length === 0) return;
      const tiles = new Tiles(runtime, setting, board, limits);
      tiles.advance(generations);
      tiles.readInto(asSigned(board));
    },

    create(source: Source, options: SoupOptions = {}): Simulation {
      const checked = isSize(source)
        ? checkOptions("life.create", options, [...OPTIONS, ...METHOD_OPTIONS, "density"])
        : checkOptions("life.create of a board", options, [...OPTIONS, ...METHOD_OPTIONS]);
      const { rule = insideOf(source)?.universe.setting.rule } = checked;
      const make = (setting: Setting, start?: Start): Universe => universeFor(runtime, setting, start, checked, limits);
      return startSimulation(make, source, ruleOf(rule), checked, () => soupOf(checked));
    },

    open(file: Text, options: OpenOptions = {}): Simulation {
      const checked = checkOptions("life.open", options, [...OPTIONS, ...METHOD_OPTIONS]);
      if (typeof file === "string" && /^[^\n]*\.(rle|cells|mcl?|life?|gz)$/i.test(file)) {
        throw invalidArgument("file", "a file's content, not its name", file);
      }
      const rule = checked.rule === undefined ? undefined : ruleOf(checked.rule);
      const find: RuleFinder<Rule> = (name, refuse) => ruleOf(parseRule(name, refuse).name);
      const note = (message: string): void => warnOnce(message, () => message);
      return openPattern(runtime, utf8Of(file), { ...checked, rule, find, note }, limits);
    },

    save(simulation: Simulation, options: SaveOptions = {}): Uint8Array {
      const inside = insideOf(simulation);
      if (!inside) throw invalidArgument("simulation", "one that simulate, life.create or life.open made", simulation);
      const { format = "rle" } = checkOptions("life.save", options, ["format"]);
      checkChoice("format", format, ["rle", "mc"]);
      return concatBytes([...savedParts(inside, format)]);
    },

    rule: readRule,

    parse(text: Text, options: Pick<LifeOptions, "rule"> = {}): Pattern {
      // `texts.map(life.parse)` passes an index here.
      const { rule } =
        typeof options === "number" ? ({} as LifeOptions) : checkOptions("life.parse", options, ["rule"]);
      return parsePattern(utf8Of(text), rule === undefined ? undefined : labelOf(rule));
    },

    format(source: AnyBoard | Simulation, options: LifeOptions = {}): string {
      const text = bytesFor("life.format", source, options);
      checkHeap({ bytes: text.length, characters: text.length }, () => ["this pattern's text", "use formatBytes"]);
      return stringOf(text);
    },

    formatBytes: (source: AnyBoard | Simulation, options: LifeOptions = {}): Uint8Array =>
      bytesFor("life.formatBytes", source, options),
  };
}

/** Conway's Life and Golly's other rules, on patterns of any extent. */
export const life: Life = bound(createLife);
