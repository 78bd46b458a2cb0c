import { type Command, InvalidArgumentError, Option } from "commander";
import { describe } from "../../../errors/describe";
import { holds } from "../../../files/registry";
import { MAX_COLORS, RULE_SETS } from "../../../games/blokky/rules";
import { extensionOf, namedFormat, outName, refuseBinary } from "../../boards/out-name";
import { BAD_USAGE, Failure, note } from "../../failure";
import { Input } from "../../io/input";
import { areOneFile } from "../../io/links";
import { type Output, withOutput } from "../../io/output";
import { integer, place, seedOption, withComputeOptions, withFile } from "../../options";
import { openKeyboard, play } from "../../play/session";
import { readGiven, startGame } from "./opening";
import type { Move, Options } from "./options";
import { report } from "./report";

function moveList(text: string, earlier: Move[] = []): Move[] {
  const moves = (text.replace(/\s+/g, " ").replace(/ ?, ?/g, ",").match(/\S+/g) ?? []).map((word): Move => {
    if (word === "undo" || word === "redo" || word === "next") return word;
    if (/^\d+,\d+$/.test(word)) return place(word);
    throw new InvalidArgumentError(`Found ${describe(word)}, expected ROW,COL, undo, redo or next.`);
  });
  return [...earlier, ...moves];
}

function checkOut({ out, json, save }: Options): void {
  if (save === "-" || (save !== undefined && out !== undefined && areOneFile(save, out))) {
    throw new Failure("--save needs a file of its own, apart from the report", BAD_USAGE);
  }
  const target = namedFormat(out);
  if (json) refuseBinary(out, "--json");
  else if (target && holds(target, "characters", "states")) {
    throw new Failure(
      `a .${extensionOf(out)} file cannot hold a Blokky board; use .txt, .csv, .json or .npy`,
      BAD_USAGE,
    );
  }
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { out, moves, json, solve, save } = options;
  checkOut(options);
  if (options.effort !== undefined && !solve) note("--effort does nothing without --solve");
  const input = new Input(file);
  const given = await readGiven(input, file !== undefined, options);
  const keyboard = moves || json || solve || out !== undefined || !process.stdout.isTTY ? undefined : openKeyboard();
  const game = startGame(input, given, options, keyboard !== undefined);
  const writeSave = (output: Output): Promise<void> => output.write(`${JSON.stringify(game)}\n`);

  if (keyboard) {
    // It is saved before the first move and after each, since a terminal may be closed at any time.
    const keep = async (): Promise<void> => (save === undefined ? undefined : withOutput(save, writeSave));
    await keep();
    await play(game, keyboard, keep);
    if (given && "save" in given && save === undefined) input.note("left as it was; --save writes the game's progress");
    return;
  }
  if (save === undefined) return report(game, options);
  return withOutput(save, async (output) => {
    await report(game, options);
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
    .option("--save <file>", "write the whole game there, to be opened again as [file]", outName())
    .option("--json", "print { board, level, score, remaining, status }");
  withComputeOptions(command, 'gridblast blokky blocks.txt --moves "5,0 4,3" --json').action(run);
}
