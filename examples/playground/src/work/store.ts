// Every demo's work, in the browser's database. Several pages may use it at once.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** How many pieces of work each demo keeps; and as many boards that were never touched, for the pages that show them. */
export const KEPT_ENTRIES = 20;

/** All that it takes to make a board or a game again. */
export interface Work<Doc> {
  readonly doc: Doc;
  /** What `doc` starts from, if that is a file. */
  readonly file?: Blob;
  readonly title: string;
  /** Whether the visitor has put anything into it. If not, it is not listed under Earlier. */
  readonly isOwn: boolean;
  /** Whether it has parted from the start that it came from. */
  readonly isBranch?: boolean;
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
  /** The entry's `doc` as JSON, when this page last read or wrote it. */
  seen?: string;
  /** The file that is stored under `id`. */
  storedFile?: Blob;
}

export interface Receipt {
  /** Whether another page had changed the same work in another way. */
  readonly clashes: boolean;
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

/** A connection serves one job, since a browser may close one at any time. */
async function withDatabase<Result>(job: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
  const database = await openDB<Schema>("gridblast-playground", 1, {
    upgrade(fresh): void {
      fresh.createObjectStore("entries", { keyPath: "id" }).createIndex("demo", "demo");
      fresh.createObjectStore("files");
    },
  });
  return job(database).finally(() => database.close());
}

export function newestFirst<Doc>(entries: Entry<Doc>[]): Entry<Doc>[] {
  return entries.sort((a, b) => b.time - a.time);
}

export function entryOf<Doc>(demo: string, { id, work }: Slot<Doc>): Entry<Doc> {
  return { ...work, id, demo, time: Date.now(), writer: PAGE };
}

/** Without their files. */
export function entriesOf<Doc>(demo: string): Promise<Entry<Doc>[]> {
  return withDatabase((database) => database.getAllFromIndex("entries", "demo", demo)) as Promise<Entry<Doc>[]>;
}

export function fileOf(id: string): Promise<Blob | undefined> {
  return withDatabase((database) => database.get("files", id));
}

async function write<Doc>(
  transaction: IDBPTransaction<Schema, ["entries", "files"], "readwrite">,
  demo: string,
  slot: Slot<Doc>,
): Promise<Receipt> {
  const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
  const all = newestFirst(await entries.index("demo").getAll(demo));
  const held = all.find(({ id }) => id === slot.id);
  const text = JSON.stringify(slot.work.doc);
  const theirs = held?.writer === PAGE ? undefined : held;
  const clashes = theirs?.isOwn === true && ![slot.seen, text].includes(JSON.stringify(theirs.doc));
  // The other page may still show its untouched board.
  if (clashes || theirs?.isOwn === false) slot.id = newId();
  const { file, ...entry } = entryOf(demo, slot);
  const dropped = all.filter(({ id, isOwn }) => id !== slot.id && isOwn === entry.isOwn).slice(KEPT_ENTRIES - 1);
  const hasFile = held?.id === slot.id && file === slot.storedFile;
  Object.assign(slot, { seen: text, storedFile: file });
  await Promise.all([
    entries.put(entry),
    hasFile || (file ? files.put(file, slot.id) : files.delete(slot.id)),
    ...dropped.flatMap(({ id }) => [entries.delete(id), files.delete(id)]),
  ]);
  return { clashes, crowdedOut: dropped.find(({ isOwn }) => isOwn)?.title };
}

/** Writes a slot's work. Where that would undo what another page has, the slot moves to a new entry. */
export function put<Doc>(demo: string, slot: Slot<Doc>): Promise<Receipt> {
  return withDatabase(async (database) => {
    const { seen } = slot;
    const transaction = database.transaction(["entries", "files"], "readwrite");
    try {
      return (await Promise.all([write(transaction, demo, slot), transaction.done]))[0];
    } catch (error) {
      Object.assign(slot, { seen, storedFile: undefined });
      throw error;
    }
  });
}
