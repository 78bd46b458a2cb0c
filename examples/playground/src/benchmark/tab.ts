import type { Backend } from "gridblast";
import { element, type Panel } from "../shell/panel";
import { duration, shapeOf } from "../shell/words";
import { WorkerClient } from "../work/worker-client";
import { JOBS } from "./jobs";
import type { Stopwatch } from "./worker";

const BACKENDS: readonly Backend[] = ["wasm", "reference"];
const LABELS: Readonly<Record<Backend, string>> = { wasm: "Wasm", reference: "Reference" };

/** The finest time that a browser's clock can be trusted for. */
const CLOCK_MS = 0.1;

/** Adds a job's empty bars to the chart, and returns what fills them. */
function addJob(chart: HTMLElement, name: string): (times: readonly number[]) => void {
  const job = chart.appendChild(element("div", "job"));
  const speedup = element("strong", "speedup");
  job.append(element("h2", "", name), speedup);
  const rows = BACKENDS.map((backend) => {
    const track = element("div", "track");
    const time = element("span", "time", "–");
    job.append(element("span", "", LABELS[backend]), track, time);
    return { bar: track.appendChild(element("div", `bar ${backend}`)), time };
  });
  return (times: readonly number[]): void => {
    const [wasm, reference] = times.map((ms) => Math.max(ms, CLOCK_MS));
    speedup.textContent = `${(reference / wasm).toFixed(1)}×`;
    for (const [index, { bar, time }] of rows.entries()) {
      bar.style.width = `max(3px, ${(100 * times[index]) / Math.max(wasm, reference)}%)`;
      time.textContent = duration(times[index]);
    }
  };
}

export function startBenchmark(panel: Panel): void {
  const progress = panel.find<HTMLProgressElement>("progress");
  const client = new WorkerClient<Stopwatch>(
    panel,
    () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
  );
  let isRunning = false;

  function emptyChart(): ReturnType<typeof addJob>[] {
    const side = Number(panel.value("size"));
    panel
      .part("chart")
      .replaceChildren(element("p", "caption", `One call on ${shapeOf({ rows: side, cols: side })} cells`));
    return JOBS.map(({ name }) => addJob(panel.part("chart"), name));
  }

  function stop(): void {
    client.stop();
    panel.say("Stopped.");
  }

  async function run(): Promise<void> {
    const side = Number(panel.value("size"));
    isRunning = true;
    Object.assign(progress, { max: JOBS.length * BACKENDS.length, value: 0 });
    panel.show("run", "Stop");
    try {
      for (const [index, fillBars] of emptyChart().entries()) {
        const times: number[] = [];
        for (const backend of BACKENDS) {
          panel.say(`${JOBS[index].name}, on ${LABELS[backend]}…`);
          times.push(await client.call((stopwatch) => stopwatch.measure(index, side, backend)));
          progress.value++;
        }
        fillBars(times);
      }
      panel.say(`Done. The engines agree on every cell of ${side} × ${side}.`);
    } finally {
      client.stop();
      isRunning = false;
      panel.show("run", "Run");
    }
  }

  emptyChart();
  // Bars that were measured keep their own size.
  panel.on("size", "change", () => !isRunning && progress.value === 0 && emptyChart());
  panel.on("run", "click", () => (isRunning ? stop() : run()));
}
