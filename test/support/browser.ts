import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findPrograms } from "./programs.mjs";
import { serve } from "./server.mjs";

export const SHARED_MEMORY = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
export const NO_WASM_POLICY = { "content-security-policy": "script-src 'self'" };

/** Returns a function that opens a served folder in a fresh Chromium page. Any error on the page fails the test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = process.env.CHROMIUM ?? findPrograms("chromium", "chromium-browser", "google-chrome")[0];
    if (!executablePath) throw new Error("put Chromium on PATH, or name it in the CHROMIUM variable");
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  return async (root, { path = "", headers, ...context } = {}) => {
    const server = await serve(root, headers);
    const page = await browser.newPage(context);
    const [errors, warnings] = [[], []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    onTestFinished(async () => {
      await page.close();
      server.close();
      expect(errors).toEqual([]);
    });
    await page.goto(server.url + path);
    return Object.assign(page, { warnings });
  };
}
