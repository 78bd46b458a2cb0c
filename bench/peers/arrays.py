"""Models in NumPy and Numba, in 32-bit floats with a margin of one cell. Both commands read the fields from standard input.
`result` writes the last field after the run; `turns` answers each further line with a run's time in milliseconds."""
import sys
import time

import numpy as np

answer, library, model = sys.argv[1:4]
side, count, generations = map(int, sys.argv[4:])
f = np.float32
INNER = np.s_[1:-1, 1:-1]


def around(u: np.ndarray, out: np.ndarray) -> np.ndarray:
    np.add(u[:-2, 1:-1], u[2:, 1:-1], out=out)
    out += u[1:-1, :-2]
    out += u[1:-1, 2:]
    return out


def numpy_heat(u, to_u):
    out = around(u, to_u[INNER])
    out += u[INNER]
    out *= f(0.2)


def numpy_gray_scott(u, v, to_u, to_v):
    eaten = u[INNER] * v[INNER] ** 2
    to_u[INNER] = f(0.16) * around(u, to_u[INNER]) + f(0.331) * u[INNER] - eaten + f(0.029)
    to_v[INNER] = f(0.08) * around(v, to_v[INNER]) + f(0.594) * v[INNER] + eaten


def numpy_wave(speed, rise, surface, _, to_rise, to_surface):
    out = around(surface, to_rise[INNER])
    out -= f(4) * surface[INNER]
    out *= speed[INNER] ** 2
    out += rise[INNER]
    np.add(surface[INNER], out, out=to_surface[INNER])


def numba_heat(u, to_u):
    for r in range(1, side + 1):
        for c in range(1, side + 1):
            to_u[r, c] = f(0.2) * (u[r, c] + u[r - 1, c] + u[r + 1, c] + u[r, c - 1] + u[r, c + 1])


def numba_gray_scott(u, v, to_u, to_v):
    for r in range(1, side + 1):
        for c in range(1, side + 1):
            eaten = u[r, c] * v[r, c] * v[r, c]
            to_u[r, c] = f(0.331) * u[r, c] + f(0.16) * (u[r - 1, c] + u[r + 1, c] + u[r, c - 1] + u[r, c + 1]) - eaten + f(0.029)
            to_v[r, c] = f(0.594) * v[r, c] + f(0.08) * (v[r - 1, c] + v[r + 1, c] + v[r, c - 1] + v[r, c + 1]) + eaten


def numba_wave(speed, rise, h, _, to_rise, to_h):
    for r in range(1, side + 1):
        for c in range(1, side + 1):
            curve = h[r - 1, c] + h[r + 1, c] + h[r, c - 1] + h[r, c + 1] - f(4) * h[r, c]
            to_rise[r, c] = rise[r, c] + speed[r, c] * speed[r, c] * curve
            to_h[r, c] = h[r, c] + to_rise[r, c]


step = globals()[f"{library}_{model}"]
if library == "numba":
    import numba

    step = numba.njit(step, fastmath=True)
start = np.frombuffer(sys.stdin.buffer.read(4 * count * side * side), f).reshape(count, side, side)
first, last = (-2, 1) if model == "gray_scott" else (1, -2)


def run() -> tuple[float, np.ndarray]:
    now, then = ([np.pad(field, 1) for field in start] for _ in range(2))
    began = time.perf_counter()
    for _ in range(generations):
        for u in now:
            u[0], u[-1], u[:, 0], u[:, -1] = u[first], u[last], u[:, first], u[:, last]
        step(*now, *then)
        now, then = then, now
    return (time.perf_counter() - began) * 1000, now[-1][INNER]


if answer == "result":
    sys.stdout.buffer.write(run()[1].tobytes())
else:
    for _ in sys.stdin.buffer:
        print(run()[0], flush=True)
