import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const SLOW_SUITES: readonly string[] = ["browser", "package", "large"];

function slowSuite(name: string): TestProjectInlineConfiguration {
  return {
    test: {
      name,
      include: [`test/${name}/**/*.test.ts`],
      fileParallelism: false,
      testTimeout: 900_000,
      hookTimeout: 300_000,
    },
  };
}

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: SLOW_SUITES.map((name) => `test/${name}/**`),
          setupFiles: ["test/support/setup.ts"],
          testTimeout: 120_000,
          maxWorkers: "100%",
        },
      },
      ...SLOW_SUITES.map(slowSuite),
    ],
  },
});
