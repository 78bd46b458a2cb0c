import { startBenchmark } from "./benchmark/tab";
import { startBlokky } from "./blokky/tab";
import { startBomberman } from "./bomberman/tab";
import { startGarden } from "./garden/tab";
import { startLife } from "./life/tab";
import { startMaps } from "./maps/tab";
import { rescueFocus } from "./shell/focus";
import { stopRepeats } from "./shell/keys";
import { startTabs } from "./shell/tabs";

function unloaded(): never {
  throw new Error("This tab could not be loaded. Check the connection, and reload the page.");
}

stopRepeats();
rescueFocus();
startTabs({
  // Only these two need the editor.
  rules: (panel) => import("./rules/tab").then(({ startRules }) => startRules(panel), unloaded),
  models: (panel) => import("./models/tab").then(({ startModels }) => startModels(panel), unloaded),
  bomberman: startBomberman,
  garden: startGarden,
  blokky: startBlokky,
  life: startLife,
  maps: startMaps,
  benchmark: startBenchmark,
});
