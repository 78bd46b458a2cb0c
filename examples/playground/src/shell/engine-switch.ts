import type { Backend } from "gridblast";
import { ENGINES } from "./engines";
import { recall, remember } from "./settings";
import { duration } from "./words";

const group: HTMLElement = document.getElementById("engine") as HTMLElement;
const [wasmOption, referenceOption]: HTMLInputElement[] = [...group.querySelectorAll("input")];

(recall("localStorage", "engine") === "reference" ? referenceOption : wasmOption).checked = true;
onBackendChange(() => remember("localStorage", "engine", chosenBackend()));
if (ENGINES.wasm.activeBackend() !== "wasm") {
  wasmOption.disabled = true;
  referenceOption.checked = true;
  group.title = "This page may not run Wasm";
}

export function chosenBackend(): Backend {
  return wasmOption.checked ? "wasm" : "reference";
}

export function onBackendChange(listener: () => void): void {
  group.addEventListener("change", listener);
}

export function showStepTime(ms: number | undefined): void {
  (document.getElementById("step-time") as HTMLElement).textContent = ms === undefined ? "" : duration(ms);
}
