import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { NO_WASM_POLICY, SHARED_MEMORY, useChromium } from "../support/browser";
import { temporaryFolder } from "../support/cli";
import { SOUND } from "../support/smoke.mjs";

const open = useChromium();

async function outcomeOf(way, headers) {
  const page = await open(".", { path: `test/browser/pages/?${way}`, headers });
  return { outcome: await page.evaluate("outcome"), warnings: page.warnings };
}

it.each([
  ["in a plain module script", "page", {}],
  ["with text in shared memory", "page", SHARED_MEMORY],
  ["in a Worker", "worker", {}],
  ["in an AudioWorklet", "worklet", {}],
  ["from kernels.wasm", "module", {}],
  ["under a policy that allows Wasm", "page", { "content-security-policy": "script-src 'self' 'wasm-unsafe-eval'" }],
])("agrees with the reference %s", async (_, way, headers) => {
  expect(await outcomeOf(way, headers)).toEqual({ outcome: SOUND, warnings: [] });
});

it("warns once and gives right answers under a policy that forbids Wasm", async () => {
  expect(await outcomeOf("page", NO_WASM_POLICY)).toEqual({
    outcome: { ...SOUND, backend: "reference" },
    warnings: [expect.stringMatching(/^gridblast: .*'wasm-unsafe-eval'/s)],
  });
});

it("throws under that policy when Wasm is demanded", async () => {
  expect(await outcomeOf("demanded", NO_WASM_POLICY)).toEqual({ outcome: "UNAVAILABLE", warnings: [] });
});

it("runs the page in the embedding guide", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "index.html"), /```html\n(.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8"))[1]);
  cpSync("dist/gridblast.min.js", join(folder, "gridblast.min.js"));
  const page = await open(folder);
  const colors = await page.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colors).toBe(2);
});

it.each([
  ["with cross-origin isolation", SHARED_MEMORY, 2, []],
  ["without it", {}, 0, []],
  [
    "under a policy that forbids its workers",
    { ...SHARED_MEMORY, "content-security-policy": "worker-src 'self'" },
    2,
    [expect.stringMatching(/no thread could be started.*worker-src blob:/)],
  ],
])("steps in parallel in a plain page %s", async (_, headers, workers, warnings) => {
  expect(await outcomeOf("parallel", headers)).toEqual({
    outcome: { agrees: true, workers, isResponsive: true },
    warnings,
  });
});
