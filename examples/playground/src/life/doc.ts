// Where a run starts from, and the way from there to a simulation.
import { type Edges, type Engine, GridError, type Rule, type Size } from "gridblast";
import { stepParallel } from "gridblast/parallel";
import { boundsOf } from "../shell/bounds";
import { cellsAlong, type Stroke } from "../viewport/stroke";
import { bytesOf, textOf } from "../work/model";
import { type Culture, copied, extentOf, NO_GRID, type Options, ORIGIN, remade, roomFor } from "./culture";

/** With more cells than this to a pixel, a line is drawn dotted: one cell for each pixel. */
const FINEST_GRAIN = 32;
const HELD_RULE_BYTES: number = 2 ** 24;
const GZIP_MARK: readonly number[] = [0x1f, 0x8b];

export interface Settings {
  readonly rule: string;
  readonly edges: Edges;
}

type Edit = [row: number, col: number, state: number];
export type Drawing = Stroke & { readonly state: number };

/** Generations that were run before the next change. */
interface Run {
  readonly generations: number;
  /** Their rule's, if it has one, since a later table may take its name. */
  readonly table?: string;
}

/** Where a board lies on a grid. */
interface Place {
  readonly top: number;
  readonly left: number;
  readonly grid: Size;
}

export interface Doc {
  readonly name: string;
  /** Random cells; without it, the cells are those of the file. */
  readonly soup?: { readonly side: number; readonly density: number; readonly seed: number };
  /** Without them, the file's own. */
  readonly settings?: Settings;
  /** The texts of `.rule` files, or rules as JSON, latest first, whose rules the settings or the pattern may name. */
  readonly tables?: readonly string[];
  /** For a file of the endless plane, the grid that it came from. */
  readonly grid?: Size;
  /** Only for a file of the first store, which was read as a board and put in its place. */
  readonly asBoard?: Partial<Place> & { readonly generation: number };
  /** What was then done by hand, in order. */
  readonly changes: readonly (Drawing | Settings | Run | Edit[])[];
}

/** As the first store has it. */
export interface FirstDoc extends Pick<Doc, "name" | "soup" | "settings"> {
  readonly place?: Place;
  readonly generation: number;
  readonly edits: Edit[];
  readonly switchedTo?: Settings;
}

export function upgraded(doc: Doc | FirstDoc): Doc {
  if ("changes" in doc) return doc;
  const { place, generation, edits, switchedTo, ...source } = doc;
  const changes = [...(edits.length > 0 ? [edits] : []), ...(switchedTo ? [switchedTo] : [])];
  return { ...source, asBoard: source.soup ? undefined : { ...place, generation }, changes };
}

export function isDrawnOn({ changes }: Doc): boolean {
  return changes.some((change) => "corners" in change || Array.isArray(change));
}

/** How many generations it takes to make the start again. */
export function generationsIn({ changes }: Doc): number {
  return changes.reduce((sum, change) => sum + ("generations" in change ? change.generations : 0), 0);
}

function ruleIn({ life }: Engine, table: string): Rule {
  return table.startsWith("{") ? JSON.parse(table) : life.rule(table);
}

export function tableNamed(engine: Engine, { tables = [] }: Doc, rule: string): string | undefined {
  return tables.find((text) => ruleIn(engine, text).name === rule);
}

export function optionsOf(engine: Engine, doc: Doc, { rule, edges }: Settings): Options {
  const table = tableNamed(engine, doc, rule);
  return { rule: table ? ruleIn(engine, table) : engine.life.rule(rule), edges };
}

/** A pattern may hold its rule, as JSON above its cells or as a `.rule` file below them. The settings can then name it. */
export async function withHeldRule(doc: Doc, file?: Blob): Promise<Doc> {
  if (!file || doc.settings) return doc;
  const isPacked = `${await bytesOf(file.slice(0, GZIP_MARK.length))}` === `${GZIP_MARK}`;
  const text = isPacked ? await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).blob() : file;
  const head = await textOf(text.slice(0, HELD_RULE_BYTES));
  const tail = text.size > HELD_RULE_BYTES ? await textOf(text.slice(-HELD_RULE_BYTES)) : head;
  const json = Array.from(head.matchAll(/^#C gridblast-rule (\S*)/gm), ([, part]) => part).join("");
  const held = json || /^@RULE\b.*/ms.exec(tail)?.[0];
  return !held || doc.tables?.includes(held) ? doc : { ...doc, tables: [held, ...(doc.tables ?? [])] };
}

function fromBoard(engine: Engine, doc: Doc, bytes: Uint8Array): Culture {
  const { board, rule, edges } = engine.life.parse(bytes);
  const own: Settings = { rule, edges: edges === "grow" && /^(B|\d*\/)0/.test(rule) ? "wrap" : edges };
  const { top = 0, left = 0, grid = edges === "grow" ? NO_GRID : board, generation } = doc.asBoard ?? {};
  const { bottom, right } = boundsOf(board);
  const box = { top, left, bottom: top + bottom, right: left + right };
  const [culture, down, across] = roomFor(engine, box, grid, {
    ...optionsOf(engine, doc, doc.settings ?? own),
    generation,
  });
  culture.simulation.paste(board, top + down, left + across);
  return culture;
}

function fromFile(engine: Engine, doc: Doc, bytes: Uint8Array, rule?: Rule): Culture {
  const { life } = engine;
  try {
    const simulation = life.open(bytes, { rule });
    return { simulation, grid: simulation.edges === "grow" ? (doc.grid ?? NO_GRID) : simulation.size };
  } catch (error) {
    if (!(error instanceof GridError)) throw error;
    const table = !rule && doc.tables?.find((text) => error.message.includes(`"${ruleIn(engine, text).name}"`));
    if (table) return fromFile(engine, doc, bytes, ruleIn(engine, table));
    if (error.code !== "INVALID_ARGUMENT") throw error;
    // Under B0, all of an endless plane would come alive.
    const simulation = life.open(bytes, { rule, edges: "wrap" });
    return copied(engine, { simulation, grid: NO_GRID }, optionsOf(engine, doc, simulation));
  }
}

async function sourceOf(engine: Engine, doc: Doc, file?: Blob): Promise<Culture> {
  const { soup, settings } = doc;
  const options = settings && optionsOf(engine, doc, settings);
  if (soup) {
    const grid = { rows: soup.side, cols: soup.side };
    return { simulation: engine.life.create(grid, { ...options, density: soup.density, seed: soup.seed }), grid };
  }
  const bytes = await bytesOf(file as Blob);
  return doc.asBoard ? fromBoard(engine, doc, bytes) : fromFile(engine, doc, bytes, options?.rule);
}

export function drawOn(culture: Culture, drawing: Drawing): void {
  const { corners, grain, state } = drawing;
  const farthest = corners.reduce((most, { row, col }) => Math.max(most, Math.abs(row), Math.abs(col)), 0);
  const extent = extentOf(culture, { ...ORIGIN, right: farthest });
  for (const { row, col } of cellsAlong(drawing, extent, grain > FINEST_GRAIN ? grain : 1))
    culture.simulation.set(row, col, state);
}

async function replayed(engine: Engine, culture: Culture, { generations, table }: Run): Promise<Culture> {
  const { edges } = culture.simulation;
  const ready = table ? remade(engine, culture, { rule: ruleIn(engine, table), edges }) : culture;
  await stepParallel(ready.simulation, generations);
  return ready;
}

export async function startOf(engine: Engine, doc: Doc, file?: Blob): Promise<Culture> {
  let culture = await sourceOf(engine, doc, file);
  for (const change of doc.changes) {
    if (Array.isArray(change)) for (const edit of change) culture.simulation.set(...edit);
    else if ("corners" in change) drawOn(culture, change);
    else if ("generations" in change) culture = await replayed(engine, culture, change);
    else culture = remade(engine, culture, optionsOf(engine, doc, change));
  }
  return culture;
}
