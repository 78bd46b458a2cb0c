"""Native OpenCV on one thread. `describe` prints its build. `result` and `turns` read a square board or RGB picture from
standard input. The first writes the result's bytes; the second answers each further line with a turn's time in milliseconds."""
import re
import statistics
import sys
import time

import cv2
import numpy as np

PAINT = 2
RED = (255, 0, 0)
TURN_MS = 25


def measures(labels: np.ndarray, stats: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Left, top, right, bottom, size, mean column and mean row of each region, in the order of their first cells."""
    numbers, firsts = np.unique(labels, return_index=True)
    order = [number for number in numbers[np.argsort(firsts)] if number > 0]
    stats[:, 2:4] += stats[:, 0:2] - 1
    return np.hstack([stats, centres])[order]


def describe() -> str:
    build = cv2.getBuildInformation()
    lines = re.findall(r"(?:Baseline|Dispatched code generation): +(\S.*)", build)
    parts = [f"SIMD up to {lines[-1].split()[-1]}" if lines else "no SIMD"] + ["Intel IPP"] * ("Intel IPP:" in build)
    return f"{cv2.__version__} ({', '.join(parts)})"


def main(answer: str, job: str, size: int, start: list[int]) -> None:
    cv2.setNumThreads(1)
    shape = (size, size, 3) if job == "bucket" else (size, size)
    board = np.frombuffer(sys.stdin.buffer.read(int(np.prod(shape))), np.uint8).reshape(shape)
    out = np.zeros_like(board, {"label": np.int32, "measure": np.int32, "distance": np.float32}.get(job, np.uint8))
    mask = np.zeros((size + 2, size + 2), np.uint8)
    seed, tolerance = start[1::-1], start[2:] * 3
    run = {
        "count": lambda: cv2.boxFilter(board, -1, (3, 3), out, normalize=False, borderType=cv2.BORDER_CONSTANT),
        "fill": lambda: cv2.floodFill(out, mask, seed, PAINT),
        "bucket": lambda: cv2.floodFill(out, mask, seed, RED, tolerance, tolerance, 4 | cv2.FLOODFILL_FIXED_RANGE),
        "dilate": lambda: cv2.dilate(board, np.ones((2 * start[0] + 1,) * 2, np.uint8), out),
        "distance": lambda: cv2.distanceTransform(board, cv2.DIST_L2, cv2.DIST_MASK_PRECISE, out),
        "label": lambda: cv2.connectedComponents(board, out, 4),
        "measure": lambda: cv2.connectedComponentsWithStats(board, out, connectivity=4),
    }[job]

    def timed() -> float:
        if job in ("fill", "bucket"):
            out[:] = board
            mask[:] = 0
        began = time.perf_counter()
        run()
        return (time.perf_counter() - began) * 1000

    if answer == "result":
        out[:] = board
        result = run()
        sys.stdout.buffer.write((measures(*result[1:]) if job == "measure" else out).tobytes())
        return
    for _ in sys.stdin.buffer:
        times = [timed()]
        while sum(times) < TURN_MS:
            times.append(timed())
        print(statistics.median(times), flush=True)


if sys.argv[1] == "describe":
    print(describe())
else:
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]), [int(number) for number in sys.argv[4:]])
