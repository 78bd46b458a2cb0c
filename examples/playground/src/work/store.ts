// Every demo's work, in the browser's database. Several pages may use it at once.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

/** How many pieces of work each demo keeps. */
export const KEPT_ENTRIES = 100;
/** How many of them may be files that were only opened. */
export const KEPT_FILES = 20;
/** How many more boards with nothing of the visitor's are kept, for the pages that show them. */
const KEPT_BLANKS = 20;

/** All that it takes to make a board or a game again. */
export interface Work<Doc> {
  readonly doc: Doc;
  /** What `doc` starts from, if that is a file. */
  readonly file?: Blob;
  readonly title: string;
  /** What may tell it from work of the same title, the most telling first. */
  readonly details?: readonly string[];
  /** Whether the visitor has put anything into it. If not, it is not listed under Earlier. */
  readonly isOwn: boolean;
  /** Whether that is only a file, to which nothing was done. */
  readonly isUntouched?: boolean;
  /** The id of the entry that it and its other versions came from. */
  readonly family?: string;
}

function isHandMade({ isOwn, isUntouched }: Work<unknown>): boolean {
  return isOwn && !isUntouched;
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
  /** The title of the oldest work made by hand, if that had to make room. */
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

/**
 * Those that there is no room for. What was made by hand goes last: first the oldest version of the work that has most, so that
 * a long sitting does not crowd out all else.
 */
function surplusOf(entries: readonly Entry<unknown>[]): Entry<unknown>[] {
  const familyOf = ({ id, family = id }: Entry<unknown>): string => family;
  const handMade = entries.filter(isHandMade);
  const newerVersions = (entry: Entry<unknown>): number =>
    handMade.filter((other) => familyOf(other) === familyOf(entry)).indexOf(entry);
  const ranks = new Map(handMade.map((entry) => [entry, newerVersions(entry)]));
  const files = entries.filter((entry) => entry.isOwn && !isHandMade(entry)).slice(0, KEPT_FILES);
  const own = [...handMade.toSorted((a, b) => Number(ranks.get(a)) - Number(ranks.get(b))), ...files].slice(
    0,
    KEPT_ENTRIES,
  );
  const kept = [...own, ...entries.filter(({ isOwn }) => !isOwn).slice(0, KEPT_BLANKS)];
  return entries.filter((entry) => !kept.includes(entry));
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
  const dropped = surplusOf([entry, ...all.filter(({ id }) => id !== slot.id)]).filter((other) => other !== entry);
  const hasFile = held?.id === slot.id && file === slot.storedFile;
  Object.assign(slot, { seen: text, storedFile: file });
  await Promise.all([
    entries.put(entry),
    hasFile || (file ? files.put(file, slot.id) : files.delete(slot.id)),
    ...dropped.flatMap(({ id }) => [entries.delete(id), files.delete(id)]),
  ]);
  return { clashes, crowdedOut: dropped.find(isHandMade)?.title };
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
