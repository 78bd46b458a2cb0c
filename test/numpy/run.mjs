// Reads arrays that NumPy saved, and has NumPy load what is written from them. PYTHON names a Python that has NumPy.
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readBoard, writeBoard } from "../../dist/files.js";

const folder = mkdtempSync(join(tmpdir(), "gridblast-"));
const peer = (command) =>
  execFileSync(process.env.PYTHON ?? "python3", ["test/numpy/peer.py", command, folder], { encoding: "utf8" });

try {
  peer("save");
  const stems = readdirSync(folder).flatMap((name) => (name.endsWith(".npy") ? join(folder, name.slice(0, -4)) : []));
  for (const stem of stems) {
    const { shape, values } = JSON.parse(readFileSync(`${stem}.json`, "utf8"));
    const { board } = readBoard(readFileSync(`${stem}.npy`));
    const Cells = values.some((value) => value > 127) ? Uint8Array : Int8Array;
    deepStrictEqual(board, { rows: shape[0], cols: shape[1], cells: Cells.from(values) }, stem);
    writeFileSync(`${stem}.cells-npy`, writeBoard(board, "npy"));
    writeFileSync(
      `${stem}.words-npy`,
      writeBoard({ ...board, cells: Int32Array.from(values, (value) => value * 70001) }, "npy"),
    );
    if (values.length > 0) writeFileSync(`${stem}.csv`, writeBoard(board, "csv"));
  }
  console.log(`${stems.length} arrays agree both ways with ${peer("check").trim()}`);
} finally {
  rmSync(folder, { recursive: true });
}
