import { type Command, InvalidArgumentError } from "commander";
import { annotateInPlace } from "../../games/flower-field/hints";
import { gardenFormat, hintGlyphs, isPrintableCharacter, KeptGround } from "../../games/flower-field/text";
import type { Runtime } from "../../runtime/kernel";
import { selectRuntime } from "../../runtime/select";
import { SeparatorDoubt } from "../../text/doubts";
import { CARRIAGE_RETURN } from "../../text/lines";
import { areSpacesStray } from "../../text/stray-spaces";
import { BAD_USAGE, concerning, Failure } from "../failure";
import { Input } from "../io/input";
import { extensionOf, isPicture, namedFormat } from "../io/out-name";
import { withOutput } from "../io/output";
import { streamBoard } from "../io/read-game-text";
import { gardensIn, hasSeveralGardens, LOOK_AHEAD_BYTES } from "../io/uva";
import { type Look, TextWriter, writeBoard } from "../io/write-game-board";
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

/** A garden that streams is judged by the whole rows at its start. */
function hasStraySpaces(start: Uint8Array, isAll: boolean): boolean | undefined {
  if (isAll || start.length <= LOOK_AHEAD_BYTES) return areSpacesStray(start, isAll);
  return areSpacesStray(start.subarray(0, start.findLastIndex((byte) => byte <= CARRIAGE_RETURN) + 1), true);
}

/** As UVa 10189 expects. */
async function writeFields(runtime: Runtime, input: Input, { out, blank = "0" }: Options): Promise<void> {
  const text = await input.readAll();
  if (namedFormat(out) || isPicture(out)) {
    throw new Failure(`${input.name} holds several gardens, but a .${extensionOf(out)} file holds one`, BAD_USAGE);
  }
  const gardens = gardensIn(runtime, text, input.note);
  return withOutput(out, async (output) => {
    const writer = new TextWriter(runtime, output);
    for (let number = 1; ; number++) {
      const { value: garden, done } = concerning(input.name, () => gardens.next());
      if (done) return;
      annotateInPlace(runtime, garden);
      await output.write(`${number > 1 ? "\n" : ""}Field #${number}:\n`);
      await writer.write(garden, hintGlyphs(blank));
    }
  });
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { engine, out, cols, blank } = options;
  const runtime = selectRuntime(engine);
  const input = new Input(file);
  if (await input.lookAhead(hasSeveralGardens)) return writeFields(runtime, input, options);
  const ground = new KeptGround();
  const source = {
    runtime,
    input,
    format: gardenFormat(ground),
    cols,
    trims: cols === undefined && (await input.lookAhead(hasStraySpaces)),
    doubts: new SeparatorDoubt(KeptGround.characterOf),
  };
  const look: Look = {
    glyphs: () => (blank === undefined ? ground.glyphs() : hintGlyphs(blank)),
    palette: GARDEN_PALETTE,
    numberOf: (cell) => Math.max(cell, 0),
  };
  return writeBoard(
    runtime,
    out,
    look,
    streamBoard(source, { reach: () => 1, run: (garden) => annotateInPlace(runtime, garden) }),
  );
}

export function addFlowers(program: Command): void {
  const command = withFile(program.command("flowers"))
    .description("count the flowers around each square of a garden")
    .addOption(paddingOption())
    .option("--blank <C>", "the character for a count of 0 (default: the square's own)", character);
  withComputeOptions(command, "gridblast flowers garden.txt --blank .").action(run);
}
