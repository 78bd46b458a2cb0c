import { messageOf } from "./plainly";
import { grouped } from "./words";

/** Ends work that the visitor has cancelled or overtaken. There is nothing to say about it. */
export class Interruption extends Error {}

/** An error that says what it is about. */
export function named(name: string, error: unknown): unknown {
  return error instanceof Interruption ? error : new Error(`${name}: ${messageOf(error)}`);
}

/** One tab's part of the page. All text goes in through `textContent`, so a file's contents stay text. */
export class Panel {
  readonly root: HTMLElement;
  private failure: string | undefined;

  constructor(root: HTMLElement) {
    this.root = root;
  }

  get isShown(): boolean {
    return !this.root.hidden;
  }

  find<Kind extends HTMLElement = HTMLElement>(selector: string): Kind {
    const element = this.root.querySelector<Kind>(selector);
    if (!element) throw new Error(`the page has no ${selector}`);
    return element;
  }

  /** The element marked `data-is="name"`. */
  part<Kind extends HTMLElement = HTMLElement>(name: string): Kind {
    return this.find<Kind>(`[data-is="${name}"]`);
  }

  /** Puts a copy of one of the page's templates at the end of an element. */
  stamp(template: string, parent: HTMLElement): void {
    parent.append(document.querySelector<HTMLTemplateElement>(`template#${template}`)?.content.cloneNode(true) ?? "");
  }

  show(name: string, value: string | number): void {
    const text = typeof value === "number" ? grouped(value) : value;
    // A screen reader would read the same words out again.
    if (this.part(name).textContent !== text) this.part(name).textContent = text;
  }

  /** The value of a menu or a field. */
  value(name: string): string {
    return this.part<HTMLInputElement>(name).value;
  }

  /** A menu keeps its choice if it has no such option. */
  setValue(name: string, value: string): void {
    const field = this.part<HTMLInputElement | HTMLSelectElement>(name);
    if (field instanceof HTMLInputElement || [...field.options].some((option) => option.value === value))
      field.value = value;
  }

  /** The value of a group of radio buttons. */
  choice(name: string): string {
    return this.find<HTMLInputElement>(`[data-is="${name}"] :checked`).value;
  }

  choose(name: string, value: string | null): void {
    for (const radio of this.part(name).querySelectorAll("input")) if (radio.value === value) radio.checked = true;
  }

  say(text: string, isError: boolean = false): void {
    this.show("message", text);
    this.part("message").classList.toggle("error", isError);
  }

  /** Runs an action, and shows its error if it fails, until the next one. */
  async attempt(action: () => unknown): Promise<void> {
    if (this.failure === this.part("message").textContent) this.say("");
    try {
      await action();
    } catch (error) {
      if (error instanceof Interruption) return;
      this.failure = messageOf(error);
      this.say(this.failure, true);
    }
  }

  on(name: string, type: string, action: () => unknown): void {
    this.part(name).addEventListener(type, (event) => {
      if (type === "submit") event.preventDefault();
      void this.attempt(action);
    });
  }

  /** Runs an action whenever the visitor comes back from another tab. */
  onReturn(action: () => unknown): void {
    this.root.addEventListener("return", () => this.attempt(action));
  }
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text: string = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
