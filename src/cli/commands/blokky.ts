import type { ReadStream } from "node:tty";
import { type Command, InvalidArgumentError, Option } from "commander";
import { describe } from "../../board/describe";
import { type Blokky, blokky as defaultBlokky } from "../../games/blokky";
import { Game } from "../../games/blokky/game";
import { type BlokkyRules, MAX_COLORS, RULE_SETS } from "../../games/blokky/rules";
import { setupOf } from "../../games/blokky/setup";
import { MAX_SIDE } from "../../games/blokky/solver/position";
import type { BlokkyGame, Solution } from "../../games/blokky/types";
import { digitGlyphs } from "../../games/blokky/write";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { stringOf } from "../../text/encoding";
import { BAD_USAGE, concerning, Failure, note, OutputClosed } from "../failure";
import { type BlokkyFile, readBlokkyFile, rulesShownBy } from "../io/blokky-file";
import { hasCharacters, isLifePattern } from "../io/board-file";
import { writeBoard } from "../io/board-writer";
import { Input } from "../io/input";
import { extensionOf, isPicture, namedFormat, outName, refuseBinary } from "../io/out-name";
import { type Output, withOutput } from "../io/output";
import { type ComputeOptions, integer, type Place, place, seedOption, withComputeOptions, withFile } from "../options";
import { openKeyboard, play } from "../play/session";

const BYTES_PER_WRITE: number = 1 << 20;

type Move = Place | "undo" | "redo" | "next";

interface Options extends ComputeOptions {
  rules?: BlokkyRules;
  winnable?: boolean;
  endPenalty?: boolean;
  solve?: boolean;
  effort?: number;
  save?: string;
  seed?: number;
  rows?: number;
  cols?: number;
  colors?: number;
  header?: boolean;
  moves?: Move[];
  json?: boolean;
}

const DEALING = ["rules", "seed", "rows", "cols", "colors", "winnable", "endPenalty"] as const;

function moveList(text: string, earlier: Move[] = []): Move[] {
  const moves = (text.replace(/\s*,\s*/g, ",").match(/\S+/g) ?? []).map((word): Move => {
    if (word === "undo" || word === "redo" || word === "next") return word;
    if (/^\d+,\d+$/.test(word)) return place(word);
    throw new InvalidArgumentError(`Found ${describe(word)}, expected ROW,COL, undo, redo or next.`);
  });
  return [...earlier, ...moves];
}

/** With no file, and nothing on standard input, there is no board, and the game deals its own. */
async function readGiven(
  runtime: Runtime,
  input: Input,
  isNamed: boolean,
  { header }: Options,
): Promise<BlokkyFile | undefined> {
  if (!isNamed && process.stdin.isTTY) return undefined;
  const text = await input.readAll();
  if (!isNamed && text.length === 0) return undefined;
  const given = readBlokkyFile(runtime, input, text, header);
  if ("board" in given && given.board.cells.length === 0)
    throw new Failure(`${input.name}: found no rows, expected a board`);
  return given;
}

function openGame(runtime: Runtime, input: Input, given: BlokkyFile, options: Options): BlokkyGame {
  const { seed, colors, winnable, endPenalty } = options;
  if ("save" in given) {
    const own = DEALING.find((name) => options[name] !== undefined);
    if (own)
      throw new Failure(
        `${input.name} is a saved game, which has its own rules and deal; leave --${own === "endPenalty" ? "end-penalty" : own} out`,
        BAD_USAGE,
      );
    return concerning(input.name, () => rebound(defaultBlokky, runtime).restore(given.save));
  }
  if (options.rows !== undefined || options.cols !== undefined) {
    throw new Failure("--rows and --cols are for a dealt board, but one was given", BAD_USAGE);
  }
  const { board, level, score } = given;
  const rules = options.rules ?? (score === undefined ? "blokky" : rulesShownBy(board));
  const setup = concerning(input.name, () => setupOf({ rules, seed, colors, winnable, endPenalty, board, level }));
  if (score === undefined) return new Game(runtime, setup);
  if (!options.rules)
    input.note(
      `a report keeps the board, level and score, and goes on under --rules ${rules}; --save keeps the whole game`,
    );
  return new Game(runtime, setup, { moves: [], undone: 0, score });
}

/** A person who names no seed is dealt a game that can be won, if its size allows. */
function dealGame(blokky: Blokky, options: Options, isPlayed: boolean): BlokkyGame {
  const { rules, seed, rows, cols, colors, endPenalty, header } = options;
  if (header !== undefined) note(`--${header ? "" : "no-"}header does nothing without a board to read`);
  const winnable = options.winnable ?? (isPlayed && seed === undefined && Math.max(rows ?? 0, cols ?? 0) <= MAX_SIDE);
  return concerning(
    "cannot deal",
    () => blokky.createGame({ rules, seed, rows, cols, colors, winnable, endPenalty }),
    BAD_USAGE,
  );
}

function applyMove(game: BlokkyGame, move: Move, name: string): void {
  if (move === "next") game.nextLevel();
  else if (move === "undo" || move === "redo") {
    if (!game[move]()) throw new Failure(`${name}: there is nothing to ${move}`);
  } else if (!game.click(...move)) {
    throw new Failure(
      `${name}: that cell is empty or has no like neighbour; places are ROW,COL from 0 at the top left`,
    );
  }
}

/** A large board's text outgrows a string, so it goes a slice at a time. */
async function writeResult(
  output: Output,
  blokky: Blokky,
  game: BlokkyGame,
  json: boolean | undefined,
  solution: Solution | undefined,
): Promise<void> {
  const { level, score, remaining, status } = game;
  const text = blokky.formatBytes(game.board);
  if (json) await output.write('{"board":["');
  for (let at = 0; at < text.length; at += BYTES_PER_WRITE) {
    const slice = text.subarray(at, at + BYTES_PER_WRITE);
    await output.write(json ? stringOf(slice).replaceAll("\n", '","') : slice);
  }
  await output.write(
    json
      ? `"],${JSON.stringify({ level, score, remaining, status, moves: solution?.moves, exhaustive: solution?.exhaustive }).slice(1)}\n`
      : `\nlevel ${level}\nscore ${score}\nremaining ${remaining}\nstatus ${status}\n${solution ? `moves ${solution.moves.join(" ")}\n` : ""}`,
  );
}

function checkOut({ out, json }: Options): void {
  const target = namedFormat(out);
  if (json) refuseBinary(out, "--json");
  else if (target && (hasCharacters(target) || isLifePattern(target))) {
    throw new Failure(
      `a .${extensionOf(out)} file cannot hold a Blokky board; use .txt, .csv, .json or .npy`,
      BAD_USAGE,
    );
  }
}

async function playOrReport(
  runtime: Runtime,
  game: BlokkyGame,
  options: Options,
  keyboard: ReadStream | undefined,
): Promise<void> {
  const { out, moves = [], json, effort } = options;
  const blokky = rebound(defaultBlokky, runtime);
  if (keyboard) return play(game, keyboard);
  for (const [index, move] of moves.entries()) {
    const name = `move ${index + 1} (${move})`;
    concerning(name, () => applyMove(game, move, name));
  }
  const solution = options.solve ? concerning("cannot solve", () => blokky.solve(game, { effort })) : undefined;
  for (const move of solution?.moves ?? []) game.click(...move);
  if (!json && (isPicture(out) || namedFormat(out)))
    return writeBoard(runtime, out, { glyphs: digitGlyphs, palette: [] }, [game]);
  return withOutput(out, (output) => writeResult(output, blokky, game, json, solution));
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { out, moves, json, solve, save } = options;
  checkOut(options);
  if (options.effort !== undefined && !solve) note("--effort does nothing without --solve");
  const runtime = selectRuntime(options.engine);
  const input = new Input(file);
  const given = await readGiven(runtime, input, file !== undefined, options);
  const keyboard = moves || json || solve || out !== undefined || !process.stdout.isTTY ? undefined : openKeyboard();
  const game = given
    ? openGame(runtime, input, given, options)
    : dealGame(rebound(defaultBlokky, runtime), options, keyboard !== undefined);
  if (!given && !keyboard) note(`No board was given, so one is dealt from seed ${game.seed}.`);
  if (save === undefined) return playOrReport(runtime, game, options, keyboard);
  // The file is opened first, so that a game is never played only to find that it cannot be saved.
  return withOutput(save, async (output) => {
    await playOrReport(runtime, game, options, keyboard).catch((error: unknown) => {
      if (!(error instanceof OutputClosed)) throw error;
    });
    await output.write(`${JSON.stringify(game)}\n`);
  });
}

export function addBlokky(program: Command): void {
  const command = withFile(program.command("blokky"))
    .description("play Blokky or SameGame in the terminal, or apply or find a list of moves")
    .addOption(new Option("--rules <R>", "the rule set (default: blokky)").choices(Object.keys(RULE_SETS)))
    .addOption(seedOption())
    .option("--rows <R>", "without a board: the rows to deal", integer(1))
    .option("--cols <C>", "without a board: the columns to deal", integer(1))
    .option("--colors <N>", "the first level's colours", integer(1, MAX_COLORS))
    .option("--winnable", "deal only levels that can be passed (default: in the terminal, without --seed)")
    .option("--end-penalty", "samegame: each colour that remains costs (left - 2) squared")
    .option("--header", 'the first line is "rows cols [colors]"')
    .option("--no-header", "the first line is a row")
    .option("--moves <list>", 'places "ROW,COL ...", counted from 0; also undo, redo and next', moveList)
    .option("--solve", "after those, play the best moves found to the level's end")
    .option("--effort <N>", "how many positions --solve looks at (default: about a second's worth)", integer(1))
    .option("--save <file>", "write the whole game there, to be opened again as [file]", outName)
    .option("--json", "print { board, level, score, remaining, status }");
  withComputeOptions(command, 'gridblast blokky blocks.txt --moves "5,0 4,3" --json').action(run);
}
