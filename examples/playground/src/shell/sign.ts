import { element, type Panel } from "./panel";

/** A notice over the board, with a button for each way on. */
export class Sign {
  private readonly root: HTMLElement;
  private readonly words: HTMLElement = element("span", "");
  private readonly buttons: HTMLElement[];

  constructor(panel: Panel, kind: string, actions: Readonly<Record<string, () => unknown>>) {
    this.buttons = Object.entries(actions).map(([name, action]) => {
      const button = element("button", "", name);
      button.addEventListener("click", () => panel.attempt(action));
      return button;
    });
    this.words.role = "status";
    this.root = panel.find(".stage").appendChild(element("div", `sign ${kind}`));
    this.root.append(this.words, ...this.buttons);
    this.hide();
  }

  get isShown(): boolean {
    return !this.root.hidden;
  }

  /** With `names`, the buttons get those. */
  show(text: string, names: readonly string[] = []): void {
    this.root.hidden = false;
    this.words.textContent = text;
    for (const [index, name] of names.entries()) this.buttons[index].textContent = name;
  }

  hide(): void {
    this.root.hidden = true;
  }
}
