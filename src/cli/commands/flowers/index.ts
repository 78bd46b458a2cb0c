import { type Command, InvalidArgumentError } from "commander";
import { annotateInPlace } from "../../../games/flower-field/hints";
import { gardenFormat, hintGlyphs, isPrintableCharacter, KeptGround } from "../../../games/flower-field/text";
import { SeparatorDoubt } from "../../../text/doubts";
import { CARRIAGE_RETURN } from "../../../text/lines";
import { areSpacesStray } from "../../../text/stray-spaces";
import { extensionOf, isPicture, namedFormat } from "../../boards/out-name";
import { GARDEN_PALETTE } from "../../boards/palettes";
import { streamBoard } from "../../boards/read-game";
import { type Look, TextWriter, writeBoard } from "../../boards/write-game";
import { BAD_USAGE, concerning, Failure } from "../../failure";
import { Input } from "../../io/input";
import { withOutput } from "../../io/output";
import { type ComputeOptions, paddingOption, withComputeOptions, withFile } from "../../options";
import { gardensIn, hasSeveralGardens, LOOK_AHEAD_BYTES } from "./uva";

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
async function writeFields(input: Input, { out, blank = "0" }: Options): Promise<void> {
  const text = await input.readAll();
  if (namedFormat(out) || isPicture(out)) {
    throw new Failure(`${input.name} holds several gardens, but a .${extensionOf(out)} file holds one`, BAD_USAGE);
  }
  const gardens = gardensIn(text, input.note);
  return withOutput(out, async (output) => {
    const writer = new TextWriter(output);
    for (let number = 1; ; number++) {
      const { value: garden, done } = concerning(input.name, () => gardens.next());
      if (done) return;
      annotateInPlace(garden);
      await output.write(`${number > 1 ? "\n" : ""}Field #${number}:\n`);
      await writer.write(garden, hintGlyphs(blank));
    }
  });
}

async function run(file: string | undefined, options: Options): Promise<void> {
  const { out, cols, blank } = options;
  const input = new Input(file);
  if (await input.lookAhead(hasSeveralGardens)) return writeFields(input, options);
  const ground = new KeptGround();
  const source = {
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
  return writeBoard(out, look, streamBoard(source, { reach: () => 1, run: (garden) => annotateInPlace(garden) }));
}

export function addFlowers(program: Command): void {
  const command = withFile(program.command("flowers"))
    .description("count the flowers around each square of a garden")
    .addOption(paddingOption())
    .option("--blank <C>", "the character for a count of 0 (default: the square's own)", character);
  withComputeOptions(command, "gridblast flowers garden.txt --blank .").action(run);
}
