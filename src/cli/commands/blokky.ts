import { type Command, InvalidArgumentError, Option } from "commander";
import { describe } from "../../board/describe";
import type { Board } from "../../board/types";
import { type Blokky, blokky as defaultBlokky } from "../../games/blokky";
import { parseBlocks } from "../../games/blokky/parse";
import { type BlokkyRules, MAX_COLORS, RULE_SETS } from "../../games/blokky/rules";
import type { BlokkyGame } from "../../games/blokky/types";
import { digitGlyphs } from "../../games/blokky/write";
import { rebound } from "../../runtime/binding";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { noteGaps } from "../../text/doubts";
import { stringOf } from "../../text/encoding";
import { BAD_USAGE, concerning, Failure, note } from "../failure";
import { readingGame } from "../io/board-file";
import { writeBoard } from "../io/board-writer";
import { Input } from "../io/input";
import { isPicture, namedFormat, refuseBinary } from "../io/out-name";
import { type Output, withOutput } from "../io/output";
import { type ComputeOptions, integer, type Place, place, seedOption, withComputeOptions, withFile } from "../options";
import { openKeyboard, play } from "../play/session";

const BYTES_PER_WRITE: number = 1 << 20;

type Move = Place | "undo" | "redo" | "next";

interface Options extends ComputeOptions {
  rules: BlokkyRules;
  seed?: number;
  rows?: number;
  cols?: number;
  colors?: number;
  header?: boolean;
  moves?: Move[];
  json?: boolean;
}

function moveList(text: string, earlier: Move[] = []): Move[] {
  const moves = (text.replace(/\s*,\s*/g, ",").match(/\S+/g) ?? []).map((word): Move => {
    if (word === "undo" || word === "redo" || word === "next") return word;
    if (/^\d+,\d+$/.test(word)) return place(word);
    throw new InvalidArgumentError(`Found ${describe(word)}, expected ROW,COL, undo, redo or next.`);
  });
  return [...earlier, ...moves];
}

/** With no file, and nothing on standard input, there is no board, and the game deals its own. */
async function readGivenBoard(
  runtime: Runtime,
  file: string | undefined,
  header: boolean | undefined,
): Promise<Board | undefined> {
  if (file === undefined && process.stdin.isTTY) return undefined;
  const input = new Input(file);
  const text = await input.readAll();
  if (file === undefined && text.length === 0) return undefined;
  const { board, gaps } = readingGame(input, () => parseBlocks(runtime, text, header));
  noteGaps(gaps, input.note);
  if (board.cells.length === 0) throw new Failure(`${input.name}: found no rows, expected a board`);
  return board;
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
async function writeResult(output: Output, blokky: Blokky, game: BlokkyGame, json: boolean | undefined): Promise<void> {
  const { level, score, remaining, status } = game;
  const text = blokky.formatBytes(game.board);
  if (json) await output.write('{"board":["');
  for (let at = 0; at < text.length; at += BYTES_PER_WRITE) {
    const slice = text.subarray(at, at + BYTES_PER_WRITE);
    await output.write(json ? stringOf(slice).replaceAll("\n", '","') : slice);
  }
  await output.write(
    json
      ? `"],${JSON.stringify({ level, score, remaining, status }).slice(1)}\n`
      : `\nlevel ${level}\nscore ${score}\nremaining ${remaining}\nstatus ${status}\n`,
  );
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { engine, out, rules, seed, rows, cols, colors, header, moves, json } = options;
  if (json) refuseBinary(out, "--json");
  const runtime = selectRuntime(engine);
  const blokky = rebound(defaultBlokky, runtime);
  const board = await readGivenBoard(runtime, file, header);
  if (!board && header !== undefined) note(`--${header ? "" : "no-"}header does nothing without a board to read`);
  if (board && (rows !== undefined || cols !== undefined)) {
    throw new Failure("--rows and --cols are for a dealt board, but one was given", BAD_USAGE);
  }
  const game = concerning(
    "cannot deal",
    () => blokky.createGame({ rules, seed, rows, cols, colors, board }),
    BAD_USAGE,
  );

  const keyboard = moves || json || out !== undefined || !process.stdout.isTTY ? undefined : openKeyboard();
  if (keyboard) return play(game, keyboard);
  if (!board) note(`No board was given, so one is dealt from seed ${game.seed}.`);
  for (const [index, move] of (moves ?? []).entries()) {
    const name = `move ${index + 1} (${move})`;
    concerning(name, () => applyMove(game, move, name));
  }
  if (!json && (isPicture(out) || namedFormat(out)))
    return writeBoard(runtime, out, { glyphs: digitGlyphs, palette: [] }, [game]);
  return withOutput(out, (output) => writeResult(output, blokky, game, json));
}

export function addBlokky(program: Command): void {
  const command = withFile(program.command("blokky"))
    .description("play Blokky or SameGame in the terminal, or apply a list of moves")
    .addOption(new Option("--rules <R>", "the rule set").choices(Object.keys(RULE_SETS)).default("blokky"))
    .addOption(seedOption())
    .option("--rows <R>", "without a board: the rows to deal", integer(1))
    .option("--cols <C>", "without a board: the columns to deal", integer(1))
    .option("--colors <N>", "the first level's colours", integer(1, MAX_COLORS))
    .option("--header", 'the first line is "rows cols [colors]"')
    .option("--no-header", "the first line is a row")
    .option("--moves <list>", 'places "ROW,COL ...", counted from 0; also undo, redo and next', moveList)
    .option("--json", "print { board, level, score, remaining, status }");
  withComputeOptions(command, 'gridblast blokky blocks.txt --moves "5,0 4,3" --json').action(run);
}
