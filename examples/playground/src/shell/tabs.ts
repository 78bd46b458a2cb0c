import { showStepTime } from "./engine-switch";
import { Panel } from "./panel";

const ARROW_STEPS: Readonly<Record<string, number | undefined>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Shows the tab that the address names, and starts each the first time that it is shown. */
export function startTabs(starters: Readonly<Record<string, (panel: Panel) => unknown>>): void {
  const names = Object.keys(starters);
  const started = new Set<string>();
  const tabOf = (name: string): HTMLElement => document.getElementById(`tab-${name}`) as HTMLElement;

  function open(wanted: string): void {
    const shown = names.includes(wanted) ? wanted : names[0];
    showStepTime(undefined);
    for (const name of names) {
      const panel = new Panel(document.getElementById(name) as HTMLElement);
      panel.root.hidden = name !== shown;
      tabOf(name).setAttribute("aria-selected", `${name === shown}`);
      tabOf(name).tabIndex = name === shown ? 0 : -1;
      if (name !== shown || started.has(name)) continue;
      started.add(name);
      void panel.attempt(() => starters[name](panel));
    }
  }

  function choose(name: string): void {
    history.replaceState(null, "", `#${name}`);
    open(name);
    tabOf(name).focus();
  }

  for (const [index, name] of names.entries()) {
    tabOf(name).addEventListener("click", () => choose(name));
    tabOf(name).addEventListener("keydown", ({ key }) => {
      const step = ARROW_STEPS[key];
      if (step) choose(names[(index + step + names.length) % names.length]);
    });
  }
  addEventListener("hashchange", () => open(location.hash.slice(1)));
  open(location.hash.slice(1));
}
