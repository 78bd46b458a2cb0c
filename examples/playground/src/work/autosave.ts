import { element, type Panel } from "../shell/panel";
import { recall, remember } from "../shell/settings";
import { labelOf } from "./labels";
import { copyOf } from "./model";
import {
  type Entry,
  entriesOf,
  entryOf,
  fileOf,
  KEPT_ENTRIES,
  KEPT_FILES,
  newestFirst,
  newId,
  put,
  type Slot,
  type Work,
} from "./store";

const KEPT = `Your work is kept in this browser: the latest ${KEPT_ENTRIES} pieces, and up to ${KEPT_FILES} of them files that were only opened.`;
const FORKED = "Another browser tab has changed this too. Both are kept: its version is under Earlier.";
const UNKEPT = "This browser refuses to store your work, so it will be lost when you leave the page.";

/** How a change takes from the work: it replaces some of it, or undoes its last step. */
export type Loss = "replaces" | "undoes";

function isSame<Doc>(a: Work<Doc>, b: Work<Doc>): boolean {
  return a.file === b.file && JSON.stringify(a.doc) === JSON.stringify(b.doc);
}

/** Keeps one demo's work through reloads, new games and other browser tabs, and offers earlier work back. */
export class Autosave<Doc> {
  /** Shows a piece of work, or throws. */
  onBringBack: (slot: Slot<Doc>) => unknown = (): void => {};
  private readonly panel: Panel;
  private readonly demo: string;
  private slot: Slot<Doc> | undefined;
  private entries: Entry<Doc>[] = [];
  /** What the last change left, if that was an undo. The history then has all that another would take. */
  private undone: Work<Doc> | undefined;
  /** What has befallen the present work, if it is not simply kept. */
  private warning: string | undefined;
  /** The slots that are being written, and whether each has changed again since. */
  private readonly writes: Map<Slot<Doc>, boolean> = new Map();
  /** What the browser would not store. It can still be brought back until the page closes. */
  private readonly unstored: Map<string, Entry<Doc>> = new Map();

  constructor(panel: Panel) {
    this.panel = panel;
    this.demo = panel.root.id;
    panel.stamp("autosave", panel.find("aside"));
    panel.on("earlier", "change", () => this.showChosen());
    panel.on("bring-back", "click", async () => {
      const entry = this.entries.find(({ id }) => id === panel.value("earlier"));
      if (!entry) return;
      const slot = await this.slotOf(entry);
      await this.onBringBack(slot);
      // Which makes it the latest.
      void this.write(slot);
    });
    addEventListener("focus", async () => {
      await this.list();
      // Other pages may have crowded it out, or the browser cleared its store.
      if (this.slot && !this.entries.some(({ id }) => id === this.slot?.id)) void this.write(this.slot);
    });
    addEventListener("beforeunload", (event) => {
      const atRisk = [...this.unstored.values(), ...[...this.writes.keys()].map(({ work }) => work)];
      if (atRisk.some(({ isOwn }) => isOwn)) event.preventDefault();
    });
  }

  get work(): Work<Doc> | undefined {
    return this.slot?.work;
  }

  /** Whether this browser tab had work open before it was loaded. */
  get hasOpened(): boolean {
    return recall("sessionStorage", this.demo) !== null;
  }

  /** What this browser tab had open, or else the visitor's latest work; of those that are `wanted`. */
  async find(wanted: (doc: Doc) => boolean = (): boolean => true): Promise<Slot<Doc> | undefined> {
    await this.list();
    const entries = this.entries.filter(({ doc }) => wanted(doc));
    const entry = entries.find(({ id }) => id === recall("sessionStorage", this.demo)) ?? entries.at(0);
    return entry && this.slotOf(entry);
  }

  /** Goes on with stored work. */
  resume(slot: Slot<Doc>): void {
    this.slot = slot;
    remember("sessionStorage", this.demo, slot.id);
    this.warn(this.unstored.has(slot.id) ? UNKEPT : undefined);
    void (slot.work.file === slot.storedFile ? this.list() : this.write(slot));
  }

  /** Puts work on the store without opening it. Resolves to whether it was stored. */
  add(work: Work<Doc>): Promise<boolean> {
    return this.write({ id: newId(), work });
  }

  begin(work: Work<Doc>): void {
    this.slot = { id: newId(), work };
    this.warning = undefined;
    void this.write(this.slot);
  }

  /** Before a `loss`, the visitor's work is left in the history. Returns whether there was any. */
  keep(changed: Work<Doc>, loss?: Loss): boolean {
    const { slot } = this;
    if (!slot || isSame(changed, slot.work)) return false;
    const work = { ...changed, family: slot.work.family ?? slot.id };
    const leaves = slot.work.isOwn && (loss === "undoes" ? slot.work !== this.undone : loss === "replaces");
    this.undone = loss === "undoes" ? work : undefined;
    if (leaves) this.begin(work);
    else void this.write(Object.assign(slot, { work }));
    return leaves;
  }

  private async slotOf({ id, file: held, demo, time, writer, ...work }: Entry<Doc>): Promise<Slot<Doc>> {
    const isStored = !this.unstored.has(id);
    const stored = isStored ? await fileOf(id) : held;
    // What cannot be read is reported when it is opened.
    const file = stored && (await copyOf(stored).catch(() => stored));
    // The first store held handles on the visitor's files, which are now written again as bytes.
    const storedFile = isStored && !(stored instanceof File) ? file : undefined;
    return { id, seen: JSON.stringify(work.doc), storedFile, work: { ...work, file } };
  }

  private warn(warning: string | undefined): void {
    this.warning = warning;
    this.panel.show("kept", warning ?? KEPT);
    this.panel.part("kept").classList.toggle("error", warning !== undefined);
  }

  /** Changes that come during a write share the next one. Resolves to whether the slot is stored, or on its way. */
  private async write(slot: Slot<Doc>): Promise<boolean> {
    const { writes } = this;
    const isUnderWay = writes.has(slot);
    writes.set(slot, true);
    if (isUnderWay) return true;
    this.panel.part("kept").ariaBusy = "true";
    while (writes.get(slot)) {
      writes.set(slot, false);
      await this.writeOnce(slot);
      await this.list();
    }
    writes.delete(slot);
    this.panel.part("kept").ariaBusy = `${writes.size > 0}`;
    return !this.unstored.has(slot.id);
  }

  private async writeOnce(slot: Slot<Doc>): Promise<void> {
    const { id } = slot;
    let warning: string | undefined = UNKEPT;
    try {
      const { clashes, crowdedOut } = await put(this.demo, slot);
      this.unstored.delete(id);
      // News stays up while this work goes on, since the next move may come before it has been read.
      warning = this.warning === UNKEPT ? undefined : this.warning;
      if (crowdedOut) warning = `Only ${KEPT_ENTRIES} are kept, so an old one has gone: ${crowdedOut}.`;
      if (clashes) warning = FORKED;
    } catch {
      this.unstored.delete(id);
      this.unstored.set(slot.id, entryOf(this.demo, slot));
    }
    if (slot !== this.slot) return;
    remember("sessionStorage", this.demo, slot.id);
    this.warn(warning);
  }

  private async list(): Promise<void> {
    const stored = await entriesOf<Doc>(this.demo).catch(() => []);
    this.entries = newestFirst([...stored.filter(({ id }) => !this.unstored.has(id)), ...this.unstored.values()]);
    const own = this.entries.filter(({ isOwn }) => isOwn);
    const options = own
      .filter(({ id }) => id !== this.slot?.id)
      .map((entry) => Object.assign(element("option", "", labelOf(entry, own)), { value: entry.id }));
    const menu = this.panel.part<HTMLSelectElement>("earlier");
    const isListed = (option: HTMLOptionElement, index: number): boolean => option.isEqualNode(menu.options[index]);
    if (options.length !== menu.length || !options.every(isListed)) menu.replaceChildren(...options);
    this.panel.part("store").hidden = options.length === 0;
    this.showChosen();
  }

  /** A closed menu cuts it short. */
  private showChosen(): void {
    this.panel.show("chosen", this.panel.part<HTMLSelectElement>("earlier").selectedOptions[0]?.text ?? "");
  }
}
