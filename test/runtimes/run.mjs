// Smoke-tests the built package on every Node, Bun, Deno and Firefox that is on PATH.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { realpathSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { findPrograms } from "../support/programs.mjs";
import { serve } from "../support/server.mjs";
import { SOUND } from "../support/smoke.mjs";
import { tourPlayground } from "./playground.mjs";

const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
const output = (program, args, input = "") => execFileSync(program, args, { encoding: "utf8", env, input }).trim();
const distinct = (...names) => new Set(findPrograms(...names).map((path) => realpathSync(path)));

for (const [name, args] of [
  ["node", []],
  ["bun", []],
  ["deno", ["run", "--allow-read", "--allow-env"]],
]) {
  for (const program of distinct(name)) {
    deepStrictEqual(JSON.parse(output(program, [...args, "test/runtimes/print.mjs"])), SOUND);
    deepStrictEqual(output(program, [...args, "dist/cli.js", "flowers"], "*."), "*1");
    console.log(`passed: ${name} ${/\d[\d.]+/.exec(output(program, ["--version"]))}, library and command line`);
  }
}

for (const executablePath of [...distinct("firefox-esr", "firefox")].slice(0, 1)) {
  const server = await serve(".");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath });
  try {
    const page = await browser.newPage();
    for (const way of ["page", "worker", "module"]) {
      await page.goto(`${server.url}test/browser/pages/?${way}`);
      deepStrictEqual(await page.evaluate("outcome"), SOUND);
    }
    console.log(`passed: ${await browser.version()}, in a page, in a Worker and from kernels.wasm`);
    await tourPlayground(browser);
    console.log(`passed: ${await browser.version()}, the playground's static build, isolated and not`);
  } finally {
    await browser.close();
    server.close();
  }
}
