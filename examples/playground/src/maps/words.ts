import { sizeOf } from "../shell/bounds";
import { counted, grouped, placeOf, shapeOf } from "../shell/words";
import type { Measures } from "./measures";
import type { Finding } from "./worker";

export type Tool = "fill" | "regions" | "distances" | "path";

const INVITATIONS: Readonly<Record<Tool, string>> = {
  fill: "Tap open ground to fill all that it reaches.",
  regions: "Tap a region for its measures.",
  distances: "Tap open ground to see how far all else is from it.",
  path: "Tap where a path should start.",
};

export function boxOf(region: Measures): string {
  return shapeOf(sizeOf(region));
}

function costOf(cost: number): string {
  return cost.toLocaleString("en", { maximumFractionDigits: 2 });
}

export function wordsFor(finding: Finding, tool: Tool): string {
  switch (finding.kind) {
    case "map":
    case "start":
      return INVITATIONS[tool];
    case "painted":
      return "Painted. Choose a tool to use it, and a path or distances will follow the brush.";
    case "wall":
      return "That is a wall. Tap open ground.";
    case "no path":
      return "No path joins those two. Tap where the next should start.";
    case "fill":
      return `Filled ${counted(finding.size, "cell")}.`;
    case "regions":
      return finding.count === 0
        ? "There is no open ground."
        : `Found ${counted(finding.count, "region")}. ${INVITATIONS.regions}`;
    case "region": {
      const { label, size, centre } = finding.region;
      return `Region ${grouped(label)} has ${counted(size, "cell")} in a box of ${boxOf(finding.region)}, centred on ${placeOf(centre)}.`;
    }
    case "distances": {
      const { reached, farthest, most, isInSteps } = finding;
      const far = isInSteps ? `is ${counted(most, "step")} away` : `costs ${costOf(most)} to reach`;
      return `Reached ${counted(reached, "cell")}. The farthest ${far}, at ${placeOf(farthest)}.`;
    }
    case "path":
      return finding.cost === undefined
        ? `The shortest path takes ${counted(finding.steps, "step")}.`
        : `The cheapest path takes ${counted(finding.steps, "step")}, and costs ${costOf(finding.cost)}.`;
  }
}
