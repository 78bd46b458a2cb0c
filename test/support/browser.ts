import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findPrograms } from "./programs.mjs";
import { serve } from "./server.mjs";

export { SHARED_MEMORY } from "./server.mjs";
export const NO_WASM_POLICY = { "content-security-policy": "script-src 'self'" };

/** Returns a function that opens a served folder in a fresh Chromium profile. Any error on a page fails the test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    const executablePath = process.env.CHROMIUM ?? findPrograms("chromium", "chromium-browser", "google-chrome")[0];
    if (!executablePath) throw new Error("put Chromium on PATH, or name it in the CHROMIUM variable");
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
  });
  afterAll(() => browser?.close());

  return async (root, { path = "", headers, before, ...options } = {}) => {
    const server = await serve(root, headers);
    const context = await browser.newContext(options);
    const [errors, warnings] = [[], []];
    context.on("page", (opened) => opened.on("pageerror", (error) => errors.push(error.message)));
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    onTestFinished(async () => {
      await context.close();
      server.close();
      expect(errors).toEqual([]);
    });
    await before?.(page);
    await page.goto(server.url + path);
    return Object.assign(page, { warnings });
  };
}
