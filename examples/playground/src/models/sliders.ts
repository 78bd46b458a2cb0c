// A slider and a box for each parameter.
import type { Param } from "gridblast/models";
import { element, type Panel } from "../shell/panel";

/** About how many stops a slider has. */
const STOPS = 300;
/** The greatest that a model's numbers can be. */
const MAX_FLOAT = 3.4e38;

/** Without a range in the code, from 0 to twice the value. */
function rangeOf({ value, min = Math.min(0, 2 * value), max = Math.max(0, 2 * value) }: Param): Record<string, string> {
  const span = max - min || 1;
  return { min: `${min}`, max: `${min + span}`, step: `1e${Math.floor(Math.log10(span / STOPS))}` };
}

/** The number in a box, if it has one that a model can hold. */
export function numberIn({ valueAsNumber }: HTMLInputElement): number | undefined {
  return Math.abs(valueAsNumber) <= MAX_FLOAT ? valueAsNumber : undefined;
}

export class Sliders {
  private readonly panel: Panel;
  private readonly onChange: (name: string, value: number) => unknown;
  /** The parameters that the controls were made for, as JSON. */
  private made: string = "";
  private inputs: Map<string, HTMLInputElement[]> = new Map();

  constructor(panel: Panel, onChange: Sliders["onChange"]) {
    this.panel = panel;
    this.onChange = onChange;
  }

  /** `moved` has those that are not at their values in the code. */
  show(params: Readonly<Record<string, Param>>, moved: ReadonlyMap<string, number>): void {
    if (JSON.stringify(params) !== this.made) this.make(params);
    for (const [name, inputs] of this.inputs) {
      const value = moved.get(name) ?? params[name].value;
      // What is being typed stays.
      for (const input of inputs) if (input !== document.activeElement) input.value = `${value}`;
    }
  }

  private make(params: Readonly<Record<string, Param>>): void {
    const { panel } = this;
    this.made = JSON.stringify(params);
    this.inputs = new Map();
    const controls = Object.entries(params).flatMap(([name, param]) => {
      const slider = Object.assign(element("input", ""), { type: "range", ...rangeOf(param) });
      const box = Object.assign(element("input", ""), { type: "number", step: "any", ariaLabel: `Value of ${name}` });
      const label = element("label", "", name);
      label.append(slider);
      this.inputs.set(name, [slider, box]);
      for (const input of [slider, box]) {
        // A box waits for Enter or for its leaving, since half a number can wreck a run.
        input.addEventListener(input === box ? "change" : "input", () =>
          panel.attempt(() => {
            const value = numberIn(input);
            if (value === undefined) throw new Error(`${name} takes a number, such as ${param.value}.`);
            return this.onChange(name, value);
          }),
        );
      }
      return [label, box];
    });
    panel.part("params").replaceChildren(...controls);
  }
}
