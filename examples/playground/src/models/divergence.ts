// A run that has diverged, and the way back from it.
import type { Panel } from "../shell/panel";
import { Sign } from "../shell/sign";
import type { Doc } from "./doc";

/** Changes to one control that come this close together are one. */
const GESTURE_MS = 700;

export interface DivergenceOptions {
  doc(): Doc;
  /** Has the worker remember its cells. */
  remember(): Promise<unknown>;
  /** Gets the work as it was with those cells, if there are any. */
  goBack(work: Pick<Doc, "good" | "params" | "paintings"> | undefined): unknown;
}

export class Divergence {
  private readonly panel: Panel;
  private readonly options: DivergenceOptions;
  private readonly sign: Sign;
  private gesture: { control: string; time: number } | undefined;
  /** The work as it was when the cells were remembered, and when they diverged. */
  private before: Doc | undefined;
  private wreck: Doc | undefined;

  constructor(panel: Panel, options: DivergenceOptions) {
    this.panel = panel;
    this.options = options;
    this.sign = new Sign(panel, "diverged", { "Go back": () => this.goBack() });
  }

  /** Call before each change by hand. */
  expect(control: string): void {
    const [last, time] = [this.gesture, performance.now()];
    this.gesture = { control, time };
    // What has diverged is no place to go back to.
    if (this.wreck || (last?.control === control && time - last.time < GESTURE_MS)) return;
    this.before = this.options.doc();
    // Whatever stops the worker is said by the change itself.
    this.options.remember().catch(() => {});
  }

  /** After some generations, with what went wrong in them, if anything. */
  show(fault: string | undefined): void {
    this.wreck = fault ? this.options.doc() : undefined;
    this.sign.hide();
    if (!fault) return;
    this.sign.show("The run has diverged.");
    this.panel.say(`It has diverged: ${fault}.`, true);
  }

  /** Says something, unless the run has diverged, which is the greater news. */
  say(news: string): void {
    const { wreck, panel } = this;
    if (!wreck) panel.say(news);
    else if (JSON.stringify(wreck) !== JSON.stringify(this.options.doc()))
      panel.say("The fields have diverged. Go back or Reset, to try this change on sound ones.", true);
  }

  /** For cells that are replaced. */
  forget(): void {
    this.gesture = this.before = undefined;
    this.show(undefined);
  }

  /** What was changed since the run diverged was meant to mend it, and stays. */
  private goBack(): unknown {
    const { before, wreck } = this;
    const { good, params } = this.options.doc();
    this.forget();
    return this.options.goBack(
      before && {
        good: good === wreck?.good ? before.good : good,
        params: `${params}` === `${wreck?.params}` ? before.params : params,
        paintings: before.paintings,
      },
    );
  }
}
