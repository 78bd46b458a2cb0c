import { readFileSync, writeFileSync } from "node:fs";
import { HEADLINES } from "../headline";
import { chart } from "./chart";
import { headlineTable } from "./headline";
import { conditionsOf, type Results } from "./results";

function replaceFigures(path: string, figures: string): void {
  const file = new URL(`../../${path}`, import.meta.url);
  const marked = /(<!-- figures -->\n)[\s\S]*(<!-- end of figures -->)/;
  const text = readFileSync(file, "utf8");
  if (!marked.test(text)) throw new Error(`${path} has no place marked for figures`);
  writeFileSync(
    file,
    text.replace(marked, (_, open, close) => `${open}\n${figures}\n\n${close}`),
  );
}

export function writeDocs(results: Results): void {
  const front = HEADLINES.filter(({ isFront }) => isFront);
  replaceFigures("docs/performance.md", `${headlineTable(results, HEADLINES, true)}\n\n${conditionsOf(results)}`);
  replaceFigures("README.md", headlineTable(results, front));
  writeFileSync(new URL("../../docs/performance.svg", import.meta.url), chart(results));
}
