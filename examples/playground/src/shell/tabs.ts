import { showStepTime } from "./engine-switch";
import { Panel } from "./panel";

const ARROW_STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows the tab that the address names, and starts each the first time that it is shown. */
export function startTabs(starters: Readonly<Record<string, (panel: Panel) => unknown>>): void {
  const names = Object.keys(starters);
  const started = new Set<string>();
  const tabOf = (name: string): HTMLElement => document.getElementById(`tab-${name}`) as HTMLElement;
  const addressed = (): string => names.find((name) => `#${name}` === location.hash.split("&")[0]) ?? names[0];

  function open(): void {
    const shown = addressed();
    showStepTime(undefined);
    for (const name of names) {
      const panel = new Panel(document.getElementById(name) as HTMLElement);
      panel.root.hidden = name !== shown;
      tabOf(name).setAttribute("aria-selected", `${name === shown}`);
      tabOf(name).tabIndex = name === shown ? 0 : -1;
      if (name !== shown) continue;
      if (started.has(name)) panel.root.dispatchEvent(new Event("return"));
      else void panel.attempt(() => starters[name](panel));
      started.add(name);
    }
  }

  function choose(name: string): void {
    if (name !== addressed()) history.pushState(null, "", `#${name}`);
    open();
    tabOf(name).focus();
  }

  for (const [index, name] of names.entries()) {
    tabOf(name).addEventListener("click", () => choose(name));
    tabOf(name).addEventListener("keydown", ({ key, altKey, metaKey }) => {
      const step = ARROW_STEPS[key];
      // With Alt or Command, an arrow is the browser's Back or Forward.
      if (step && !altKey && !metaKey) choose(names[(index + step + names.length) % names.length]);
    });
  }
  addEventListener("popstate", open);
  open();
}
