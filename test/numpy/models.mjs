// Has NumPy open models' saves and work out later generations for itself. PYTHON names a Python that has NumPy.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineModel, simulateModel } from "../../dist/models.js";

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
try {
  for (const name of ["heat", "gray-scott", "wave", "lenia", "nowak-may"]) {
    for (const edges of ["nearest", "zero", "wrap"]) {
      const model = defineModel(readFileSync(`examples/models/${name}.js`));
      const simulation = simulateModel({ rows: 131, cols: 203 }, { model, edges, seed: 2 });
      writeFileSync(join(folder, `${name} ${edges} before.npz`), simulation.save());
      simulation.step(name === "lenia" ? 3 : 50);
      writeFileSync(join(folder, `${name} ${edges} after.npz`), simulation.save());
    }
  }
  execFileSync(process.env.PYTHON ?? "python3", ["test/numpy/models.py", folder], { stdio: "inherit" });
} finally {
  rmSync(folder, { recursive: true });
}
