import type { Panel } from "./panel";

/** A Play button that repeats a step. It rests while another tab is shown. */
export class Runner {
  protected readonly panel: Panel;
  private readonly step: () => Promise<unknown>;
  /** Stands for the current spell of play, so that an earlier one knows to stop. */
  private spell: object | undefined;

  constructor(panel: Panel, step: () => Promise<unknown>) {
    this.panel = panel;
    this.step = step;
    panel.on("play", "click", () => (this.spell ? this.pause() : this.play()));
    panel.onReturn(() => this.spell && this.play());
  }

  get isPlaying(): boolean {
    return this.spell !== undefined;
  }

  pause(): void {
    this.spell = undefined;
    this.panel.show("play", "Play");
  }

  play(): void {
    const spell = {};
    this.spell = spell;
    this.panel.show("play", "Pause");
    void this.panel.attempt(async () => {
      try {
        while (this.spell === spell && this.panel.isShown) await this.step();
      } catch (error) {
        if (this.spell === spell) this.pause();
        throw error;
      }
    });
  }
}
