"""Rectangles. Points and sizes are complex numbers: x + yj, and width + height j."""

from collections.abc import Sequence
from typing import NamedTuple


class Box(NamedTuple):
    centre: complex
    size: complex

    def meets(self, other: "Box", gap: float) -> bool:
        """Return whether the boxes overlap, or have less than ``gap`` between them."""
        apart, reach = self.centre - other.centre, (self.size + other.size) / 2
        return abs(apart.real) < reach.real + gap and abs(apart.imag) < reach.imag + gap

    def holds(self, other: "Box") -> bool:
        apart, room = self.centre - other.centre, (self.size - other.size) / 2
        return abs(apart.real) <= room.real and abs(apart.imag) <= room.imag

    def cut(self, p: complex, q: complex, gap: float) -> tuple[float, float] | None:
        """Return where the line from p (0) to q (1) enters and leaves the box, widened by ``gap``."""
        enters, leaves, start, way = 0.0, 1.0, p - self.centre, q - p
        for at, step, size in (start.real, way.real, self.size.real), (start.imag, way.imag, self.size.imag):
            reach = size / 2 + gap
            if step:
                near, far = (-reach - at) / step, (reach - at) / step
                enters, leaves = max(enters, min(near, far)), min(leaves, max(near, far))
            if enters >= leaves or (not step and abs(at) >= reach):
                return None
        return enters, leaves


def bounds(points: Sequence[complex]) -> Box:
    """Return the smallest box that holds the points."""
    xs, ys = [point.real for point in points], [point.imag for point in points]
    low, high = complex(min(xs), min(ys)), complex(max(xs), max(ys))
    return Box((low + high) / 2, high - low)
