import { startBenchmark } from "./benchmark/tab";
import { startBlokky } from "./blokky/tab";
import { startBomberman } from "./bomberman/tab";
import { startGarden } from "./garden/tab";
import { startLife } from "./life/tab";
import { startMaps } from "./maps/tab";
import { stopRepeats } from "./shell/keys";
import { startTabs } from "./shell/tabs";

stopRepeats();
startTabs({
  // Only this tab needs the editor.
  rules: async (panel) => (await import("./rules/tab")).startRules(panel),
  bomberman: startBomberman,
  garden: startGarden,
  blokky: startBlokky,
  life: startLife,
  maps: startMaps,
  benchmark: startBenchmark,
});
