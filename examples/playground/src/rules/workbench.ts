// The editor, and what comes of its code.
import type { Rule } from "gridblast";
import { Interruption, type Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { type Doc, MAX_CODE_LENGTH } from "./doc";
import { Editor } from "./editor";
import { define } from "./sandbox";

/** Typing rests this long before its code is run. */
const PAUSE_MS = 300;
/** Code that takes longer than this is shown to be running. */
const PATIENCE_MS = 600;

const FOREIGN = "This code is not yours, and has not run. Read it first.";
const RUNS_ON = "The last good rule runs on.";

export interface WorkbenchOptions {
  doc(): Doc | undefined;
  keep(change: Partial<Doc>): void;
  /** Puts a rule on the board, or throws. */
  use(code: string, rule: Rule): Promise<void>;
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
    this.editor = new Editor(panel.part("editor"), (code) => {
      options.keep({ code, isOwn: true });
      this.stop();
      if (!options.doc()?.isForeign) this.timer = window.setTimeout(() => this.tryCode(), PAUSE_MS);
    });
    panel.on("run", "click", () => {
      options.keep({ isForeign: false, isOwn: true });
      return this.tryCode();
    });
    panel.on("cancel", "click", () => {
      this.stop();
      this.report("Cancelled.", "run");
    });
  }

  /** Shows a piece of work. Code that was left unfinished waits for a click too, since it may have hung the page. */
  open({ code, good, isForeign, isOwn }: Doc): void {
    this.stop();
    this.editor.open(code);
    if (isForeign) this.report(FOREIGN, "run");
    else if (good?.code === code) this.report("");
    else if (isOwn) this.report("Your last change to this code has not run.", "run");
    else void this.tryCode();
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.run.abort();
  }

  private async tryCode(): Promise<void> {
    const { code = "", good } = this.options.doc() ?? {};
    const fail = (error: string, line?: number): void => {
      this.report(
        `${line ? `Line ${line}: ` : ""}${error.replace(/[^.?]$/, "$&.")} ${good ? RUNS_ON : ""}`,
        undefined,
        true,
      );
      this.editor.mark(line, error);
    };
    this.stop();
    if (code.length > MAX_CODE_LENGTH) return fail(`The code is longer than ${MAX_CODE_LENGTH} characters`);
    this.run = new AbortController();
    const { signal } = this.run;
    this.timer = window.setTimeout(
      () => this.report("Asking your function about every situation…", "cancel"),
      PATIENCE_MS,
    );
    try {
      const answer = await define(code, signal);
      clearTimeout(this.timer);
      if ("error" in answer)
        return fail(answer.error, answer.line ?? (answer.isSyntax ? this.editor.brokenLine() : undefined));
      this.report("");
      await this.options.use(code, answer.rule);
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof Interruption) this.report("Cancelled.", "run");
      else fail(messageOf(error));
    }
  }

  private report(text: string, button?: "run" | "cancel", isError: boolean = false): void {
    const { panel } = this;
    panel.show("verdict", text.trim());
    panel.part("verdict").classList.toggle("error", isError);
    for (const name of ["run", "cancel"]) panel.part(name).hidden = name !== button;
    // On a small screen, only the message stays in sight.
    const isOutOfSight = panel.part("verdict").getBoundingClientRect().bottom > (visualViewport?.height ?? innerHeight);
    if (isError && isOutOfSight) panel.say(text, true);
    this.editor.mark(undefined, "");
  }
}
