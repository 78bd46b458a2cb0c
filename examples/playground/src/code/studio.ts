// What a tab of code has, be that a rule or a model: examples, the editor, a seed, links and a GIF.
import type { Remote } from "comlink";
import { MAX_SEED, randomSeed } from "../shell/engines";
import { download } from "../shell/files";
import { onChoice } from "../shell/menus";
import { named, type Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import type { Player } from "../shell/player";
import { wholeNumberIn } from "../shell/words";
import { addGif, type Recording } from "../viewport/gif";
import type { Loss } from "../work/autosave";
import type { Model, Report } from "../work/model";
import type { Session } from "../work/session";
import type { Work } from "../work/store";
import { type Link, share, takeLink } from "./link";
import type { Sketch } from "./sketch";
import { isRewrite } from "./text";
import { type Draft, Workbench, type WorkbenchOptions } from "./workbench";

interface Recorder {
  record(recording: Recording): Uint8Array;
}

export interface StudioOptions<Doc> extends Pick<WorkbenchOptions, "noun" | "slow" | "onConsent" | "run"> {
  /** The name of a file of its code. */
  readonly codeFile: string;
  readonly examples: Readonly<Record<string, { readonly name: string }>>;
  /** What a new seed changes besides. */
  readonly seeded?: Partial<Doc>;
  exampleDoc(example: string): Doc;
  draftOf(doc: Doc): Draft;
  workOf(doc: Doc): Work<Doc>;
  /** Whether work plays as soon as it is open. */
  playsAtOnce(doc: Doc): boolean;
  /** Sets the tab's own controls for a start. */
  showStart(doc: Doc): void;
  linkedDoc(link: Link): Doc;
  /** A link's fields, and what they come to in words. */
  linkTo(doc: Doc): [fields: Record<string, string>, what: string];
}

export class Studio<Doc extends Sketch, State extends Report<Doc>, Api extends Model<Doc, State> & Recorder> {
  private readonly panel: Panel;
  private readonly session: Session<Doc, State, Api>;
  private readonly player: Player;
  private readonly options: StudioOptions<Doc>;
  private readonly workbench: Workbench;

  constructor(panel: Panel, session: Session<Doc, State, Api>, player: Player, options: StudioOptions<Doc>) {
    this.panel = panel;
    this.session = session;
    this.player = player;
    this.options = options;
    this.workbench = new Workbench(panel, {
      ...options,
      draft: () => session.doc && options.draftOf(session.doc),
      onEdit: (code) => session.doc && this.edit(code),
    });
    for (const [key, { name }] of Object.entries(options.examples)) panel.part("example").append(new Option(name, key));
    onChoice(panel, "example", (example) => this.open(options.exampleDoc(example)));
    panel.on("speed", "change", () => this.keep({ speed: Number(panel.value("speed")) } as Partial<Doc>));
    panel.on("seed-form", "submit", () => this.reseed(this.typedSeed, "The same seed always gives the same run."));
    panel.on("reseed", "click", () => this.reseed(randomSeed(), "Back at the start, with a new seed."));
    panel.on("share", "click", () => this.share());
    panel.on("save", "click", () => {
      download(this.doc.code, options.codeFile);
      panel.say(`Saved the code alone as ${options.codeFile}, which the command line runs too.`);
    });
    addGif(panel, session.viewport, player, `${options.noun}.gif`, (recording) =>
      session.call((api) => (api as Remote<Recorder>).record(recording), "Recording…"),
    );
    panel.onReturn(() => this.openLink());
  }

  get doc(): Doc {
    if (!this.session.doc) throw new Error("There is no board yet. Pick an example.");
    return this.session.doc;
  }

  /** Opens the link in the address, or else the visitor's last work, or else an example. */
  async start(example: string): Promise<void> {
    const problem = await this.openLink().catch(messageOf);
    if (!this.session.doc) await this.session.start(() => this.options.exampleDoc(example));
    if (problem) this.panel.say(problem, true);
    this.autoplay();
  }

  /** Shows work that has taken the last one's place. */
  welcome(speed: number): void {
    const { panel, options, doc } = this;
    const isExample = !doc.isOwn && options.examples[doc.example ?? ""]?.name === doc.name;
    panel.setValue("example", isExample ? `${doc.example}` : "");
    panel.setValue("speed", `${speed}`);
    panel.part("link").hidden = true;
    this.showStart();
    this.showCode();
  }

  showCode(): void {
    this.workbench.open(this.options.draftOf(this.doc));
  }

  /** Returns whether a loss left anything under Earlier. */
  keep(change: Partial<Doc>, loss?: Loss): boolean {
    this.panel.part("link").hidden = true;
    // So that the same example can be picked again.
    if (change.isOwn) this.panel.setValue("example", "");
    return this.session.keep(this.options.workOf({ ...this.doc, ...change }), loss);
  }

  /** Goes back to the start, and plays on if it was playing. */
  async restart(change: Partial<Doc>, news: string, loss?: Loss): Promise<void> {
    const { isPlaying } = this.player;
    const isLeft = this.keep(change, loss);
    this.showStart();
    await this.session.reload();
    this.panel.say(isLeft ? `${news} What you had is under Earlier.` : news);
    if (isPlaying) this.player.play();
  }

  private get typedSeed(): number {
    return wholeNumberIn(this.panel.value("seed"), "A seed", MAX_SEED);
  }

  private edit(code: string): void {
    this.keep({ code, isOwn: true } as Partial<Doc>, isRewrite(this.doc.code, code) ? "replaces" : undefined);
  }

  private reseed(seed: number, news: string): Promise<void> {
    return this.restart({ ...this.options.seeded, seed } as Partial<Doc>, news);
  }

  private showStart(): void {
    this.panel.setValue("seed", `${this.doc.seed}`);
    this.options.showStart(this.doc);
  }

  private autoplay(): void {
    if (this.options.playsAtOnce(this.doc)) this.player.autoplay();
  }

  private async open(doc: Doc): Promise<void> {
    await this.session.replace(doc);
    this.autoplay();
  }

  private async openLink(): Promise<void> {
    const link = takeLink(this.panel);
    if (link) await this.open(this.options.linkedDoc(link)).catch((error) => Promise.reject(named("This link", error)));
  }

  private async share(): Promise<void> {
    const { code, good } = this.options.draftOf(this.doc);
    if (code !== good) throw new Error("Only code that has run can be shared.");
    if (this.typedSeed !== this.doc.seed) await this.reseed(this.typedSeed, "");
    await share(this.panel, ...this.options.linkTo(this.doc));
  }
}
