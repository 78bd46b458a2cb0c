import type { Command } from "commander";
import { type Board, EMPTY } from "../../board/types";
import { BOMBERMAN_FORMAT, bombermanGlyphs, LONGEST_WRITTEN_FUSE } from "../../games/bomberman/text";
import { FUSE_SECONDS } from "../../games/bomberman/tick/plain";
import { advanceBoard } from "../../games/bomberman/time";
import { valuesIn } from "../../operations/cells";
import { stringOf } from "../../text/encoding";
import { refuseBinary } from "../boards/out-name";
import { BOMBERMAN_PALETTE } from "../boards/palettes";
import { type RowJob, readBoard, type Source, streamBoard } from "../boards/read-game";
import { type Look, TextWriter, writeBoard } from "../boards/write-game";
import { BAD_USAGE, Failure } from "../failure";
import { Input } from "../io/input";
import { withOutput } from "../io/output";
import { type ComputeOptions, integer, withComputeOptions, withFile } from "../options";

interface Options extends ComputeOptions {
  seconds?: number;
  from?: number;
  timers?: boolean;
  replay?: boolean;
}

/** A board of fresh bombs repeats after its second blast, so no row ever feels one more than two away. */
const FRESH_REACH = 2;
/** Timers may go off in every second until the longest has, and then two more blasts settle the board. */
const TIMER_REACH: number = LONGEST_WRITTEN_FUSE + FRESH_REACH;
/** Wider rows than this are too costly to hold for timers that may never come. */
const MAX_HOPEFUL_COLS: number = 2 ** 20;

/** Without --from, the second is 0; with it, the text should say how far each bomb has burnt. */
function noteClock({ input }: Source, { from }: Options, board: Board): void {
  if (from === undefined && hasTimers(board))
    input.note("the board has timers, and is taken to be at second 0; --from gives another");
  if (from && /^[ \t]*\.*[Oo][.Oo]*[ \t]*$/m.test(stringOf(input.head))) {
    input.note('each "O" is taken as a fresh bomb; to go on from an earlier run, write that with --timers');
  }
}

function hasTimers(board: Board): boolean {
  return valuesIn(board).some((cell) => cell !== EMPTY && cell !== FUSE_SECONDS);
}

function secondsFor({ input }: Source, options: Options, header: readonly number[] | undefined): number {
  const seconds = options.seconds ?? header?.[2];
  if (seconds !== undefined && (options.from ?? 0) + seconds > Number.MAX_SAFE_INTEGER) {
    throw new Failure(`--from and the seconds come to more than ${Number.MAX_SAFE_INTEGER}`, BAD_USAGE);
  }
  if (seconds !== undefined) return seconds;
  throw new Failure(`${input.name} has no header "rows cols seconds", so --seconds is needed`, BAD_USAGE);
}

async function replay(source: Source, options: Options, look: Look): Promise<void> {
  refuseBinary(options.out, "--replay");
  const { board, header } = await readBoard(source);
  const seconds = secondsFor(source, options, header);
  const { from = 0 } = options;
  noteClock(source, options, board);
  await withOutput(options.out, async (output) => {
    const writer = new TextWriter(output);
    for (let second = from; second <= from + seconds; second++) {
      await output.write(`second ${second}\n`);
      await writer.write(board, look.glyphs());
      advanceBoard(board, 1, second);
    }
  });
}

function run(file: string | undefined, options: Options): Promise<void> {
  const source: Source = { input: new Input(file), format: BOMBERMAN_FORMAT };
  const look: Look = { glyphs: () => bombermanGlyphs(options.timers === true), palette: BOMBERMAN_PALETTE };
  if (options.replay) return replay(source, options, look);
  const { from } = options;
  const reach = (cols: number): number => (from === undefined && cols > MAX_HOPEFUL_COLS ? FRESH_REACH : TIMER_REACH);
  let isFirst = true;
  const job: RowJob = {
    reach,
    run(board: Board, header: readonly number[] | undefined): void {
      if (reach(board.cols) === FRESH_REACH && hasTimers(board)) {
        throw new Failure(`${source.input.name} has timers in very wide rows, so --from is needed`, BAD_USAGE);
      }
      const seconds = secondsFor(source, options, header);
      if (isFirst) noteClock(source, options, board);
      isFirst = false;
      advanceBoard(board, seconds, from ?? 0);
    },
  };
  return writeBoard(options.out, look, streamBoard(source, job));
}

export function addBomberman(program: Command): void {
  const command = withFile(program.command("bomberman"))
    .description("print a Bomberman board after some seconds")
    .option("--seconds <N>", "how long to run (default: the header's third number)", integer(0))
    .option("--from <N>", "the second that a board with timers is at (default: 0)", integer(0))
    .option("--timers", "show each bomb as its timer")
    .option("--replay", "print every second on the way");
  withComputeOptions(command, "gridblast bomberman board.txt --seconds 1000000001").action(run);
}
