// A row for each state: its brush, colour, share of the start and count.
import { element, type Panel } from "../shell/panel";
import { compact, grouped } from "../shell/words";
import { colorsOf, type Doc, weightsOf } from "./doc";

/** The names in a line such as `const [BARE, TREE] = [0, 1]`, by state. */
function namesIn(code: string): string[] {
  const names: string[] = [];
  const [, left = "", right = ""] = /\[([\w\s,]{1,2000})\]\s*=\s*\[([\d\s,]{1,999})\]/.exec(code) ?? [];
  const states = right.split(",");
  for (const [index, name] of left.split(",").entries()) names[Number.parseInt(states[index], 10)] = name.trim();
  return names;
}

function input(properties: Record<string, string>): HTMLInputElement {
  return Object.assign(element("input", ""), properties);
}

export class Legend {
  private readonly panel: Panel;
  private counts: HTMLElement[] = [];

  constructor(panel: Panel) {
    this.panel = panel;
  }

  /** The state to paint, unless dragging pans. */
  get brush(): number | undefined {
    const choice = this.panel.choice("tool");
    return choice === "pan" ? undefined : Number(choice);
  }

  get colors(): string[] {
    return this.inputs("color").map(({ value }) => value);
  }

  get weights(): number[] {
    const fields = this.inputs("number");
    if (!fields.every((field) => field.checkValidity())) throw new Error("A share is a number from 0 to a million.");
    return fields.map(({ value }) => Number(value));
  }

  fill(doc: Doc, brush: number | undefined): void {
    const names = namesIn(doc.good?.code ?? doc.code);
    const weights = weightsOf(doc);
    this.counts = weights.map(() => element("td", ""));
    const rows = colorsOf(doc).map((color, state) => {
      const name = names[state] || `State ${state}`;
      const label = element("label", "check", name);
      label.prepend(input({ type: "radio", name: "rules-tool", value: `${state}` }));
      const share = { type: "number", min: "0", max: "1000000", step: "any", value: `${weights[state]}` };
      const row = element("tr", "");
      for (const content of [
        label,
        input({ type: "color", value: color, ariaLabel: `Colour of ${name}` }),
        input({ ...share, ariaLabel: `Share of ${name} at the start` }),
      ])
        row.appendChild(element("td", "")).append(content);
      row.append(this.counts[state]);
      return row;
    });
    this.panel.part("states").replaceChildren(...rows);
    this.panel.choose("tool", brush !== undefined && brush < rows.length ? `${brush}` : "pan");
  }

  showCounts(counts: readonly number[]): void {
    for (const [state, cell] of this.counts.entries())
      cell.textContent = (counts[state] < 10_000 ? grouped : compact)(counts[state] ?? 0);
  }

  private inputs(type: string): HTMLInputElement[] {
    return [...this.panel.part("states").querySelectorAll<HTMLInputElement>(`[type="${type}"]`)];
  }
}
