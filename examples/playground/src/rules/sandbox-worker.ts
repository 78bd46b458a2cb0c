// Runs a visitor's code once, inside the sandbox.
import { defineBlockRule, defineRule, type Rule } from "gridblast";
import type { Fault } from "../code/editor";

export type Answer = { rule: Rule } | Fault;

const SOURCE = "rule.mjs";

async function answerTo(code: string): Promise<Answer> {
  try {
    const address = `data:text/javascript;charset=utf-8,${encodeURIComponent(`${code}\n//# sourceURL=${SOURCE}`)}`;
    const { default: definition } = await import(address);
    if (definition === undefined) return { error: "Nothing is exported. Write: export default { states, next }" };
    // Code that was kept or shared may have members of its own, which `next` reads through `this`.
    const { states, name, next, blocks } = Object(definition);
    const define = blocks === true ? defineBlockRule : defineRule;
    return {
      rule: define(typeof next === "function" ? { states, name, next: next.bind(definition) } : definition),
    };
  } catch (error) {
    if (!(error instanceof Error)) return { error: String(error) };
    if (/module specifier|bare specifier|dynamically imported/i.test(error.message))
      return { error: "A rule cannot import anything here. Write: export default { states, next }" };
    const line = /(?:rule\.mjs|data:text\S*?):(\d+):\d+/.exec(error.stack ?? "")?.[1];
    return { error: error.message, line: line ? Number(line) : undefined, isSyntax: error instanceof SyntaxError };
  }
}

addEventListener("message", async ({ data, ports: [port] }: MessageEvent<string>) => {
  port.postMessage("started");
  port.postMessage(await answerTo(data));
});
