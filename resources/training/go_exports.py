"""Has the program in the environment variable BOARDMARK draw random Go boards."""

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
    """The whole board or its upper left corner."""
    points = random_points(SIZE, SIZE, symbol_share)
    for place in STARS:
        points[place].star = points[place] == Point()
    columns, rows = (random.choice([SIZE, random.randint(6, 11)]) for _ in range(2))
    cell, has_coordinates = random.choice([15, 20, 25, 30, 35, 40, 50]), chance(0.5)
    theme = random.choice(["wood", "shaded", "book", "dark"])
    with tempfile.TemporaryDirectory() as folder:
        source, target = Path(folder, "board.sgf"), Path(folder, "board.png")
        source.write_text(as_sgf(points))
        subprocess.run([os.environ["BOARDMARK"], "render", str(source), "-o", str(target), "--theme", theme,
                        "--cell", str(cell), "--coordinates", "on" if has_coordinates else "off", "--no-caption",
                        "--crop", f"A{SIZE}:{COLUMNS[columns - 1]}{SIZE + 1 - rows}"], check=True, capture_output=True)
        pixels = np.asarray(Image.open(target).convert("RGB"))
    origin = cell * (1.3 if has_coordinates else 0.7)
    shown = {(x, y): point for (x, y), point in points.items() if x < columns and y < rows}
    return Scene(pixels, (origin, origin), cell, columns, rows, [True, columns == SIZE, rows == SIZE, True], shown)
