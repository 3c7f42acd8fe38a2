"""Degrades pictures as scanners and compression do, and cuts labelled samples out of them."""

import math
import random
from collections.abc import Iterator
from dataclasses import replace
from random import gauss, uniform

import cv2
import numpy as np

from go_drawing import noise
from go_scene import EMPTY, OFF, SYMBOLS, Pixels, Point, Scene, chance

POINT_SIDE, POINT_EXTENT = 24, 1.6
SYMBOL_SIDE, SYMBOL_EXTENT = 32, 1.1
# The label of an output that the loss ignores.
IGNORED = -100

Sample = tuple[Pixels, list[float]]


def scanned(pixels: Pixels, cell: float) -> Pixels:
    height, width = pixels.shape[:2]
    level = cv2.GaussianBlur(pixels[..., 1].astype(np.float32), (0, 0), cell * uniform(0.01, 0.03))
    level += noise(width, height, 1.5, 1.5) * uniform(0, 12)
    if chance(0.25):
        # The other side of the page shows through.
        level -= (255 - cv2.blur(np.roll(level[:, ::-1], round(cell * 0.4), 0), (3, 3))) * uniform(0.04, 0.2)
    if chance(0.6):
        paper = float(np.percentile(level[::4, ::4], 70))
        level = np.clip((level - paper * uniform(0.62, 0.8)) * uniform(1.3, 3) + 150, 0, 255)
    dark, light = uniform(0, 65), [min(255, uniform(160, 320))] * 3
    if chance(0.3):
        light = [light[0], light[0] * uniform(0.85, 1), light[0] * uniform(0.7, 1)]
    return cv2.merge([cv2.convertScaleAbs(level, alpha=(part - dark) / 255, beta=dark) for part in light])


def degraded(scene: Scene, least_cell: float) -> Scene:
    pixels, (x, y), cell = scene.pixels, scene.origin, scene.cell
    if scene.is_print and chance(0.45):
        pixels = scanned(pixels, cell)
    if chance(0.6) and cell > least_cell:
        scale = uniform(least_cell, cell) / cell
        method = cv2.INTER_LINEAR if scale > 0.6 and chance(0.4) else cv2.INTER_AREA
        if scale > 0.75 and chance(0.15):
            method = cv2.INTER_LANCZOS4
        pixels = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=method)
        x, y, cell = x * scale, y * scale, cell * scale
    if chance(0.04):
        pixels = cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    elif chance(0.1):
        # A dimmed window, or uneven light.
        light = uniform(0.55, 1) + noise(pixels.shape[1], pixels.shape[0], 3 * cell, 3 * cell) * uniform(0, 0.08)
        pixels = cv2.convertScaleAbs(pixels * light[..., None], beta=uniform(0, 50))
    if chance(0.25):
        blurred = cv2.GaussianBlur(pixels, (0, 0), cell * uniform(0.015, 0.045))
        pixels = blurred if chance(0.75) else cv2.addWeighted(pixels, 2, blurred, -1, 0)
    if chance(0.3):
        # The picture ends close to the board, perhaps in the middle of stones.
        left, top = (max(0, round(at - uniform(0.2, 0.9) * cell)) for at in (x, y))
        right, bottom = (round(at + (count - uniform(0.1, 0.8)) * cell)
                         for at, count in ((x, scene.columns), (y, scene.rows)))
        pixels, x, y = pixels[top:bottom, left:right], x - left, y - top
    if chance(0.45):
        encoded = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 95)])[1]
        pixels = cv2.imdecode(encoded, cv2.IMREAD_COLOR)[..., ::-1]
    return replace(scene, pixels=np.ascontiguousarray(pixels), origin=(x, y), cell=cell)


def cut(scene: Scene, x: float, y: float, side: int, across: float, down: float, turn: float) -> Pixels:
    """Samples as `appendSample` does. The position and the extents are in cells."""
    taps = min(6, max(1, math.ceil(max(across, down) * scene.cell / side - 0.25)))
    fine = side * taps
    step, cosine, sine = scene.cell / fine, math.cos(turn), math.sin(turn)
    axes = [(across * step * cosine, -down * step * sine), (across * step * sine, down * step * cosine)]
    matrix = np.array([[a, b, start + at * scene.cell - 0.5 - (a + b) * (fine - 1) / 2]
                       for (a, b), start, at in zip(axes, scene.origin, (x, y))])
    sample = cv2.warpAffine(scene.pixels, matrix, (fine, fine), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
                            borderMode=cv2.BORDER_REPLICATE)
    return cv2.resize(sample, (side, side), interpolation=cv2.INTER_AREA)


def point_samples(scene: Scene) -> Iterator[Sample]:
    """The labels are the kind, four edges, star, whether there is a symbol, and the offset to the true centre."""
    nothing = [float(OFF)] + [IGNORED] * 8
    for column, row in np.ndindex(scene.columns + 2, scene.rows + 2):
        x, y = column - 1, row - 1
        point = scene.points.get((x, y))
        if point is None and chance(0.5):
            continue
        is_rough = chance(0.3)
        dx, dy = (uniform(-0.27, 0.27) if is_rough else gauss(0, 0.04) for _ in range(2))
        spread = 0.05 if is_rough else 0.015
        extent = POINT_EXTENT * (1 + gauss(0, spread))
        across, down = extent * (1 + gauss(0, spread / 2)), extent * (1 + gauss(0, spread / 2))
        labels = nothing
        if point is not None:
            edges = [edge and is_outer for edge, is_outer in zip(scene.edges, scene.outer_sides(x, y))]
            labels = [point.kind, *edges, point.star, bool(point.symbol), -dx, -dy]
        yield cut(scene, x + dx, y + dy, POINT_SIDE, across, down, gauss(0, spread)), labels
        if point is not None and chance(0.13):
            # A negative example: a grid that is out of phase, or too coarse.
            dx, dy = random.sample([uniform(0.4, 0.6), random.choice([0, 0.5, uniform(0, 0.5)])], 2)
            if chance(0.35) and 0 < x < scene.columns - 1 and 0 < y < scene.rows - 1:
                dx, dy, extent = gauss(0, 0.1), gauss(0, 0.1), POINT_EXTENT * random.choice([2, 2, 3, uniform(1.5, 3)])
            yield cut(scene, x + dx, y + dy, POINT_SIDE, extent, extent, gauss(0, 0.02)), nothing


def symbol_labels(point: Point) -> list[float]:
    """The symbol; the hundreds, tens and units of a number; and the stone."""
    places = [point.number // 100, point.number // 10 % 10, point.number % 10] if point.number else [IGNORED] * 3
    if 0 < point.number < 10:
        places[1] = 10
    return [SYMBOLS.index(point.symbol), *places, point.kind - EMPTY]


def symbol_samples(scene: Scene) -> Iterator[Sample]:
    """The labels end with whether each side is an edge, which is ignored except on its outermost line."""
    for (x, y), point in scene.points.items():
        if point.symbol or point.decoy or chance(0.6):
            across, down = (SYMBOL_EXTENT * (1 + gauss(0, 0.025)) for _ in range(2))
            sample = cut(scene, x + gauss(0, 0.025), y + gauss(0, 0.025), SYMBOL_SIDE, across, down, gauss(0, 0.02))
            edges = [edge if is_outer else IGNORED for edge, is_outer in zip(scene.edges, scene.outer_sides(x, y))]
            yield sample, [*symbol_labels(point), *edges]
