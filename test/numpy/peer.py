"""NumPy's half of run.mjs: `save` writes arrays of every type into a folder, and `check` loads what came back."""
import itertools
import json
import sys
from pathlib import Path

import numpy as np

command, folder = sys.argv[1], Path(sys.argv[2])
TYPES = ["b1", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "f2", "f4", "f8"]
SHAPES = [(0, 0), (0, 3), (1, 1), (1, 40), (40, 1), (7, 19), (130, 1100)]
RANGES = [(0, 1), (0, 127), (0, 255), (-128, 127)]

if command == "save":
    random = np.random.default_rng(1)
    cases = itertools.product(TYPES, "<>", "CF", SHAPES, RANGES)
    for index, (kind, end, order, shape, (least, most)) in enumerate(cases):
        values = random.integers(least, most, shape, endpoint=True)
        array = values.astype(end + kind, order=order)
        if np.array_equal(array, values):
            with open(folder / f"{index}.npy", "wb") as file:
                np.lib.format.write_array(file, array, version=(1 + index % 3, 0))
            (folder / f"{index}.json").write_text(json.dumps({"shape": shape, "values": values.ravel().tolist()}))
else:
    for path in folder.glob("*.json"):
        original = np.load(path.with_suffix(".npy"))
        assert np.array_equal(np.load(path.with_suffix(".cells-npy")), original), path
        words = np.load(path.with_suffix(".words-npy"))
        assert words.dtype == np.int32 and np.array_equal(words, original.astype(np.int32) * 70001), path
        if original.size:
            assert np.array_equal(np.loadtxt(path.with_suffix(".csv"), delimiter=",", ndmin=2), original), path
    print(f"NumPy {np.__version__}")
