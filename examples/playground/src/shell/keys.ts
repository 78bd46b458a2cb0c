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

export function isInEditor(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(".editor") !== null;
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

/** A held key or a double click acts once, except where `data-repeats` lists its event, and in an editor. */
export function stopRepeats(): void {
  function stop(event: Event): void {
    const { target, type } = event;
    if (isInEditor(target) || (target as Element).closest?.(`[data-repeats~="${type}"]`)) return;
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
