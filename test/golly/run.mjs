// Runs every file of Golly's pattern collection, and a soup under each of its .rule files, many rule strings and random
// tables, through both programs. Each must give Golly's cells, or be refused.
// BGOLLY names the program and GOLLY_HOME the folder of Patterns and Rules; Debian's golly package has both. PATTERNS names
// another collection, whose .rule files lie among its patterns.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { GridError, life, randomBoard } from "../../dist/index.js";
import { LETTERS, randomEdges, randomSize, randomString, randomTable } from "./random.mjs";

const {
  BGOLLY = "bgolly",
  GOLLY_HOME = "/usr/share/golly",
  PATTERNS = join(GOLLY_HOME, "Patterns"),
  RUNS = 300,
} = process.env;
const GENERATIONS = 203;
const [SAME, DIFFERENT, UNREAD] = ["the same cells", "DIFFERENT CELLS", "Golly cannot run it"];

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
const input = join(folder, "in.rle");

function filesIn(home) {
  const paths = readdirSync(home, { recursive: true }).map((name) => join(home, name));
  return paths.filter((path) => statSync(path).isFile() && !basename(path).startsWith(".")).sort();
}

const RULE_FILES = [PATTERNS, join(GOLLY_HOME, "Rules")].flatMap(filesIn).filter((path) => path.endsWith(".rule"));

class Unread extends Error {}

function algorithmFor(name, hasFile) {
  if (hasFile || !/^(R\d+,|MAP)|\/|History$/.test(name)) return "RuleLoader";
  if (/^R\d+,/.test(name)) return "Larger than Life";
  if (name.endsWith("History")) return "Super";
  return /^(MAP.{6}|MAP.{22}|MAP.{86}|.*\/.*)\/\d+[HV]?$/.test(name) ? "Generations" : "HashLife";
}

/** A file of Golly's own for a text at some generation. Equal cells in equal places give equal text. */
function golly(text, algorithm, generation, rules = folder) {
  // Only a macrocell keeps its place, and Golly's hashing algorithms write one. Larger than Life has a grid, or no place.
  const output = join(folder, algorithm === "Larger than Life" ? "out.rle" : "out.mc");
  writeFileSync(input, text);
  rmSync(output, { force: true });
  const args = ["-q", "-q", "-a", algorithm, "-s", `${rules}/`, "-m", `${generation}`, "-o", output, input];
  try {
    execFileSync(BGOLLY, args, { stdio: "pipe", cwd: folder, timeout: 120_000 });
  } catch {
    throw new Unread();
  }
  if (!existsSync(output)) throw new Unread();
  return readFileSync(output, "latin1");
}

/** We read what Golly saved after the run, and Golly reads what we did, in both formats. */
function compared(text, simulation, generations, { rule, rules, algorithm = algorithmFor(simulation.rule, rule) }) {
  const { generation } = simulation;
  const theirs = golly(text, algorithm, generation + generations, rules);
  simulation.step(generations);
  const ours = (text) =>
    Buffer.from(life.save(life.open(text, { rule: rule ?? simulation.rule, generation }), { format: "mc" }));
  const isWide =
    Object.values(simulation.bounds ?? {}).some((place) => Math.abs(place) > 1e9) || simulation.population > 3e6;
  const formats = algorithm === "Larger than Life" ? ["rle"] : isWide ? ["mc"] : ["rle", "mc"];
  const agrees = (saved) =>
    ours(golly(saved, algorithmFor(simulation.rule, rule), simulation.generation, rules)).equals(ours(theirs));
  return formats.every((format) => agrees(life.save(simulation, { format }))) ? SAME : DIFFERENT;
}

const hasCells = (path) => /^@T(ABLE|REE)/m.test(readFileSync(path, "latin1"));

/** The nearest .rule file of a name counts. */
function patternOutcome(path) {
  const bytes = readFileSync(path);
  const text = (bytes[0] === 0x1f ? gunzipSync(bytes) : bytes).toString("latin1");
  const name = /(?:^x.*rule *= *|^#(?:R|GOLLY) +)([^\s:,]+)/m.exec(text)?.[1];
  const files = RULE_FILES.filter((file) => basename(file) === `${name}.rule` && hasCells(file));
  const file = /^@RULE /m.test(text) ? undefined : (files.find((file) => dirname(file) === dirname(path)) ?? files[0]);
  const rule = file && life.rule(readFileSync(file));
  const held = /^@RULE .*/ms.exec(text)?.[0];
  if (held) writeFileSync(join(folder, `${name}.rule`), held, "latin1");
  return compared(bytes[0] === 0x1f ? gunzipSync(bytes) : bytes, life.open(bytes, { rule }), GENERATIONS, {
    rule: held ? life.rule(held) : rule,
    rules: file && dirname(file),
  });
}

function soupOf(rule, [rows, cols], edges) {
  const values = [...Array(rule.states).keys()];
  const weights = values.map((state) => (state === 0 ? 1.5 : state === 1 ? 1 : 1 / rule.states));
  return life.create(randomBoard(rows, cols, { values, weights, seed: 1 }), { rule, edges });
}

/** Golly runs the file itself, and then the one that we write of it. */
function fileOutcome(text, size = [120, 150], edges = "wrap") {
  const rule = life.rule(text);
  const run = (file) => {
    const soup = soupOf(rule, size, edges);
    writeFileSync(join(folder, `${rule.name}.rule`), file(soup));
    return compared(life.format(soup), soup, 3, { rule });
  };
  const written = (soup) => /^@RULE.*/ms.exec(Buffer.from(life.save(soup)).toString())?.[0] ?? text;
  return [() => text, written].every((file) => run(file) === SAME) ? SAME : DIFFERENT;
}

/** A header that is not the size of its grid cannot pass for one of ours. */
function stringOutcome(typed, size = [120, 150], edges = "wrap") {
  const rule = life.rule(typed);
  const text = life
    .format(soupOf(rule, size, edges))
    .replace(rule.name, () => typed)
    .replace(/x = \d+, y = \d+/, "x = 0, y = 0");
  return compared(text, life.open(text), 3, {
    algorithm: algorithmFor(
      typed
        .replace("==", "")
        .replace(/^\d+,/, "R$&")
        .replace(/^B[^/]*S/, "$&/"),
    ),
  });
}

const STRINGS = [
  ...LETTERS.flatMap((letters, count) => Array.from(letters, (letter) => `B${count}${letter}/S${count}-${letter}`)),
  ..."B3/S2-i34q b2ceikn/s12 B2-a2-c/S1 12-a/2ik3/5 B2/S34H 34/2/5H B13/S024V 345/2/4 LifeHistory LifeHHistory".split(
    " ",
  ),
  ..."R5,C0,M1,S34..58,B34..45,NM R5,C2,S33-57,B34-45 R10,C0,M1,S123..212,B123..170,NM 5,34,45,34,58".split(" "),
];

const times = (make) => Array.from({ length: Number(RUNS) }, make);
const CASES = [
  ...filesIn(PATTERNS)
    .filter((path) => /\.(rle|mc|gz|mcl|life?|cells|zip)$/i.test(path))
    .map((path) => ["patterns", path, () => patternOutcome(path)]),
  ...RULE_FILES.filter(hasCells).map((path) => [".rule files", path, () => fileOutcome(readFileSync(path, "latin1"))]),
  ...STRINGS.map((typed) => ["strings", typed, () => stringOutcome(typed)]),
  ...times(() => [randomString(), randomSize(), randomEdges()]).map((args) => [
    "random strings",
    `${args}`,
    () => stringOutcome(...args),
  ]),
  ...times(() => [randomTable("Random"), randomSize(), randomEdges()]).map((args) => [
    "random tables",
    `${args}`,
    () => fileOutcome(...args),
  ]),
];

const counts = {};
for (const [kind, name, run] of CASES.filter(([kind, name]) => `${kind} ${name}`.match(process.argv[2]))) {
  let outcome;
  try {
    outcome = run();
  } catch (error) {
    if (!(error instanceof GridError || error instanceof Unread)) throw error;
    outcome =
      error instanceof Unread
        ? UNREAD
        : `refused: ${error.message.replace(/^line \d+(, column \d+)?: |[;:].*/g, "").replace(/ "[^"]*"| \d[\d×]*|under \S+ /g, "")}`;
  }
  counts[`${kind}: ${outcome}`] = (counts[`${kind}: ${outcome}`] ?? 0) + 1;
  if (outcome === DIFFERENT || (process.env.VERBOSE && outcome !== SAME)) console.error(`${name}: ${outcome}`);
}
rmSync(folder, { recursive: true });
const outcomes = Object.keys(counts).sort();
for (const outcome of outcomes) console.log(`${String(counts[outcome]).padStart(4)}  ${outcome}`);
if (outcomes.some((outcome) => outcome.endsWith(DIFFERENT)) || !outcomes.some((outcome) => outcome.endsWith(SAME)))
  process.exitCode = 1;
