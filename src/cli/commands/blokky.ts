import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Size } from "../../board/types";
import { describe } from "../../errors/describe";
import { type Blokky, blokky as defaultBlokky } from "../../games/blokky";
import { Game } from "../../games/blokky/game";
import { type BlokkyRules, MAX_COLORS, RULE_SETS } from "../../games/blokky/rules";
import { DEFAULT_LEVELS, setupOf } from "../../games/blokky/setup";
import { MAX_SIDE } from "../../games/blokky/solver/position";
import type { BlokkyGame, SavedGame, Solution } from "../../games/blokky/types";
import { digitGlyphs } from "../../games/blokky/write";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { stringOf } from "../../text/encoding";
import { BAD_USAGE, concerning, Failure, note, OutputClosed } from "../failure";
import { type BlokkyFile, type GivenBoard, looksLikeSameGame, readBlokkyFile } from "../io/blokky-file";
import { Input } from "../io/input";
import { hasCharacters, isLifePattern } from "../io/open-any-format";
import { extensionOf, isPicture, namedFormat, outName, refuseBinary } from "../io/out-name";
import { type Output, withOutput } from "../io/output";
import { writeBoard } from "../io/write-game-board";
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

/** A person who names no seed is dealt levels that can be passed, if their size allows. */
function isWinnable({ winnable, seed }: Options, isPlayed: boolean, { rows = 0, cols = 0 }: Partial<Size>): boolean {
  return winnable ?? (isPlayed && seed === undefined && Math.max(rows, cols) <= MAX_SIDE);
}

function openSave(blokky: Blokky, input: Input, save: SavedGame, options: Options): BlokkyGame {
  const own = DEALING.find((name) => options[name] !== undefined);
  if (!own) return concerning(input.name, () => blokky.restore(save));
  const flag = own === "endPenalty" ? "end-penalty" : own;
  throw new Failure(`${input.name} is a saved game, which has its own rules and deal; leave --${flag} out`, BAD_USAGE);
}

function openBoard(
  runtime: Runtime,
  input: Input,
  { board, level, score }: GivenBoard,
  options: Options,
  isPlayed: boolean,
): BlokkyGame {
  if (options.rows !== undefined || options.cols !== undefined) {
    throw new Failure("--rows and --cols are for a dealt board, but one was given", BAD_USAGE);
  }
  const { seed, colors, endPenalty } = options;
  const isSameGame = options.rules === undefined && looksLikeSameGame(board);
  const rules = options.rules ?? (isSameGame && score !== undefined ? "samegame" : "blokky");
  const winnable = isWinnable(options, isPlayed, board);
  const levels = level && level > DEFAULT_LEVELS ? level : undefined;
  const setup = concerning(input.name, () =>
    setupOf({ rules, seed, colors, winnable, endPenalty, board, level, levels }),
  );
  if (score === undefined) {
    if (isSameGame)
      input.note("its blocks lie as in SameGame, and were slid right for Blokky; --rules samegame leaves them");
    return new Game(runtime, setup);
  }
  if (!options.rules)
    input.note(`a report does not name its rules, so this goes on under --rules ${rules}; --save keeps the whole game`);
  return new Game(runtime, setup, { moves: [], undone: 0, score });
}

function dealGame(blokky: Blokky, options: Options, isPlayed: boolean): BlokkyGame {
  const { rules, seed, rows, cols, colors, endPenalty, header } = options;
  if (header !== undefined) note(`--${header ? "" : "no-"}header does nothing without a board to read`);
  const winnable = isWinnable(options, isPlayed, options);
  const game = concerning(
    "cannot deal",
    () => blokky.createGame({ rules, seed, rows, cols, colors, winnable, endPenalty }),
    BAD_USAGE,
  );
  if (!isPlayed) note(`No board was given, so one is dealt from seed ${game.seed}.`);
  return game;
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

function checkOut({ out, json, save }: Options): void {
  if (save === "-" || (save !== undefined && out !== undefined && resolve(save) === resolve(out))) {
    throw new Failure("--save needs a file of its own, apart from the report", BAD_USAGE);
  }
  const target = namedFormat(out);
  if (json) refuseBinary(out, "--json");
  else if (target && (hasCharacters(target) || isLifePattern(target))) {
    throw new Failure(
      `a .${extensionOf(out)} file cannot hold a Blokky board; use .txt, .csv, .json or .npy`,
      BAD_USAGE,
    );
  }
}

async function report(runtime: Runtime, game: BlokkyGame, options: Options): Promise<void> {
  const { out, moves = [], json, effort } = options;
  const blokky = rebound(defaultBlokky, runtime);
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
  const blokky = rebound(defaultBlokky, runtime);
  const isPlayed = keyboard !== undefined;
  let game: BlokkyGame;
  if (!given) game = dealGame(blokky, options, isPlayed);
  else
    game =
      "save" in given
        ? openSave(blokky, input, given.save, options)
        : openBoard(runtime, input, given, options, isPlayed);
  const writeSave = (output: Output): Promise<void> => output.write(`${JSON.stringify(game)}\n`);

  if (keyboard) {
    // It is saved before the first move and after each, since a terminal may be closed at any time.
    const keep = async (): Promise<void> => (save === undefined ? undefined : withOutput(save, writeSave));
    await keep();
    await play(game, keyboard, keep);
    if (given && "save" in given && save === undefined) input.note("left as it was; --save writes the game's progress");
    return;
  }
  if (save === undefined) return report(runtime, game, options);
  return withOutput(save, async (output) => {
    await report(runtime, game, options).catch((error: unknown) => {
      if (!(error instanceof OutputClosed)) throw error;
    });
    await writeSave(output);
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
