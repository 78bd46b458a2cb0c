// Every demo's work, in the browser's database. Several pages may use it at once.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** How many pieces of work each demo keeps. */
export const SHELF_LENGTH = 20;

/** All that it takes to make a board or a game again. */
export interface Work<Doc> {
  readonly doc: Doc;
  /** What `doc` starts from, if that is a file. */
  readonly file?: Blob;
  readonly title: string;
  /** Whether the visitor has put anything into it. If not, the next piece of work takes its place. */
  readonly isOwn: boolean;
}

export interface Entry<Doc> extends Work<Doc> {
  readonly id: string;
  readonly demo: string;
  readonly time: number;
  /** The page that wrote it. */
  readonly writer: string;
}

/** One page's hold on an entry. */
export interface Slot<Doc> {
  id: string;
  work: Work<Doc>;
  /** The time of the entry when this page read it. */
  readonly seen?: number;
  /** The file that is stored under `id`. */
  storedFile?: Blob;
}

export interface Receipt {
  /** Whether the slot had to move. */
  readonly forks: boolean;
  /** The title of the visitor's oldest work, if that had to make room. */
  readonly crowdedOut?: string;
}

interface Schema extends DBSchema {
  entries: { key: string; value: Entry<unknown>; indexes: { demo: string } };
  /** Apart from the entries, so that a move does not write a large file again. */
  files: { key: string; value: Blob };
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

const PAGE: string = newId();
let database: Promise<IDBPDatabase<Schema>> | undefined;

async function connect(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>("gridblast-playground", 1, {
    upgrade(fresh): void {
      fresh.createObjectStore("entries", { keyPath: "id" }).createIndex("demo", "demo");
      fresh.createObjectStore("files");
    },
  });
  return database;
}

/** The visitor's own work first, and then the newest. */
export function inOrder<Doc>(entries: Entry<Doc>[]): Entry<Doc>[] {
  return entries.sort((a, b) => Number(b.isOwn) - Number(a.isOwn) || b.time - a.time);
}

export function entryOf<Doc>(demo: string, { id, work }: Slot<Doc>): Entry<Doc> {
  return { ...work, id, demo, time: Date.now(), writer: PAGE };
}

/** Without their files. */
export async function entriesOf<Doc>(demo: string): Promise<Entry<Doc>[]> {
  return (await (await connect()).getAllFromIndex("entries", "demo", demo)) as Entry<Doc>[];
}

export async function fileOf(id: string): Promise<Blob | undefined> {
  return (await connect()).get("files", id);
}

/**
 * Writes a slot's work, and drops the entry `replaced` unless it is the visitor's own. Where another page has changed the
 * entry, the slot moves to a new one, so that neither is lost.
 */
export async function store<Doc>(demo: string, slot: Slot<Doc>, replaced?: string): Promise<Receipt> {
  const transaction = (await connect()).transaction(["entries", "files"], "readwrite");
  const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
  async function write(): Promise<Receipt> {
    const all = inOrder(await entries.index("demo").getAll(demo));
    const held = all.find(({ id }) => id === slot.id);
    const forks = held !== undefined && held.writer !== PAGE && held.time !== slot.seen;
    if (forks) slot.id = newId();
    const { file, ...entry } = entryOf(demo, slot);
    const others = all.filter(({ id }) => id !== slot.id);
    const kept = others
      .filter(({ id, isOwn }) => isOwn || id !== replaced)
      .slice(0, SHELF_LENGTH - Number(entry.isOwn));
    const dropped = others.filter((other) => !kept.includes(other));
    const hasFile = held && !forks && file === slot.storedFile;
    slot.storedFile = file;
    await Promise.all([
      entries.put(entry),
      hasFile || (file ? files.put(file, slot.id) : files.delete(slot.id)),
      ...dropped.flatMap(({ id }) => [entries.delete(id), files.delete(id)]),
    ]);
    return { forks, crowdedOut: dropped.find(({ isOwn }) => isOwn)?.title };
  }
  try {
    return (await Promise.all([write(), transaction.done]))[0];
  } catch (error) {
    slot.storedFile = undefined;
    throw error;
  }
}
