import type { Command } from "commander";
import { BOMBERMAN_FORMAT, bombermanGlyphs } from "../../games/bomberman/text";
import { advanceBoard } from "../../games/bomberman/time";
import { selectRuntime } from "../../runtime/select";
import { BAD_USAGE, Failure } from "../failure";
import { type RowJob, readBoard, type Source, streamBoard } from "../io/board-reader";
import { type Look, TextWriter, writeBoard } from "../io/board-writer";
import { Input } from "../io/input";
import { refuseBinary } from "../io/out-name";
import { withOutput } from "../io/output";
import { type ComputeOptions, integer, withComputeOptions, withFile } from "../options";
import { BOMBERMAN_PALETTE } from "../palettes";

interface Options extends ComputeOptions {
  seconds?: number;
  timers?: boolean;
  replay?: boolean;
}

/** A board of fresh bombs repeats after its second blast, so no row ever feels one more than two away. */
const BLAST_REACH = 2;

function secondsFor({ input }: Source, options: Options, header: readonly number[] | undefined): number {
  const seconds = options.seconds ?? header?.[2];
  if (seconds !== undefined) return seconds;
  throw new Failure(`${input.name} has no header "rows cols seconds", so --seconds is needed`, BAD_USAGE);
}

async function replay(source: Source, options: Options, look: Look): Promise<void> {
  refuseBinary(options.out, "--replay");
  const { board, header } = await readBoard(source);
  const seconds = secondsFor(source, options, header);
  await withOutput(options.out, async (output) => {
    const writer = new TextWriter(source.runtime, output);
    for (let second = 0; second <= seconds; second++) {
      await output.write(`second ${second}\n`);
      await writer.write(board, look.glyphs());
      advanceBoard(source.runtime, board, 1, second);
    }
  });
}

function run(file: string | undefined, options: Options): Promise<void> {
  const runtime = selectRuntime(options.engine);
  const source: Source = { runtime, input: new Input(file), format: BOMBERMAN_FORMAT };
  const look: Look = { glyphs: () => bombermanGlyphs(options.timers === true), palette: BOMBERMAN_PALETTE };
  if (options.replay) return replay(source, options, look);
  const job: RowJob = {
    reach: BLAST_REACH,
    run: (board, header) => advanceBoard(runtime, board, secondsFor(source, options, header), 0),
  };
  return writeBoard(runtime, options.out, look, streamBoard(source, job));
}

export function addBomberman(program: Command): void {
  const command = withFile(program.command("bomberman"))
    .description("print a Bomberman board after some seconds")
    .option("--seconds <N>", "how long to run (default: the header's third number)", integer(0))
    .option("--timers", "show each bomb as its timer")
    .option("--replay", "print every second on the way");
  withComputeOptions(command, "gridblast bomberman board.txt --seconds 1000000001").action(run);
}
