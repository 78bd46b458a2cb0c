"""Steps each "before" save of a folder in doubles, and holds the "after" save to the result."""
import json
import sys
from pathlib import Path

import numpy as np

RING = [(y, x) for y in range(-13, 14) for x in range(-13, 14) if 0 < np.hypot(y, x) < 13]
SQUARE = [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1)]


def at(u, y, x):
    return np.pad(u, 13, {"nearest": "edge", "zero": "constant", "wrap": "wrap"}[edges])[13 + y :, 13 + x :][: u.shape[0], : u.shape[1]]


def laplacian(u):
    return at(u, 0, 1) + at(u, 0, -1) + at(u, 1, 0) + at(u, -1, 0) - 4 * u


def heat(heat, diffusivity):
    return {"heat": heat + diffusivity * laplacian(heat)}


def gray_scott(food, catalyst, feed, kill):
    eaten = food * catalyst**2
    return {
        "food": food + 0.16 * laplacian(food) - eaten + feed * (1 - food),
        "catalyst": catalyst + 0.08 * laplacian(catalyst) + eaten - (feed + kill) * catalyst,
    }


def wave(speed, rise, surface, damping):
    rise = rise + speed**2 * laplacian(surface) - damping * rise
    return {"speed": speed, "rise": rise, "surface": surface + rise}


def lenia(life, ideal, tolerance):
    weights = [np.exp(4 - 1 / (r * (1 - r))) for r in (np.hypot(y, x) / 13 for y, x in RING)]
    mean = sum(weight * at(life, *offset) for weight, offset in zip(weights, RING)) / sum(weights)
    return {"life": np.clip(life + 0.1 * (2 * np.exp(-(((mean - ideal) / tolerance) ** 2) / 2) - 1), 0, 1)}


def nowak_may(cooperates, temptation):
    score = sum(at(cooperates, *offset) for offset in SQUARE) * np.where(cooperates, 1, temptation)
    best = [np.max([at(score * (cooperates == side), *offset) for offset in SQUARE], axis=0) for side in (0, 1)]
    return {"cooperates": np.where(best[0] == best[1], cooperates, best[1] > best[0])}


paths = sorted(Path(sys.argv[1]).glob("* before.npz"))
for path in paths:
    before, after = np.load(path), np.load(str(path).replace("before", "after"))
    manifest = json.loads(after["model.json"])
    edges = manifest["edges"]
    fields = {name: before[name].astype(float) for name in before.files if name != "model.json"}
    for _ in range(manifest["generation"]):
        fields = globals()[path.name.split()[0].replace("-", "_")](**fields, **manifest["params"])
    for name, expected in fields.items():
        assert after[name].dtype == np.float32 and expected.any(), path.name
        np.testing.assert_allclose(after[name], expected, rtol=0, atol=1e-5, err_msg=f"{path.name}: {name}")
print(f"{len(paths)} models' runs agree with NumPy {np.__version__}")
