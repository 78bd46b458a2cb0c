import { Argument, type Command, InvalidArgumentError } from "commander";
import { blankBoard, sliceRows } from "../../board/board";
import { type Board, EMPTY, FLOWER } from "../../board/types";
import { ensureMove, evenColors } from "../../games/blokky/setup";
import { digitGlyphs } from "../../games/blokky/write";
import { bombermanGlyphs } from "../../games/bomberman/text";
import { FUSE_SECONDS } from "../../games/bomberman/tick/plain";
import { hintGlyphs } from "../../games/flower-field/text";
import { life } from "../../life";
import { type Distribution, distributionOf } from "../../operations/random/distribution";
import { RandomStream, seedOrRandom } from "../../operations/random/stream";
import { BOMBERMAN_PALETTE, GARDEN_PALETTE } from "../boards/palettes";
import { type Batch, type Look, rowsPerBatch, writeBoard } from "../boards/write-game";
import { BAD_USAGE, Failure, note } from "../failure";
import { MAX_ROW_BYTES } from "../io/input";
import { withOutput } from "../io/output";
import { type ComputeOptions, integer, seedOption, withComputeOptions } from "../options";
import { writeSimulation } from "./life/cells";

interface Options extends ComputeOptions {
  rows: number;
  cols: number;
  seed?: number;
  density?: number;
  seconds: number;
  colors: number;
}

/** The same draws as `randomBoard`, or for Blokky as a game's first level. */
interface Recipe extends Look {
  readonly distribution: Distribution;
  readonly stream: number;
  readonly heading?: string;
  mendFirstBatch?(board: Board): void;
}

const GAME_DENSITY = 0.15;
const SOUP_DENSITY = 0.5;

/** The games that each option is for. */
const OWNERS: Readonly<Record<string, readonly string[]>> = {
  density: ["life", "bomberman", "flowers"],
  seconds: ["bomberman"],
  colors: ["blokky"],
};

const RECIPES: Readonly<Record<string, (options: Options) => Recipe>> = {
  bomberman: ({ rows, cols, seconds, density = GAME_DENSITY }: Options): Recipe => ({
    distribution: distributionOf([EMPTY, FUSE_SECONDS], [1 - density, density]),
    stream: 0,
    heading: `${rows} ${cols} ${seconds}`,
    glyphs: () => bombermanGlyphs(false),
    palette: BOMBERMAN_PALETTE,
  }),
  flowers: ({ density = GAME_DENSITY }: Options): Recipe => ({
    distribution: distributionOf([0, FLOWER], [1 - density, density]),
    stream: 0,
    // Dots, because editors strip trailing spaces.
    glyphs: () => hintGlyphs("."),
    palette: GARDEN_PALETTE,
  }),
  blokky: ({ rows, cols, colors }: Options): Recipe => {
    if (rows * cols < 2) throw new Failure("a Blokky board needs two cells or more", BAD_USAGE);
    return {
      distribution: evenColors(colors),
      stream: 1,
      mendFirstBatch: ensureMove,
      glyphs: digitGlyphs,
      palette: [],
    };
  },
};

function fraction(text: string): number {
  if (text.trim() !== "" && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Expected a number from 0 to 1.");
}

function* batchesOf(recipe: Recipe, rows: number, cols: number, seed: number): Generator<Batch> {
  const random = new RandomStream(seed, recipe.stream);
  const buffer = blankBoard(Math.min(rows, rowsPerBatch(cols)), cols);
  for (let top = 0; top < rows; top += buffer.rows) {
    const board = sliceRows(buffer, 0, Math.min(buffer.rows, rows - top));
    random.fill(board.cells, recipe.distribution);
    if (top === 0) recipe.mendFirstBatch?.(board);
    yield { board, fraction: (top + board.rows) / rows };
  }
}

function writeSoup({ rows, cols, density = SOUP_DENSITY, out }: Options, seed: number): Promise<void> {
  const soup = life.create({ rows, cols }, { density, seed });
  return withOutput(out, (output) => writeSimulation(output, soup, { out, edges: "grow", resume: false }));
}

function noteUnused(kind: string, command: Command): void {
  for (const [option, kinds] of Object.entries(OWNERS)) {
    if (command.getOptionValueSource(option) !== "cli" || kinds.includes(kind)) continue;
    note(`--${option} does nothing for ${kind}; it is for ${kinds.join(", ")}`);
  }
}

function run(kind: string, options: Options, command: Command): Promise<void> {
  noteUnused(kind, command);
  const recipe = kind === "life" ? undefined : RECIPES[kind](options);
  const seed = seedOrRandom(options.seed);
  if (options.seed === undefined) note(`seed ${seed}`);
  if (!recipe) return writeSoup(options, seed);
  return writeBoard(options.out, recipe, batchesOf(recipe, options.rows, options.cols, seed), recipe.heading);
}

export function addGenerate(program: Command): void {
  const command = program
    .command("generate")
    .description("print a random board for the other commands")
    .addArgument(new Argument("<game>").choices(["life", ...Object.keys(RECIPES)]))
    .requiredOption("--rows <R>", "how many rows", integer(1))
    .requiredOption("--cols <C>", "how many columns", integer(1, MAX_ROW_BYTES))
    .addOption(seedOption())
    .option(
      "--density <P>",
      `the share of cells with a bomb or flower (default: ${GAME_DENSITY}), or alive (default: ${SOUP_DENSITY})`,
      fraction,
    )
    .option("--seconds <N>", "bomberman: the header's seconds", integer(0), 3)
    .option("--colors <N>", "blokky: how many colours, 1 to 10", integer(1, 10), 3);
  withComputeOptions(command, "gridblast generate bomberman --rows 10 --cols 40 --seed 7").action(run);
}
