// A closed menu changes with each arrow key, so a change alone must not start or end anything.
import type { Panel } from "./panel";

/** A menu that changes this soon after a key is being looked through. */
const BROWSING_MS = 250;
const ENTER_CHOOSES = "Press Enter to use this choice, or Escape to go back.";

/** Acts on a menu's choice: at once for a pointer, and for keys on Enter or on leaving it. */
export function onChoice(panel: Panel, name: string, action: (value: string) => unknown): void {
  const menu = panel.part<HTMLSelectElement>(name);
  let lastKey = { time: -Infinity, value: "" };
  /** The choice that holds while others are looked through. */
  let standing: string | undefined;

  function settle(): void {
    const isNew = menu.value !== standing;
    standing = undefined;
    if (panel.part("message").textContent === ENTER_CHOOSES) panel.say("");
    if (isNew) void panel.attempt(() => action(menu.value));
  }

  menu.addEventListener("keydown", (event) => {
    const isEnd = event.key === "Enter" || event.key === "Escape";
    lastKey = { time: isEnd ? -Infinity : performance.now(), value: menu.value };
    if (!isEnd || standing === undefined) return;
    event.preventDefault();
    if (event.key === "Escape") menu.value = standing;
    settle();
  });
  menu.addEventListener("change", () => {
    if (performance.now() - lastKey.time > BROWSING_MS) return settle();
    standing ??= lastKey.value;
    panel.say(ENTER_CHOOSES);
  });
  menu.addEventListener("blur", () => standing !== undefined && settle());
}

/** For menus that only prepare what a button starts. */
export function prepareFor(panel: Panel, button: string, ...menus: string[]): void {
  for (const menu of menus)
    panel.on(menu, "change", () => panel.say(`Press ${panel.part(button).textContent} to start with this choice.`));
}
