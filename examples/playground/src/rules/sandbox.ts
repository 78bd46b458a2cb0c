// Turns a visitor's code into a rule, in a worker of a frame that has no origin and no network. Its worker has neither
// too, so the code cannot reach the page or the stored work; nor, being a worker, can it navigate.
import { element, Interruption } from "../shell/panel";
import type { Answer } from "./sandbox-worker";
import workerSource from "./sandbox-worker.ts?bundled";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' data:; worker-src blob:";
const PAGE: string = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ data: [source, code], ports }) =>
  new Worker(URL.createObjectURL(new Blob([source]))).postMessage(code, ports);
</script>`;
/** A frame gives no sign that the page's own policy has stopped it. */
const START_MS = 10_000;
const MAX_WORDS_LENGTH = 600;

/** The code may have written its own answer, so nothing in it is taken on trust. The library checks the rule. */
function checked(answer: Partial<Record<string, unknown>> | null): Answer {
  const { rule, error, line, isSyntax } = answer ?? {};
  if (rule) return { rule } as Answer;
  return {
    error: (typeof error === "string" && error.slice(0, MAX_WORDS_LENGTH)) || "The code gave no rule.",
    line: Number.isInteger(line) ? Number(line) : undefined,
    isSyntax: isSyntax === true,
  };
}

/** Each piece of code gets a new frame. `signal` ends it, even in an endless loop. */
export function define(code: string, signal: AbortSignal): Promise<Answer> {
  const frame = Object.assign(element("iframe", ""), { hidden: true, sandbox: "allow-scripts", srcdoc: PAGE });
  const { port1, port2 } = new MessageChannel();
  let timer: number | undefined;
  return new Promise<Answer>((resolve, reject) => {
    signal.addEventListener("abort", () => reject(new Interruption()));
    timer = window.setTimeout(resolve, START_MS, {
      error: "This page is not allowed to run code, so no rule can be made.",
    });
    port1.onmessage = (): void => {
      clearTimeout(timer);
      port1.onmessage = ({ data }): void => resolve(checked(data));
    };
    frame.onload = (): void => frame.contentWindow?.postMessage([workerSource, code], "*", [port2]);
    document.body.append(frame);
  }).finally(() => {
    clearTimeout(timer);
    port1.close();
    frame.remove();
  });
}
