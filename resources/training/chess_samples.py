"""Degrades drawn boards as printing, scanners and cameras do, and cuts them into samples as the program does."""

import random
from random import randint, random as chance, uniform

import cv2
import numpy as np

from chess_boards import MARGIN, NO_SQUARE, SIDE, SQUARE, SQUARES, draw_board, draw_clutter, noise
from chess_pieces import clipped, waves
from chess_sets import Material, Pixels

# Side divided by pitch must equal `squareExtent` and `rankExtent` in `parsers/pictures/chess_board`.
PIECE_SIDE, PIECE_PITCH = 32, 28
RANK_SIDE, RANK_PITCH = 48, 36
LEAST_RANGE = 0.3


def printed(canvas: Pixels) -> Pixels:
    """Simulates ink that spreads or breaks up, and sometimes a bilevel scan."""
    canvas = cv2.GaussianBlur(canvas, (0, 0), uniform(0.3, 0.95))
    grain = cv2.blur(noise(SIDE), (2, 2)) * uniform(0, 0.22) + waves(SIDE, 9) * uniform(0, 0.05)
    canvas = clipped((canvas + grain - uniform(0.42, 0.7)) * uniform(1.3, 7) + 0.5)
    if chance() < 0.3:
        canvas = np.maximum(canvas, clipped(cv2.blur(noise(SIDE), (3, 3)) * 2 - uniform(0.3, 1.2)))
    return canvas


def photographed(canvas: Pixels) -> Pixels:
    if chance() < 0.35:
        phase = np.arange(SIDE, dtype=np.float32)
        moire = np.sin(phase * uniform(-1.2, 1.2) + phase[:, None] * uniform(-1.2, 1.2) + waves(SIDE, 3) * 8)
        canvas = canvas * (1 + moire * uniform(0.02, 0.1))
    canvas = cv2.GaussianBlur(canvas, (0, 0), uniform(0.4, 1.7), sigmaY=uniform(0.4, 1.7))
    canvas = clipped(canvas) ** uniform(0.65, 1.5) * uniform(0.5, 1) * (1 + waves(SIDE, 3) * uniform(0, 0.1))
    return canvas + uniform(0, 0.15) + waves(SIDE, 4) * uniform(0, 0.05) + noise(SIDE) * uniform(0, 0.04)


def degraded(canvas: Pixels, is_print: bool, least_square: int) -> Pixels:
    """Returns 8-bit pixels at a random scale."""
    if is_print and chance() < 0.6:
        canvas = printed(canvas)
    if chance() < 0.3:
        canvas = photographed(canvas)
    picture = np.uint8(clipped(canvas) * 255)
    if chance() < 0.6:
        side = round(SIDE * uniform(least_square, 40) / SQUARE)
        method = random.choices([cv2.INTER_AREA, cv2.INTER_LINEAR], [5, 1])[0]
        picture = cv2.resize(picture, (side, side), interpolation=method)
    if chance() < 0.2:
        amount = uniform(0.3, 1.2)
        picture = cv2.addWeighted(picture, 1 + amount, cv2.GaussianBlur(picture, (0, 0), 1.2), -amount, 0)
    if chance() < 0.45:
        picture = cv2.imdecode(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, randint(25, 90)])[1], 0)
    return picture


def rectified(picture: Pixels, pitch: int) -> Pixels:
    """The board with a margin of one square, from a jittered grid, with the contrast stretched as in `BoardImage`."""
    if len(picture) > SIDE * pitch / SQUARE * 1.25:
        picture = cv2.blur(picture, (3, 3)) // 2 + picture // 2
    square = np.float32([(0, 0), (1, 0), (1, 1), (0, 1)])
    error = (np.random.randn(4, 2) + np.random.randn(2)) * random.choice([0.5, 1, 1.5, 2.3])
    source = (square * SQUARES * SQUARE + MARGIN + error) * len(picture) / SIDE - 0.5
    matrix = cv2.getPerspectiveTransform(np.float32(source), (square * SQUARES + 1) * pitch - 0.5)
    flat = cv2.warpPerspective(picture, matrix, ((SQUARES + 2) * pitch,) * 2, borderMode=cv2.BORDER_REPLICATE)
    counts = np.cumsum(cv2.calcHist([flat[pitch:-pitch, pitch:-pitch]], [0], None, [256], [0, 256]))
    low, high = np.searchsorted(counts, [counts[-1] * 0.003, counts[-1] * 0.997]) / 255
    # On a sparse board the darkest and lightest values are less reliable.
    low, high = low + uniform(-0.04, 0.06), high + uniform(-0.05, 0.04)
    return (flat * np.float32(1 / 255) - np.float32(high)) * np.float32(2 / max(high - low, LEAST_RANGE)) + 1


def cut(flat: Pixels, pitch: int, side: int, middles: list[tuple[float, float]]) -> Pixels:
    starts = [(round((x + 1) * pitch - side / 2), round((y + 1) * pitch - side / 2)) for x, y in middles]
    return np.stack([flat[y:y + side, x:x + side] for x, y in starts])


def piece_samples(material: Material) -> tuple[Pixels, Pixels]:
    is_print = chance() < 0.5
    if chance() < 0.03:
        canvas, pieces = draw_clutter(material), np.full((SQUARES, SQUARES), NO_SQUARE)
    else:
        canvas, pieces, _ = draw_board(material, is_print, 0.35)
    middles = [(x + 0.5, y + 0.5) for y in range(SQUARES) for x in range(SQUARES)]
    return cut(rectified(degraded(canvas, is_print, 14), PIECE_PITCH), PIECE_PITCH, PIECE_SIDE, middles), pieces.ravel()


def rank_samples(material: Material) -> tuple[Pixels, Pixels]:
    is_print = chance() < 0.35
    canvas, _, ranks = draw_board(material, is_print, 0.5 if is_print else 0.8)
    middles = [(float(x), y + 0.5) for x in (0, SQUARES) for y in range(SQUARES)]
    return cut(rectified(degraded(canvas, is_print, 26), RANK_PITCH), RANK_PITCH, RANK_SIDE, middles), ranks.ravel()
