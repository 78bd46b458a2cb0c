/** Short enough for a page to draw every frame. */
const SLICE_MS = 8;

/** Lets the host's other work run. A message comes back at once, where a page's timer would wait 4 ms or more. */
export function nextTask(): Promise<void> {
  return new Promise((resume) => {
    if (typeof globalThis.setImmediate === "function") {
      globalThis.setImmediate(resume);
    } else if (typeof MessageChannel === "function") {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = (): void => {
        port1.close();
        resume();
      };
      port2.postMessage(0);
    } else {
      setTimeout(resume);
    }
  });
}

/** Cuts work on this thread into slices. */
export class Slices {
  private end: number = Date.now() + SLICE_MS;

  get isOver(): boolean {
    // The second test is for a clock that was set back.
    const left = this.end - Date.now();
    return left <= 0 || left > SLICE_MS;
  }

  async next(): Promise<void> {
    await nextTask();
    this.end = Date.now() + SLICE_MS;
  }
}
