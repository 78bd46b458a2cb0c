import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { compiledSource } from "./test/support/compile-source.ts";

const SLOW_SUITES: readonly string[] = ["package", "browser", "large"];

/** The built package runs as Node loads it, which is several times quicker. */
const SHARED = { maxWorkers: "100%", server: { deps: { external: [/\/dist\//, /\/build\/source\//] } } };

function slowSuite(name: string): TestProjectInlineConfiguration {
  return {
    test: {
      ...SHARED,
      name,
      include: [`test/${name}/**/*.test.ts`],
      fileParallelism: name !== "large",
      testTimeout: 900_000,
      hookTimeout: 300_000,
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      ...SLOW_SUITES.map(slowSuite),
      {
        plugins: [compiledSource],
        test: {
          ...SHARED,
          name: "unit",
          globalSetup: ["test/support/compile-source.ts"],
          include: ["test/**/*.test.ts"],
          exclude: SLOW_SUITES.map((name) => `test/${name}/**`),
          setupFiles: ["test/support/setup.ts"],
          testTimeout: 120_000,
        },
      },
    ],
  },
});
