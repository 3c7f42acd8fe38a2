"""Renders random Go boards with the program that the environment variable BOARDMARK names."""

import os
import random
import subprocess
import tempfile
from pathlib import Path
from string import ascii_lowercase

import numpy as np
from PIL import Image

from go_scene import BLACK, EMPTY, MARKS, WHITE, Point, Scene, chance, random_points

SIZE = 13
STARS = [(3, 3), (3, 9), (9, 3), (9, 9), (6, 6)]
COLUMNS = "ABCDEFGHJKLMN"


def as_sgf(points: dict[tuple[int, int], Point]) -> str:
    values: dict[str, str] = {}
    for (x, y), point in points.items():
        place = ascii_lowercase[x] + ascii_lowercase[y]
        entries = [({BLACK: "AB", WHITE: "AW"}[point.kind], place)] if point.kind != EMPTY else []
        if point.symbol in MARKS:
            entries.append((["TR", "SQ", "CR", "MA"][MARKS.index(point.symbol)], place))
        elif point.symbol:
            entries.append(("LB", f"{place}:{point.number or point.symbol}"))
        for name, value in entries:
            values[name] = f"{values.get(name, name)}[{value}]"
    return f"(;GM[1]FF[4]SZ[{SIZE}]{''.join(values.values())})"


def export_board(symbol_share: float) -> Scene:
    """The whole board or a part of it."""
    points = random_points(SIZE, SIZE, symbol_share)
    for place in STARS:
        points[place].star = points[place] == Point()
    (left, right), (top, bottom) = (random.choice([(0, SIZE - 1), (0, 6), (5, SIZE - 1), (2, 9)]) for _ in range(2))
    edges = [top == 0, right == SIZE - 1, bottom == SIZE - 1, left == 0]
    cell, has_coordinates = random.randrange(15, 65, 5), edges[0] and edges[3] and chance(0.7)
    theme = random.choice(["wood", "shaded", "book", "dark"])
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "board.sgf"), Path(folder, "board.png")
        source.write_text(as_sgf(points))
        subprocess.run([os.environ["BOARDMARK"], "render", str(source), "-o", str(target), "--theme", theme,
                        "--cell", str(cell), "--coordinates", "on" if has_coordinates else "off", "--no-caption",
                        "--crop", f"{COLUMNS[left]}{SIZE - top}:{COLUMNS[right]}{SIZE - bottom}"],
                       check=True, capture_output=True)
        pixels = np.asarray(Image.open(target).convert("RGB"))
    origin = cell * (1.3 if has_coordinates else 0.7)
    shown = {(x - left, y - top): points[x, y] for x, y in points if left <= x <= right and top <= y <= bottom}
    return Scene(pixels, (origin, origin), cell, right - left + 1, bottom - top + 1, edges, shown)
