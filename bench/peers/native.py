"""Times native OpenCV on one thread. Reads a square board from standard input, and writes a line of
times in milliseconds, then the result's bytes."""
import json
import sys
import time

import cv2
import numpy as np

PAINT = 2
ONE_RUN_MS = 4000


def measures(labels: np.ndarray, stats: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """Left, top, right, bottom, size, mean column and mean row of each region, in the order of their first cells."""
    numbers, firsts = np.unique(labels, return_index=True)
    order = [number for number in numbers[np.argsort(firsts)] if number > 0]
    stats[:, 2:4] += stats[:, 0:2] - 1
    return np.hstack([stats, centres])[order]


def main(job: str, size: int, start: list[int]) -> None:
    cv2.setNumThreads(1)
    board = np.frombuffer(sys.stdin.buffer.read(), np.uint8).reshape(size, size)
    out = np.zeros_like(board, np.int32 if job in ("label", "measure") else np.uint8)
    run = {
        "count": lambda: cv2.boxFilter(board, -1, (3, 3), out, normalize=False, borderType=cv2.BORDER_CONSTANT),
        "fill": lambda: cv2.floodFill(out, None, (start[1], start[0]), PAINT),
        "label": lambda: cv2.connectedComponents(board, out, 4),
        "measure": lambda: cv2.connectedComponentsWithStats(board, out, connectivity=4),
    }[job]
    times: list[float] = []
    while sum(times) < ONE_RUN_MS and (len(times) < 4 or (sum(times) < 500 and len(times) < 5000)):
        if job == "fill":
            out[:] = board
        began = time.perf_counter()
        result = run()
        times.append((time.perf_counter() - began) * 1000)
    if job == "measure":
        out = measures(*result[1:])
    sys.stdout.buffer.write(json.dumps(times[1:] or times).encode() + b"\n" + out.tobytes())


main(sys.argv[1], int(sys.argv[2]), [int(number) for number in sys.argv[3:]])
