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
  rules: (panel) =>
    import("./rules/tab").then(
      ({ startRules }) => startRules(panel),
      () => panel.say("This tab could not be loaded. Check the connection, and reload the page.", true),
    ),
  bomberman: startBomberman,
  garden: startGarden,
  blokky: startBlokky,
  life: startLife,
  maps: startMaps,
  benchmark: startBenchmark,
});
