import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { printable } from "../errors/describe";
import { chooseRuntime } from "../runtime/current";
import { selectRuntime } from "../runtime/select";
import { addBench } from "./commands/bench";
import { addBlokky } from "./commands/blokky";
import { addBomberman } from "./commands/bomberman";
import { addConvert } from "./commands/convert";
import { addDistances } from "./commands/distances";
import { addFill } from "./commands/fill";
import { addFlowers } from "./commands/flowers";
import { addGenerate } from "./commands/generate";
import { addLife } from "./commands/life";
import { addModel } from "./commands/model";
import { addStudy } from "./commands/model/study";
import { addPath } from "./commands/path";
import { addRegions } from "./commands/regions";
import { BAD_USAGE, report, setRunning } from "./failure";
import { withExample } from "./options";

const COMMANDS: readonly ((program: Command) => void)[] = [
  addLife,
  addModel,
  addStudy,
  addBomberman,
  addFlowers,
  addBlokky,
  addFill,
  addRegions,
  addDistances,
  addPath,
  addConvert,
  addGenerate,
  addBench,
];

/** Runs one command line, and sets the process's exit code if it fails. */
export async function runProgram(args: readonly string[]): Promise<void> {
  const program = new Command("gridblast")
    .description("Very large grids, fast and exact.")
    .version(version)
    .exitOverride()
    .hook("preAction", (_, command) => {
      setRunning(command);
      chooseRuntime(selectRuntime(command.opts().engine));
    })
    .showHelpAfterError("(add --help for usage)")
    .configureOutput({
      outputError: (text: string, write: (text: string) => void): void =>
        write(text.split("\n").map(printable).join("\n")),
    });
  withExample(program, "gridblast generate flowers --rows 8 --cols 20 | gridblast flowers");
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = error instanceof CommanderError ? error.exitCode && BAD_USAGE : report(error);
  }
}
