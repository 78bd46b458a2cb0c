/** One tab's part of the page. All text goes in through `textContent`, so a file's contents stay text. */
export class Panel {
  readonly root: HTMLElement;

  constructor(root: HTMLElement) {
    this.root = root;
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

  show(name: string, value: string | number): void {
    this.part(name).textContent = typeof value === "number" ? grouped(value) : value;
  }

  /** The value of a group of radio buttons. */
  choice(name: string): string {
    return this.find<HTMLInputElement>(`[data-is="${name}"] :checked`).value;
  }

  say(text: string, isError: boolean = false): void {
    this.show("message", text);
    this.part("message").classList.toggle("error", isError);
  }

  /** Runs an action, and shows its error if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.say(error instanceof Error ? error.message : String(error), true);
    }
  }

  on(name: string, type: string, action: () => unknown): void {
    this.part(name).addEventListener(type, (event) => {
      if (type === "submit") event.preventDefault();
      void this.attempt(action);
    });
  }
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text: string = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function grouped(value: number): string {
  return value.toLocaleString("en");
}

export function duration(ms: number): string {
  // Browsers round their clocks to about a tenth of a millisecond.
  return ms < 0.1 ? "<0.1 ms" : `${ms.toFixed(ms < 100 ? 1 : 0)} ms`;
}
