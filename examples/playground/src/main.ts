import { startBenchmark } from "./benchmark/tab";
import { startBlokky } from "./blokky/tab";
import { startBomberman } from "./bomberman/tab";
import { startGarden } from "./garden/tab";
import { startTabs } from "./shell/tabs";

startTabs({ bomberman: startBomberman, garden: startGarden, blokky: startBlokky, benchmark: startBenchmark });
