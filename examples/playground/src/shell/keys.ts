import type { Panel } from "./panel";

/** Shortcuts leave the browser's own alone. */
export function isPlainKey({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey;
}

export function isPressKey({ key }: KeyboardEvent): boolean {
  return key === "Enter" || key === " ";
}

export function isTextField(target: EventTarget | null): target is HTMLInputElement {
  return target instanceof HTMLInputElement && ["text", "number"].includes(target.type);
}

/** Letters that work anywhere on a tab, once for each press. */
export function onLetters(panel: Panel, actions: Readonly<Record<string, (() => unknown) | undefined>>): void {
  addEventListener("keydown", (event) => {
    const action = event.key?.length === 1 ? actions[event.key.toLowerCase()] : undefined;
    const isTyping = isTextField(event.target) || event.target instanceof HTMLSelectElement;
    if (!action || !panel.isShown || !isPlainKey(event) || isTyping) return;
    event.preventDefault();
    if (!event.repeat) void panel.attempt(action);
  });
}

/** A held key or a double click acts once, except on what is marked `data-repeats`. */
export function stopRepeats(): void {
  function stop(event: Event): void {
    if ((event.target as Element).closest?.("[data-repeats]")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  addEventListener("keydown", (event) => event.repeat && isPressKey(event) && stop(event), true);
  addEventListener(
    "click",
    (event) => event.detail > 1 && event.target instanceof HTMLButtonElement && stop(event),
    true,
  );
}
