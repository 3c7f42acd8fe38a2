"""Invents piece sets by reshaping and recolouring real ones."""

import random
from random import random as chance, uniform

import cv2
import numpy as np

from chess_sets import SPRITE_SIDE, PieceSet, Pixels

PLACES = np.dstack(np.meshgrid(*[np.arange(SPRITE_SIDE, dtype=np.float32) - (SPRITE_SIDE - 1) / 2] * 2))
Sprite = tuple[Pixels, Pixels]
"""Premultiplied grey, and alpha."""


def clipped(pixels: Pixels) -> Pixels:
    return np.minimum(np.maximum(pixels, 0), 1)


def waves(side: int, knots: int) -> Pixels:
    """Smooth noise with a deviation of about 1."""
    return cv2.resize(np.random.randn(knots, knots).astype(np.float32), (side, side), interpolation=cv2.INTER_CUBIC)


def grown(opacity: Pixels, by: float) -> Pixels:
    """Dilates, or erodes if `by` is negative."""
    blurred = cv2.GaussianBlur(opacity, (0, 0), abs(by) * 0.8 + 0.3)
    return clipped((blurred - (0.04 if by > 0 else 0.76)) * 5)


def reshaped(sprite: Pixels, scale: float, warp: float, is_centred: bool) -> Sprite:
    """The warp is mostly symmetric, like the differences between designers."""
    across, down = waves(SPRITE_SIDE, random.randint(3, 6)), waves(SPRITE_SIDE, random.randint(3, 5))
    width = np.exp(waves(SPRITE_SIDE, random.randint(3, 8))[:, :1] * 0.09 * warp + uniform(-0.12, 0.12) * warp)
    height = np.exp(uniform(-0.07, 0.07) * warp)
    rows = np.flatnonzero(sprite[..., 1].max(1) > 0.5)
    drop = (rows[0] + rows[-1] - SPRITE_SIDE + 1) / 2 if is_centred else 0
    x = PLACES[..., 0] * width / scale + (across * 1.2 - across[:, ::-1]) * 0.6 * warp
    y = PLACES[..., 1] * height / scale + (down + down[:, ::-1]) * 0.8 * warp + drop
    middle = (SPRITE_SIDE - 1) / 2
    tone, opacity = cv2.split(cv2.remap(sprite, np.float32(x + middle), np.float32(y + middle), cv2.INTER_LINEAR))
    return tone, opacity


def invent_set(source: PieceSet, is_print: bool) -> list[Sprite]:
    """The sprites span four thirds of a square."""
    scale = uniform(0.74, 0.92) if chance() < 0.85 else uniform(0.58, 0.97)
    warp = random.choice([0.2, 0.6, 1.0, 1.3])
    is_centred = chance() < 0.4
    # Each side keeps its own sprites, or both use one side's, or both use silhouettes.
    design = random.choices(["own", "white", "black", "plain"], [12, 1, 1, 0.3] if is_print else [7, 1.3, 1.3, 1.3])[0]
    outline = uniform(0.6, 2.2) if design in ("black", "plain") or chance() < 0.15 else 0
    halo = uniform(0.8, 3.5) if chance() < (0.65 if is_print else 0.06) else 0
    shadow = uniform(0.2, 0.6) if not is_print and chance() < 0.25 else 0
    shadow_offset = random.randint(0, 3), random.randint(-1, 3)
    is_pure = is_print or chance() < 0.4
    white_line, white_fill = (0, 1) if is_pure else (uniform(0, 0.4), uniform(0.72, 1))
    black_fill, black_detail = (0, 1) if is_pure else (uniform(0, 0.36), uniform(0.4, 1))
    if not is_pure and design != "own" and chance() < 0.5:
        black_detail = uniform(0, black_fill)
    edge = min(white_line, black_fill) * chance()
    shading = (PLACES @ np.float32([uniform(-1, 1), uniform(-0.6, 0.2)]) / 150 + waves(SPRITE_SIDE, 9) * 0.03
               if not is_pure and chance() < 0.6 else 0)
    detail = uniform(0, 0.4) if design == "plain" else 1
    boldness = uniform(-0.5, 1) if chance() < 0.4 else 0

    sprites = []
    for index in range(12):
        is_white = index < 6
        drawn_white = is_white if design == "own" else design == "white"
        own_scale = scale * (uniform(0.9, 1.15) if index % 6 == 5 else 1)
        tone, opacity = reshaped(source.sprites[index % 6 + (0 if drawn_white else 6)], own_scale, warp, is_centred)
        if boldness:
            bolder = (cv2.erode if boldness > 0 else cv2.dilate)(tone, np.ones((2, 2), np.uint8))
            tone = np.minimum(cv2.addWeighted(tone, 1 - abs(boldness), bolder, abs(boldness), 0), opacity)
        lines = (opacity - tone if drawn_white else tone) * detail
        if drawn_white and not is_white:
            lines = lines * grown(opacity, -2.5)
        fill, line = (white_fill, white_line) if is_white else (black_fill, black_detail)
        if design != "own":
            # The fill of a coloured set is not pure, and would make the other side's colour ambiguous.
            lines = clipped(lines * 1.8 - 0.8)
        tone = clipped((opacity - lines) * (fill + shading) + lines * line)
        for width, shade in ((outline, edge), (halo, 1)):
            if width:
                wider = np.maximum(grown(opacity, width), opacity)
                tone, opacity = tone + (wider - opacity) * shade, wider
        if shadow:
            opacity = opacity + (1 - opacity) * np.roll(cv2.blur(opacity, (5, 5)), shadow_offset, (0, 1)) * shadow
        sprites.append((tone, opacity))
    return sprites
