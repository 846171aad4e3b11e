"""Finds places for the names of points, so that none covers another. Lengths are in points."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

Point = tuple[float, float]
GAP = 3.5
DISTANCES = (GAP, 10, 17, 25, 34, 45, 58)
# Beside a point reads best, then above or below it.
DIRECTIONS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))
# How far a name above or below its point may slide, as a share of its width.
SLIDES = (0, 0.25, -0.25, 0.45, -0.45)
LEADER_STEPS = 8


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, point: Point, width: float, height: float) -> "Box":
        x, y = point
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.bottom + self.top) / 2

    def overlap(self, other: "Box") -> float:
        width = min(self.right, other.right) - max(self.left, other.left)
        height = min(self.top, other.top) - max(self.bottom, other.bottom)
        return max(width, 0) * max(height, 0)

    def nearest(self, point: Point) -> Point:
        return min(max(point[0], self.left), self.right), min(max(point[1], self.bottom), self.top)


def scatter(points: Sequence[Point], sizes: Sequence[Point], frame: Box) -> list[Box]:
    """A box of each size near each point. Each in turn moves to its best place, a few times."""
    marks = [Box.around(point, 2 * GAP - 1, 2 * GAP - 1) for point in points]
    placed: dict[int, tuple[Box, list[Box]]] = {}
    for index in [*range(len(points))] * 3:
        placed.pop(index, None)
        point = points[index]
        taken = [box for name, leader in placed.values() for box in (name, *leader)]
        others = [mark for number, mark in enumerate(marks) if number != index]
        best, least = frame, math.inf
        for box in _candidates(point, *sizes[index]):
            distance = math.dist(point, box.nearest(point))
            trouble = distance + 50 * (box.overlap(box) - box.overlap(frame))
            if trouble >= least:
                continue
            parts = [box, *_leader(point, box)]
            trouble += 20 * sum(part.overlap(each) for part in parts for each in (*taken, *others))
            # A name near another point could be taken for that point's.
            gaps = (math.dist(each.centre, box.nearest(each.centre)) for each in others)
            trouble += 2 * sum(max(0, 4.5 * GAP - gap) for gap in gaps)
            if trouble < least - 1e-6:
                best, least = box, trouble
        placed[index] = best, _leader(point, best)
    return [placed[index][0] for index in range(len(points))]


def needs_leader(point: Point, box: Box) -> bool:
    return math.dist(point, box.nearest(point)) > 2 * GAP


def stack(wanted: Sequence[float], pitch: float, low: float, high: float) -> list[float]:
    """Heights near those wanted and in their order, at least `pitch` apart."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    heights = list(wanted)
    for index in order:
        heights[index] = max(heights[index], low)
        low = heights[index] + pitch
    for index in reversed(order):
        heights[index] = min(heights[index], high)
        high = heights[index] - pitch
    return heights


def _candidates(point: Point, width: float, height: float) -> Iterator[Box]:
    for distance in DISTANCES:
        for across, up in DIRECTIONS:
            reach = distance / math.hypot(across, up)
            x, y = point[0] + across * (reach + width / 2), point[1] + up * (reach + height / 2)
            for slide in (0,) if across else SLIDES:
                yield Box.around((x + slide * width, y), width, height)


def _leader(point: Point, box: Box) -> list[Box]:
    """Small boxes along the line from a point to its name."""
    if not needs_leader(point, box):
        return []
    (x, y), (to_x, to_y) = point, box.nearest(point)
    shares = (step / LEADER_STEPS for step in range(1, LEADER_STEPS))
    return [Box.around((x + (to_x - x) * s, y + (to_y - y) * s), 1.5, 1.5) for s in shares]
