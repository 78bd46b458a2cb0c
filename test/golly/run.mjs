// Runs every file of Golly's pattern collection, and a soup under each of its .rule files and many rule strings, through
// both programs. Each must give Golly's cells, or be refused.
// BGOLLY names the program and GOLLY_HOME the folder of Patterns and Rules; Debian's golly package has both.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { GridError, life, randomBoard } from "../../dist/index.js";

const { BGOLLY = "bgolly", GOLLY_HOME = "/usr/share/golly" } = process.env;
const [PATTERNS, RULES] = ["Patterns", "Rules"].map((name) => join(GOLLY_HOME, name));
const GENERATIONS = 203;
const [SAME, DIFFERENT] = ["the same cells", "DIFFERENT CELLS"];

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
const input = join(folder, "in.rle");

function algorithmFor({ rule, states }) {
  if (/^R\d+,/.test(rule)) return "Larger than Life";
  if (!/^MAP|\//.test(rule)) return "RuleLoader";
  return states === 2 ? "HashLife" : "Generations";
}

/** A file of Golly's own for a text after some generations. Equal cells in equal places give equal text. */
function golly(text, simulation, generations) {
  const algorithm = algorithmFor(simulation);
  // Only a macrocell keeps its place, and Golly's hashing algorithms write one. Larger than Life has a grid instead.
  const output = join(folder, algorithm === "Larger than Life" ? "out.rle" : "out.mc");
  writeFileSync(input, text);
  const args = ["-q", "-q", "-a", algorithm, "-s", `${RULES}/`, "-m", `${generations}`, "-o", output];
  execFileSync(BGOLLY, [...args, input], { stdio: "pipe" });
  return readFileSync(output, "latin1");
}

/** We read what Golly saved after the run, and Golly reads what we did, in both formats. */
function compared(text, simulation, generations, rule) {
  simulation.step(generations);
  const theirs = golly(text, simulation, simulation.generation);
  const ours = (text) =>
    Buffer.from(life.save(life.open(text, { rule, generation: simulation.generation }), { format: "mc" }));
  const expected = ours(theirs);
  const isWide =
    Object.values(simulation.bounds ?? {}).some((place) => Math.abs(place) > 1e9) || simulation.population > 3e6;
  const formats = algorithmFor(simulation) === "Larger than Life" ? ["rle"] : isWide ? ["mc"] : ["rle", "mc"];
  const agrees = (saved) => ours(golly(saved, simulation, simulation.generation)).equals(expected);
  return formats.every((format) => agrees(life.save(simulation, { format }))) ? SAME : DIFFERENT;
}

const ruleFile = (name) => life.rule(readFileSync(join(RULES, `${name}.rule`)));

function patternOutcome(bytes) {
  const text = bytes[0] === 0x1f ? gunzipSync(bytes) : bytes;
  const name = /(?:^x.*rule *= *|^#(?:R|GOLLY) +)([\w-]+)(?![\w/,-])/m.exec(text.toString("latin1"))?.[1];
  const rule = existsSync(join(RULES, `${name}.rule`)) ? ruleFile(name) : undefined;
  return compared(text, life.open(text, { rule }), GENERATIONS, rule);
}

/** On a torus. Golly must also spell the rule as we do. */
function soupOutcome(typed, rule = life.rule(typed)) {
  const values = [...Array(rule.states).keys()];
  const weights = values.map((state) => (state === 0 ? 1.5 : state === 1 ? 1 : 1 / rule.states));
  const simulation = life.create(randomBoard(120, 150, { values, weights, seed: 1 }), { rule, edges: "wrap" });
  const text = life.format(simulation).replace(rule.name, typed);
  return golly(text, simulation, 0).includes(` ${rule.name}:`) ? compared(text, simulation, 3, rule) : DIFFERENT;
}

const LETTERS = ["", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz", "ceaiknjqry", "ceaikn", "ce"];
const mapOf = (bytes) =>
  `MAP${Buffer.from(Uint8Array.from({ length: bytes }, (_, at) => (at * at * 97 + 53) % 251))
    .toString("base64")
    .replaceAll("=", "")}`;
const STRINGS = [
  ...LETTERS.flatMap((letters, count) => Array.from(letters, (letter) => `B${count}${letter}/S${count}-${letter}`)),
  ...[
    "B3/S2-i34q",
    "b2ceikn/s12",
    "B2-ak3-jn4c/S12-k3ai4t",
    "12-a/2ik3/5",
    "B2/S34H",
    "34/2/5H",
    "B13/S024V",
    "345/2/4",
  ],
  ...[mapOf(64), mapOf(16), mapOf(4), `${mapOf(64)}/4`, `${mapOf(16)}/3`],
  ...[
    "R5,C0,M1,S34..58,B34..45,NM",
    "R10,C0,M1,S123..212,B123..170,NM",
    "R3,C5,M0,S4..9,B5..8,NN",
    "R7,C0,M1,S50..80,B60..75,NC",
    "5,34,45,34,58",
  ],
];

const isPattern = (name) => statSync(join(PATTERNS, name)).isFile() && !name.endsWith(".lua");
const CASES = [
  ...readdirSync(PATTERNS, { recursive: true })
    .filter(isPattern)
    .map((name) => ["patterns", name, () => patternOutcome(readFileSync(join(PATTERNS, name)))]),
  ...readdirSync(RULES)
    .filter((name) => name.endsWith(".rule"))
    .map((name) => name.slice(0, -".rule".length))
    .map((name) => [".rule files", name, () => soupOutcome(name, ruleFile(name))]),
  ...[...STRINGS, "WireWorld", "LifeHistory"].map((typed) => ["strings", typed, () => soupOutcome(typed)]),
];

const counts = {};
for (const [kind, name, run] of CASES.filter(([kind, name]) => `${kind} ${name}`.match(process.argv[2]))) {
  let outcome;
  try {
    outcome = run();
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    outcome = `refused: ${error.message.replace(/^line \d+: |;.*/g, "").replace(/ "[^"]*"|\d+×\d+ /g, "")}`;
  }
  counts[`${kind}: ${outcome}`] = (counts[`${kind}: ${outcome}`] ?? 0) + 1;
  if (outcome === DIFFERENT) console.error(`${name} gives different cells`);
}
rmSync(folder, { recursive: true });
const outcomes = Object.keys(counts).sort();
for (const outcome of outcomes) console.log(`${String(counts[outcome]).padStart(4)}  ${outcome}`);
if (outcomes.some((outcome) => outcome.endsWith(DIFFERENT)) || !outcomes.some((outcome) => outcome.endsWith(SAME)))
  process.exitCode = 1;
