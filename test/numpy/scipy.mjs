// Holds dilate, erode and distanceTransform to SciPy's ndimage. PYTHON names a Python that has it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeBoard } from "../../dist/files.js";
import { dilate, distanceTransform, erode, randomBoard } from "../../dist/index.js";

const CHECK = `
import sys, numpy as np, scipy
from pathlib import Path
from scipy import ndimage
paths = [path for path in Path(sys.argv[1]).iterdir() if "-" in path.name]
for path in paths:
    name, job, *rest = path.stem.split("-")
    board = np.load(path.with_name(name + ".npy")) == 1
    if job == "distance":
        wanted = ndimage.distance_transform_edt(~board).astype(np.float32)
    else:
        radius = int(rest[1])
        y, x = np.abs(np.mgrid[-radius:radius + 1, -radius:radius + 1])
        shape = {"square": y >= 0, "diamond": y + x <= radius, "disc": y * y + x * x <= radius ** 2}[rest[0]]
        wanted = ndimage.binary_dilation(board, shape) if job == "dilate" else ndimage.binary_erosion(~board, shape, border_value=1)
    assert np.array_equal(np.load(path), wanted), path.name
print(len(paths), "results agree with SciPy", scipy.__version__)
`;

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
const save = (name, board) => writeFileSync(join(folder, `${name}.npy`), writeBoard(board, "npy"));
try {
  for (const odds of [2, 100, 20_000]) {
    const board = randomBoard(300, 777, { values: [0, 1], weights: [odds, 1], seed: 1 });
    save(odds, board);
    save(`${odds}-distance`, { ...board, cells: distanceTransform(board, 1) });
    for (const shape of ["square", "diamond", "disc"]) {
      for (const radius of [1, 5, 17]) {
        save(`${odds}-dilate-${shape}-${radius}`, dilate(board, 1, { shape, radius }));
        save(`${odds}-erode-${shape}-${radius}`, erode(board, 0, { shape, radius }));
      }
    }
  }
  execFileSync(process.env.PYTHON ?? "python3", ["-c", CHECK, folder], { stdio: "inherit" });
} finally {
  rmSync(folder, { recursive: true });
}
