// The editor, and what comes of its code.
import { Interruption, type Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { Editor, type Fault } from "./editor";
import { MAX_CODE_LENGTH } from "./text";

/** Typing rests this long before its code is run. */
const PAUSE_MS = 300;
/** Code that takes longer than this is shown to be running. */
const PATIENCE_MS = 600;

const FOREIGN = "This code is not yours, and has not run. Read it first.";

/** How a piece of work's code stands. */
export interface Draft {
  readonly code: string;
  /** The last code that ran. */
  readonly good?: string;
  /** Whether the visitor has yet to agree to run it. */
  readonly isForeign?: boolean;
  /** Whether it may have hung the page, if it has not run. */
  readonly isRisky?: boolean;
}

export interface WorkbenchOptions {
  /** What the code describes. */
  readonly noun: string;
  /** What is said while it takes long, unless the board has a sign for that. */
  readonly slow?: string;
  draft(): Draft | undefined;
  onEdit(code: string): unknown;
  onConsent?(): unknown;
  /** Puts code on the board, and calls `onGood` once that is sure. */
  run(code: string, signal: AbortSignal, onGood: () => void): Promise<Fault | undefined>;
}

export class Workbench {
  private readonly panel: Panel;
  private readonly options: WorkbenchOptions;
  private readonly editor: Editor;
  private run: AbortController = new AbortController();
  private timer: number | undefined;

  constructor(panel: Panel, options: WorkbenchOptions) {
    this.panel = panel;
    this.options = options;
    panel.stamp("code", panel.part("code"));
    panel.part("verdict").parentElement?.after(panel.part("crib"));
    this.editor = new Editor(panel.part("editor"), `The ${options.noun}'s code`, (code) => {
      options.onEdit(code);
      this.stop();
      if (options.draft()?.isForeign) return;
      // What was said of the last code is no longer so.
      panel.say("");
      this.timer = window.setTimeout(() => this.tryCode(), PAUSE_MS);
    });
    panel.on("run", "click", () => {
      options.onConsent?.();
      panel.say("");
      return this.tryCode();
    });
    panel.on("cancel", "click", () => {
      this.stop();
      this.report("Cancelled.", "run");
    });
  }

  open({ code, good, isForeign, isRisky }: Draft): void {
    this.stop();
    this.editor.open(code);
    if (isForeign) this.report(FOREIGN, "run");
    else if (good === code) this.report("");
    else if (isRisky) this.report("Your last change to this code has not run.", "run");
    else void this.tryCode();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.run.abort();
  }

  private async tryCode(): Promise<void> {
    const { slow, draft, run } = this.options;
    const code = draft()?.code ?? "";
    this.stop();
    if (code.length > MAX_CODE_LENGTH)
      return this.fail({ error: `The code is longer than ${MAX_CODE_LENGTH} characters` });
    this.run = new AbortController();
    const { signal } = this.run;
    if (slow) this.timer = window.setTimeout(() => this.report(slow, "cancel"), PATIENCE_MS);
    try {
      const fault = await run(code, signal, () => signal.aborted || this.report(""));
      if (fault && !signal.aborted) this.fail(fault);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Interruption) this.report("Cancelled.", "run");
      else this.fail({ error: messageOf(error) });
    }
  }

  private fail(fault: Fault): void {
    const { panel, options, editor } = this;
    const { error, column, isSyntax, line = isSyntax ? editor.brokenLine() : undefined } = fault;
    const place = line ? `Line ${line}${column ? `, column ${column}` : ""}: ` : "";
    const runsOn = options.draft()?.good === undefined ? "" : ` The last good ${options.noun} runs on.`;
    const text = `${place}${error.replace(/[^.?]$/, "$&.")}${runsOn}`;
    this.report(text, undefined, true);
    editor.mark({ ...fault, line });
    // On a small screen, only the message stays in sight.
    const isOutOfSight = panel.part("verdict").getBoundingClientRect().bottom > (visualViewport?.height ?? innerHeight);
    panel.say(isOutOfSight ? text : `The code has an error.${runsOn}`, true);
  }

  private report(text: string, button?: "run" | "cancel", isError: boolean = false): void {
    const { panel } = this;
    if (button !== "cancel") clearTimeout(this.timer);
    panel.show("verdict", text);
    panel.part("verdict").classList.toggle("error", isError);
    for (const name of ["run", "cancel"]) panel.part(name).hidden = name !== button;
    this.editor.mark();
  }
}
