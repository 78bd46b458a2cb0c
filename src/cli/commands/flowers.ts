import { type Command, InvalidArgumentError } from "commander";
import { annotateInPlace } from "../../games/flower-field/hints";
import { gardenFormat, hintGlyphs, isPrintableCharacter, KeptGround } from "../../games/flower-field/text";
import { selectRuntime } from "../../runtime/select";
import { streamBoard } from "../io/board-reader";
import { type Look, writeBoard } from "../io/board-writer";
import { Input } from "../io/input";
import { type ComputeOptions, paddingOption, withComputeOptions, withFile } from "../options";
import { GARDEN_PALETTE } from "../palettes";

interface Options extends ComputeOptions {
  cols?: number;
  blank?: string;
}

function character(text: string): string {
  if (!isPrintableCharacter(text)) throw new InvalidArgumentError("Expected one printable character.");
  return text;
}

function run(file: string | undefined, { engine, out, cols, blank }: Options): Promise<void> {
  const runtime = selectRuntime(engine);
  const ground = new KeptGround();
  const source = { runtime, input: new Input(file), format: gardenFormat(ground), cols };
  const look: Look = {
    glyphs: () => (blank === undefined ? ground.glyphs() : hintGlyphs(blank)),
    palette: GARDEN_PALETTE,
  };
  return writeBoard(
    runtime,
    out,
    look,
    streamBoard(source, { reach: 1, run: (garden) => annotateInPlace(runtime, garden) }),
  );
}

export function addFlowers(program: Command): void {
  const command = withFile(program.command("flowers"))
    .description("count the flowers around each square of a garden")
    .addOption(paddingOption())
    .option("--blank <C>", "the character for a count of 0 (default: the square's own)", character);
  withComputeOptions(command, "gridblast flowers garden.txt --blank .").action(run);
}
