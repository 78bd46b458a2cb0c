import { asSigned } from "../board/board";
import { checkAnyBoard, checkChoice, checkInteger, invalidArgument } from "../board/checks";
import { checkOptions } from "../board/options";
import type { AnyBoard } from "../board/types";
import { GridError } from "../errors/grid-error";
import { warnOnce } from "../errors/warn";
import { checkHeap } from "../host/heap";
import { MAX_SEED } from "../operations/random/stream";
import { isTimed, type Rule } from "../rules/rule";
import { runKernel } from "../runtime/current";
import { checkGenerations, checkRun, checkStates } from "../simulation/checks";
import { EDGES } from "../simulation/edges";
import { insideOf } from "../simulation/inside";
import { advance } from "../simulation/rounds";
import { isSize, RUN_OPTIONS, SIMULATE_OPTIONS, type Source, simulate, startUniverse } from "../simulation/simulate";
import type { Tiles } from "../simulation/tiles";
import type { Simulation } from "../simulation/types";
import { concatBytes, stringOf, type Text, utf8Of } from "../text/encoding";
import { gunzipped, isGzip } from "../text/gzip";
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
const START_OPTIONS: readonly string[] = [...SIMULATE_OPTIONS, "board"];

function weightsOf(density: number = 0, { states }: Rule): number[] | undefined {
  if (typeof density !== "number" || !(density >= 0 && density <= 1)) {
    throw invalidArgument("density", "a number from 0 to 1", density);
  }
  return density > 0 ? [1 - density, density, ...Array(states - 2).fill(0)] : undefined;
}

function contentOf(file: Text): Uint8Array {
  const bytes = utf8Of(file);
  return isGzip(bytes) ? utf8Of(gunzipped(bytes)) : bytes;
}

function bytesFor(caller: string, source: AnyBoard | Simulation, options: LifeOptions): Uint8Array {
  return concatBytes([...rleOf(source, checkOptions(caller, options, OPTIONS))]);
}

/** Conway's Life and Golly's other rules, on patterns of any extent. */
export const life: Life = {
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
      if (!runKernel(STEP_BYTES, asSigned(board), generations, lifeLike, edges)) checkStates(board, lifeLike);
      return;
    }
    const defined = ruleOf(rule);
    if (checked.generation === undefined && defined.questions.some(isTimed)) {
      const message = `${defined.name} reads chance or evenGeneration, and a board does not know its generation`;
      throw new GridError("INVALID_ARGUMENT", message, {
        advice: "give generation, or use simulate",
        option: "generation",
      });
    }
    const tiles = startUniverse(board, board, { rule: defined, edges, seed, generation, method: "tiles" }) as Tiles;
    checkRun(tiles, generations);
    advance(tiles, generations);
    tiles.readInto(asSigned(board));
  },

  create(source: Source, options: SoupOptions = {}): Simulation {
    const {
      edges,
      seed,
      generation,
      method,
      memory,
      density,
      rule: given,
    } = isSize(source)
      ? checkOptions("life.create", options, [...START_OPTIONS, "density"])
      : checkOptions("life.create of a board", options, START_OPTIONS);
    const rule = ruleOf(given === undefined ? insideOf(source)?.universe.setting.rule : given);
    return simulate(source, { rule, edges, seed, generation, method, memory, weights: weightsOf(density, rule) });
  },

  open(file: Text, options: OpenOptions = {}): Simulation {
    const checked = checkOptions("life.open", options, START_OPTIONS);
    if (typeof file === "string" && /^[^\n]*\.(rle|cells|mcl?|life?|gz)$/i.test(file)) {
      throw invalidArgument("file", "a file's content, not its name", file);
    }
    const rule = checked.rule === undefined ? undefined : ruleOf(checked.rule);
    const find: RuleFinder<Rule> = (name, refuse) => ruleOf(parseRule(name, refuse).name);
    const note = (message: string): void => warnOnce(message, () => message);
    return openPattern(contentOf(file), { ...checked, rule, find, note });
  },

  save(simulation: Simulation, options: SaveOptions = {}): Uint8Array {
    const inside = insideOf(simulation);
    if (!inside) throw invalidArgument("simulation", "one that simulate, life.create or life.open made", simulation);
    const { format = "rle" } = checkOptions("life.save", options, ["format"]);
    checkChoice("format", format, ["rle", "mc"]);
    return concatBytes([...savedParts(inside, format)]);
  },

  rule: (text: Text): Rule => readRule(text),

  parse(text: Text, options: Pick<LifeOptions, "rule"> = {}): Pattern {
    // `texts.map(life.parse)` passes an index here.
    const { rule } =
      typeof options === "number"
        ? ({} as LifeOptions)
        : checkOptions("life.parse", options, "board" in Object(options) ? OPTIONS : ["rule"]);
    return parsePattern(contentOf(text), rule === undefined ? undefined : labelOf(rule));
  },

  format(source: AnyBoard | Simulation, options: LifeOptions = {}): string {
    const text = bytesFor("life.format", source, options);
    checkHeap({ bytes: text.length, characters: text.length }, () => ["this pattern's text", "use formatBytes"]);
    return stringOf(text);
  },

  formatBytes: (source: AnyBoard | Simulation, options: LifeOptions = {}): Uint8Array =>
    bytesFor("life.formatBytes", source, options),
};
