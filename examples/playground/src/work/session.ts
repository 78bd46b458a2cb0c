import type { Remote } from "comlink";
import { boundsOf } from "../shell/bounds";
import { showStepTime } from "../shell/engine-switch";
import { Interruption, named, type Panel } from "../shell/panel";
import { messageOf } from "../shell/plainly";
import { shapeOf } from "../shell/words";
import type { CellPainter } from "../viewport/painting";
import { Viewport } from "../viewport/viewport";
import { Autosave, type Loss } from "./autosave";
import { copyOf, type Model, type Report } from "./model";
import type { Slot, Work } from "./store";
import { WorkerClient, WorkerFailure } from "./worker-client";

export interface SessionOptions<State> {
  spawn(): Worker;
  readonly paintCell?: CellPainter;
  /** `isNew` if another board has taken the last one's place. */
  show(state: State, isNew: boolean): void;
  /** Told before the board is replaced or put back. */
  onInterrupt?(): void;
}

/** Work to show in place of the present one. */
interface OtherWork<Doc> extends Pick<Work<Doc>, "doc" | "file"> {
  adopt(work: Work<Doc>): void;
}

/**
 * One demo's board: a worker that holds it, a viewport on it, and its work kept safe. A worker can always make the board
 * again from that work, which is how a slow call is cancelled and a lost worker replaced.
 */
export class Session<Doc, State extends Report<Doc>, Api extends Model<Doc, State>> {
  readonly viewport: Viewport;
  private readonly panel: Panel;
  private readonly options: SessionOptions<State>;
  private readonly autosave: Autosave<Doc>;
  private readonly client: WorkerClient<Api>;
  /** The worker that holds the board. */
  private holder: Remote<Api> | undefined;
  private shape: string | undefined;
  /** Stands for the board that is on its way. */
  private arrival: object | undefined;
  private fresh: (() => Doc) | undefined;

  constructor(panel: Panel, options: SessionOptions<State>) {
    this.panel = panel;
    this.options = options;
    this.autosave = new Autosave(panel);
    this.autosave.onBringBack = (slot): Promise<unknown> => this.resume(slot);
    this.client = new WorkerClient(panel, options.spawn, { cancel: () => this.cancel(), retry: () => this.retry() });
    this.viewport = new Viewport(panel.find("canvas"), options.paintCell, (request) =>
      this.client.call(async (api) => (api === this.holder ? this.model(api).snapshot(request) : undefined)),
    );
  }

  /** Whether the board on show is the one that a change would reach. */
  get isSteady(): boolean {
    return this.hasBoard && !this.arrival;
  }

  get doc(): Doc | undefined {
    return this.autosave.work?.doc;
  }

  /** Opens the visitor's last work, or else a `fresh` board. */
  async start(fresh: () => Doc): Promise<State> {
    this.fresh = fresh;
    const slot = await this.autosave.find();
    if (this.arrival || this.hasBoard) throw new Interruption();
    if (!slot) return this.replace(fresh());
    try {
      return await this.resume(slot);
    } catch (error) {
      if (error instanceof WorkerFailure) this.autosave.resume(slot);
      if (error instanceof WorkerFailure || error instanceof Interruption) throw error;
      const state = await this.replace(fresh());
      this.panel.say(`Starting anew, because your last work did not open: ${messageOf(error)}`, true);
      return state;
    }
  }

  replace(doc: Doc, file?: Blob, label?: string): Promise<State> {
    return this.bring({ doc, file, adopt: (work) => this.autosave.begin(work) }, label);
  }

  /** Opens a visitor's file. An error names it. */
  open(doc: Doc, file: Blob, name: string): Promise<State> {
    return this.replace(doc, file, `Opening ${name}…`).catch((error) => Promise.reject(named(name, error)));
  }

  /** Makes the board again as it is kept. */
  async reload(): Promise<void> {
    if (this.autosave.work) await this.bring(undefined, "Putting the board back…");
  }

  /** Asks the worker something. */
  call<Result>(job: (api: Remote<Api>) => Promise<Result>, label?: string): Promise<Result> {
    return this.client.call(async (api) => {
      const { work } = this.autosave;
      if (api === this.holder) return job(api);
      if (!work) throw new Error("There is no board yet. Start a new one.");
      await this.model(api).load(work.doc, work.file);
      this.holder = api;
      return job(api);
    }, label);
  }

  async change(job: (api: Remote<Api>) => Promise<State>, label?: string): Promise<State> {
    const shown = await this.call(async (api) => {
      const state = await job(api);
      // Before the next call, which may load what is kept.
      return { ...state, loss: state.work && this.keep(state.work, state.loss) ? state.loss : undefined };
    }, label);
    this.show(shown, false);
    return shown;
  }

  /** As the autosave's. Where `file` is left out, that is as it was. */
  keep(work: Work<Doc>, loss?: Loss): boolean {
    return this.autosave.keep({ file: this.autosave.work?.file, ...work }, loss);
  }

  /** Tells the worker something at once, even in the middle of a call. */
  tell(news: (api: Remote<Api>) => unknown): void {
    if (this.holder && this.holder === this.client.api) news(this.holder);
  }

  private get hasBoard(): boolean {
    return this.shape !== undefined;
  }

  /** The type checker cannot see through `Remote` of a type parameter. */
  private model(api: Remote<Api>): Model<Doc, State> {
    return api as unknown as Model<Doc, State>;
  }

  private resume(slot: Slot<Doc>): Promise<State> {
    return this.bring({ ...slot.work, adopt: () => this.autosave.resume(slot) }, "Opening your work…");
  }

  /** The latest request wins. It does not wait for slow work, unless it is a file, which may yet be refused. */
  private async bring(other: OtherWork<Doc> | undefined, label?: string): Promise<State> {
    this.options.onInterrupt?.();
    const overtakes = this.arrival !== undefined || (this.client.isSlow && !other?.file);
    if (overtakes) this.client.stop();
    const arrival = {};
    this.arrival = arrival;
    try {
      const state = await this.client.call(async (api) => {
        const { doc, file } = other ?? (this.autosave.work as Work<Doc>);
        const copy = file instanceof File ? await copyOf(file) : file;
        const loaded = await this.model(api).load(doc, copy);
        this.holder = api;
        other?.adopt({ ...(loaded.work as Work<Doc>), file: copy });
        return loaded;
      }, label);
      this.arrival = undefined;
      this.show(state, other !== undefined);
      // The view may have followed cells that are gone.
      if (!other && state.home) this.viewport.fit();
      return state;
    } catch (error) {
      // The board on show goes on, so a worker that was stopped for this one must get it back.
      const isRefusal = !(error instanceof Interruption || error instanceof WorkerFailure);
      if (isRefusal && overtakes && other && this.arrival === arrival) {
        this.arrival = undefined;
        await this.reload();
      }
      throw error;
    } finally {
      if (this.arrival === arrival) this.arrival = undefined;
    }
  }

  private retry(): Promise<unknown> {
    return this.hasBoard || !this.fresh ? this.reload() : this.start(this.fresh);
  }

  private async cancel(): Promise<void> {
    this.options.onInterrupt?.();
    this.client.stop();
    this.arrival = undefined;
    await this.reload();
    this.panel.say(this.hasBoard ? "Cancelled. This is the board as it was last kept." : "Cancelled.");
  }

  private show(state: State, isNew: boolean): void {
    const { viewport } = this;
    this.client.clearFailure();
    viewport.camera.home = state.home;
    viewport.camera.extent = state.extent ?? boundsOf(state);
    if (isNew || shapeOf(state) !== this.shape) viewport.startAfresh();
    this.shape = shapeOf(state);
    if (state.ms !== undefined && this.panel.isShown) showStepTime(state.ms);
    this.options.show(state, isNew);
    viewport.refresh();
  }
}
