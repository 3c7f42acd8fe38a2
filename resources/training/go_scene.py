"""A picture of a Go board with its ground truth, and helpers for random choices."""

import random
from dataclasses import dataclass, field
from string import ascii_letters, ascii_lowercase
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
Plane: TypeAlias = NDArray[np.float32]
Colour = tuple[int, int, int]

# These orders are those of the networks' outputs, which `parsers/pictures/go_board` relies on.
OFF, EMPTY, BLACK, WHITE = range(4)
MARKS = ["triangle", "square", "circle", "cross"]
SYMBOLS = ["", "number", *MARKS, *ascii_letters]


@dataclass
class Point:
    kind: int = EMPTY
    symbol: str = ""
    number: int = 0
    star: bool = False
    # It has a marker that is not read as a symbol, such as the dot on the last move.
    decoy: bool = False


@dataclass
class Scene:
    pixels: Pixels
    # The middle of the upper left point, where pixel (0, 0) covers the square from (0, 0) to (1, 1).
    origin: tuple[float, float]
    cell: float
    columns: int
    rows: int
    # Top, right, bottom and left.
    edges: list[bool]
    points: dict[tuple[int, int], Point] = field(default_factory=dict)
    is_print: bool = False

    def outer_sides(self, x: int, y: int) -> list[bool]:
        """In the order of `edges`, whether the point is on the outermost line."""
        return [y == 0, x == self.columns - 1, y == self.rows - 1, x == 0]


def chance(probability: float) -> bool:
    return random.random() < probability


def grey(low: int, high: int) -> Colour:
    level = random.randint(low, high)
    return level, level, level


def any_colour() -> Colour:
    return random.randrange(256), random.randrange(256), random.randrange(256)


def random_points(columns: int, rows: int, symbol_share: float) -> dict[tuple[int, int], Point]:
    density = random.choice([0.1, 0.3, 0.5, 0.7, 0.95] if symbol_share < 0.7 else [0.5, 0.7, 0.9])
    black_share = random.choice([0.15, 0.5, 0.5, 0.85])
    number_share = random.choice([0.1, 0.5, 0.9, 1])
    points = {}
    for place in np.ndindex(columns, rows):
        point = points[place] = Point()
        if chance(density):
            point.kind = BLACK if chance(black_share) else WHITE
        is_stone = point.kind != EMPTY
        if chance(symbol_share * (1 if is_stone or symbol_share > 0.7 else 0.4)):
            if chance(number_share * (1 if is_stone else 0.25)):
                point.symbol = "number"
                point.number = random.randint(*random.choice([(1, 9), (10, 99), (10, 99), (100, 199), (100, 420)]))
            else:
                letters = random.choice(["abcdefABCDEF", "abcdefgABCD", ascii_letters, ascii_letters, ascii_lowercase])
                point.symbol = random.choice(MARKS if chance(0.25) else letters)
    return points
