import { element, type Panel } from "../shell/panel";
import { recall, remember } from "../shell/settings";
import {
  type Entry,
  entriesOf,
  entryOf,
  fileOf,
  inOrder,
  newId,
  SHELF_LENGTH,
  type Slot,
  store,
  type Work,
} from "./shelf";

const KEPT = `Your work is kept in this browser, up to the latest ${SHELF_LENGTH}.`;
const FORKED = "Another browser tab has changed this too. Both are kept: its version is under Earlier.";
const TOO_LARGE = "Your latest changes are too large to keep, so they will be lost when you leave the page.";
const UNKEPT = "This browser refuses to store your work, so it will be lost when you leave the page.";

function labelOf({ title, time }: Entry<unknown>): string {
  return `${title} · ${new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" })}`;
}

/** Keeps one demo's work through reloads, new games and other browser tabs, and offers earlier work back. */
export class Keeper<Doc> {
  /** Shows a piece of work, or throws. */
  onBringBack: (slot: Slot<Doc>) => unknown = (): void => {};
  private readonly panel: Panel;
  private readonly demo: string;
  private slot: Slot<Doc> | undefined;
  private entries: Entry<Doc>[] = [];
  private isTooLarge: boolean = false;
  /** What has befallen the present work, if it is not simply kept. */
  private warning: string | undefined;
  /** How many are under way. */
  private writes: number = 0;
  /** What the browser would not store. It can still be brought back until the page closes. */
  private readonly unstored: Map<string, Entry<Doc>> = new Map();

  constructor(panel: Panel) {
    this.panel = panel;
    this.demo = panel.root.id;
    panel.find("aside").append(document.querySelector<HTMLTemplateElement>("#keeper")?.content.cloneNode(true) ?? "");
    panel.on("bring-back", "click", async () => {
      const entry = this.entries.find(({ id }) => id === panel.value("earlier"));
      if (entry) await this.onBringBack(await this.slotOf(entry));
    });
    addEventListener("focus", () => void this.list());
    addEventListener("beforeunload", (event) => {
      const atRisk = [...this.unstored.values(), ...(this.writes > 0 && this.work ? [this.work] : [])];
      if (this.isTooLarge || atRisk.some(({ isOwn }) => isOwn)) event.preventDefault();
    });
  }

  get work(): Work<Doc> | undefined {
    return this.slot?.work;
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
    void this.list();
  }

  /** Puts work on the shelf without opening it. Resolves to whether it was stored. */
  add(work: Work<Doc>): Promise<boolean> {
    return this.write({ id: newId(), work });
  }

  begin(work: Work<Doc>): void {
    const replaced = this.slot?.id;
    this.slot = { id: newId(), work };
    this.warning = undefined;
    void this.write(this.slot, replaced);
  }

  /** Starts a piece of work from the present one, which stays as it is. */
  branch(work: Work<Doc>): void {
    if (this.slot) this.keep({ ...this.slot.work, isOwn: true });
    this.begin(work);
  }

  keep(work: Work<Doc>): void {
    if (!this.slot) return;
    this.slot.work = work;
    void this.write(this.slot);
  }

  setTooLarge(isTooLarge: boolean): void {
    if (isTooLarge === this.isTooLarge) return;
    this.isTooLarge = isTooLarge;
    this.warn(this.warning);
  }

  private async slotOf({ id, time, doc, file: held, title, isOwn }: Entry<Doc>): Promise<Slot<Doc>> {
    const isStored = !this.unstored.has(id);
    const file = isStored ? await fileOf(id) : held;
    return { id, seen: time, storedFile: isStored ? file : undefined, work: { doc, file, title, isOwn } };
  }

  private warn(warning: string | undefined): void {
    const shown = this.isTooLarge ? TOO_LARGE : warning;
    this.warning = warning;
    this.panel.show("kept", shown ?? KEPT);
    this.panel.part("kept").classList.toggle("error", shown !== undefined);
  }

  private async write(slot: Slot<Doc>, replaced?: string): Promise<boolean> {
    const note = this.panel.part("kept");
    let warning: string | undefined = UNKEPT;
    this.writes++;
    note.ariaBusy = "true";
    try {
      const { forks, crowdedOut } = await store(this.demo, slot, replaced);
      this.unstored.delete(slot.id);
      // News stays up while this work goes on, since the next move may come before it has been read.
      warning = this.warning === UNKEPT ? undefined : this.warning;
      if (crowdedOut) warning = `Only ${SHELF_LENGTH} are kept, so the oldest has gone: ${crowdedOut}.`;
      if (forks) warning = FORKED;
    } catch {
      this.unstored.set(slot.id, entryOf(this.demo, slot));
    }
    if (slot === this.slot) {
      remember("sessionStorage", this.demo, slot.id);
      this.warn(warning);
    }
    await this.list();
    note.ariaBusy = `${--this.writes > 0}`;
    return warning !== UNKEPT;
  }

  private async list(): Promise<void> {
    const stored = await entriesOf<Doc>(this.demo).catch(() => []);
    this.entries = inOrder([...stored.filter(({ id }) => !this.unstored.has(id)), ...this.unstored.values()]);
    const options = this.entries
      .filter(({ id, isOwn }) => isOwn && id !== this.slot?.id)
      .map((entry) => Object.assign(element("option", "", labelOf(entry)), { value: entry.id }));
    const menu = this.panel.part<HTMLSelectElement>("earlier");
    const isSame = (option: HTMLOptionElement, index: number): boolean => option.isEqualNode(menu.options[index]);
    if (options.length !== menu.length || !options.every(isSame)) menu.replaceChildren(...options);
    this.panel.part("shelf").hidden = options.length === 0;
  }
}
