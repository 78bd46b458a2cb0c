#!/usr/bin/env node
import { runProgram } from "./program";

// A failed write is reported where it was made; unheard, the event would also end the process with a trace.
for (const stream of [process.stdout, process.stderr]) stream.on("error", (): void => undefined);

await runProgram(process.argv.slice(2));
