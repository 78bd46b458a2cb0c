import { type Browser, chromium, firefox } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findPrograms } from "./programs.mjs";
import { serve } from "./server.mjs";

export const SHARED_MEMORY = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};
export const NO_WASM_POLICY = { "content-security-policy": "script-src 'self'" };

export const IS_FIREFOX = process.env.FIREFOX !== undefined;

/** Stock Firefox cannot override these. */
const HOST_MEDIA = { colorScheme: null, reducedMotion: null, forcedColors: null, contrast: null };

function launch() {
  if (IS_FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
  const executablePath = process.env.CHROMIUM ?? findPrograms("chromium", "chromium-browser", "google-chrome")[0];
  if (!executablePath) throw new Error("put Chromium on PATH, or name it in the CHROMIUM variable");
  return chromium.launch({ executablePath, args: ["--disable-quic"] });
}

/** Returns a function that opens a served folder in a fresh browser profile. Any error on a page fails the test. */
export function useBrowser() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launch();
  });
  afterAll(() => browser?.close());

  return async (root, { path = "", headers, before, ...options } = {}) => {
    const server = await serve(root, headers);
    const context = await browser.newContext({ ...HOST_MEDIA, ...options });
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
