// Runs every file of Golly's pattern collection through both programs. Each must give Golly's cells, or be refused.
// BGOLLY names the program and GOLLY_PATTERNS the folder; Debian's golly package has both.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { GridError, life } from "../../dist/index.js";

const { BGOLLY = "bgolly", GOLLY_PATTERNS = "/usr/share/golly/Patterns" } = process.env;
const GENERATIONS = 203;

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
const [input, output] = ["in.rle", "out.rle"].map((name) => join(folder, name));

/** Golly's own RLE for a text after some generations. It is cropped to the cells, so equal cells give equal text. */
function golly(text, rule, generations) {
  writeFileSync(input, text);
  const algorithm = rule.startsWith("B") ? "QuickLife" : "Generations";
  execFileSync(BGOLLY, ["-q", "-q", "-a", algorithm, "-m", `${generations}`, "-o", output, input], { stdio: "pipe" });
  return readFileSync(output, "latin1");
}

function outcomeOf(text) {
  try {
    const pattern = life.parse(text);
    const simulation = life.create(pattern.board, pattern);
    simulation.step(GENERATIONS);
    const ours = golly(life.formatBytes(simulation), pattern.rule, 0);
    return ours === golly(text, pattern.rule, GENERATIONS) ? "the same cells" : "DIFFERENT CELLS";
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    const cause = /is (an? [^;(]+|the name[^;]+|endless[^;]+|past the limit)|B0/.exec(error.message);
    return `refused: ${cause?.[1] ?? cause?.[0] ?? error.message}`;
  }
}

const counts = {};
for (const name of readdirSync(GOLLY_PATTERNS, { recursive: true }).sort()) {
  const path = join(GOLLY_PATTERNS, name);
  if (!statSync(path).isFile() || name.endsWith(".lua")) continue;
  const bytes = readFileSync(path);
  const outcome = outcomeOf(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes);
  const key = `${/\.rle(\.gz)?$/.test(name) ? "RLE" : "other"}, ${outcome}`;
  counts[key] = (counts[key] ?? 0) + 1;
  if (outcome === "DIFFERENT CELLS") {
    console.error(`${name} gives different cells`);
    process.exitCode = 1;
  }
}
rmSync(folder, { recursive: true });
for (const key of Object.keys(counts).sort()) console.log(`${String(counts[key]).padStart(4)}  ${key}`);
if (!counts["RLE, the same cells"]) process.exitCode = 1;
