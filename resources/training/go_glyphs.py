"""Masks of text and marks, from 0 to 255."""

import random
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from go_scene import Pixels, chance

FONT_PATTERNS = [
    "fonts/truetype/dejavu/DejaVuS*.ttf",
    "fonts/truetype/liberation*/Liberation*.ttf",
    "fonts/truetype/open-sans/*.ttf",
    "fonts/truetype/crosextra/Carlito*.ttf",
    "fonts/truetype/freefont/FreeS*.ttf",
    "fonts/truetype/roboto/unhinted/**/Roboto*.ttf",
    "fonts/opentype/urw-base35/[CNPU]*.otf",
    "texmf/fonts/opentype/public/lm/lm[rs][oa][mn][as]*10-[br]*[dr].otf",
]
EM = 64


@cache
def fonts(slanted: bool) -> list[Path]:
    paths = sorted(path for pattern in FONT_PATTERNS for path in Path("/usr/share").glob(pattern))
    paths = [path for path in paths if not any(word in path.name for word in ("Thin", "ExtraLight", "caps"))]
    return [path for path in paths if any(word in path.name for word in ("Ita", "Obl", "slant")) == slanted]


@cache
def glyph(path: Path, size: int, character: str, smooth: bool) -> Pixels:
    """The middle of a digit is at half its height."""
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    left, _, right, _ = font.getbbox(character)
    image = Image.new("L", (max(1, int(right - left)), 2 * round(size * 0.7)))
    draw = ImageDraw.Draw(image)
    draw.fontmode = "L" if smooth else "1"
    draw.text((-left, (image.height - font.getbbox("1", anchor="ls")[1]) // 2), character, 255, font, "ls")
    return np.asarray(image)


class Lettering:
    """A random text style for numbers and letters in cells of one size."""

    def __init__(self, cell: int, smooth: bool) -> None:
        self.font = random.choice(fonts(chance(0.06)))
        self.cell = cell
        self.smooth = smooth
        self.hinted = cell < 28 and (not smooth or chance(0.4))
        self.size = cell * random.uniform(0.45, 0.85)
        self.widest = cell * random.uniform(0.66, 0.93)
        self.squeezes = chance(0.4)
        self.tracking = random.choice([0, 0, 1, 2])
        self.centres_ink = chance(0.3)

    def mask(self, text: str) -> Pixels:
        mask = self._set(text, EM, self.tracking)
        scale = self.size / EM
        across = min(scale, self.widest / mask.shape[1])
        down = min(scale, across * 1.5) if self.squeezes else across
        if self.hinted and across * EM >= 9:
            return self._set(text, round(across * EM), 0)
        if self.centres_ink and len(text) == 1:
            mask = mask[mask.any(1)]
        size = max(1, round(mask.shape[1] * across)), max(1, round(mask.shape[0] * down))
        return cv2.resize(mask, size, interpolation=cv2.INTER_AREA)

    def _set(self, text: str, size: int, trim: int) -> Pixels:
        glyphs = [glyph(self.font, size, character, self.smooth or size == EM) for character in text]
        return np.hstack([mask[:, trim:mask.shape[1] - trim] for mask in glyphs])


def mark_mask(mark: str, cell: int) -> Pixels:
    """Also draws a "dot", "tile" or "wedge", which programs put on the last move and on territory."""
    fine = cell * 4
    mask = np.zeros((fine, fine), np.uint8)
    width = max(3, round(fine * random.uniform(0.03, 0.1)))
    is_filled = chance(0.25)

    def polygon(corners: list[tuple[float, float]], radius: float, filled: bool) -> None:
        places = np.rint((np.array(corners) * radius + 0.5) * fine - 0.5).astype(np.int32)
        if filled:
            cv2.fillPoly(mask, [places], 255)
        else:
            cv2.polylines(mask, [places], True, 255, width)

    square = [(-1.0, -1.0), (1, -1), (1, 1), (-1, 1)]
    if mark == "triangle":
        polygon([(0, -1), (0.87, 0.5), (-0.87, 0.5)], random.uniform(0.26, 0.48), is_filled)
    elif mark == "square":
        polygon(square, random.uniform(0.2, 0.33), is_filled)
    elif mark == "cross":
        radius = random.uniform(0.17, 0.32)
        polygon(square[::2], radius, False)
        polygon(square[1::2], radius, False)
    elif mark == "circle":
        cv2.circle(mask, (fine // 2, fine // 2), round(fine * random.uniform(0.19, 0.33)), 255, width)
    elif mark == "dot":
        cv2.circle(mask, (fine // 2, fine // 2), round(fine * random.uniform(0.08, 0.23)), 255, -1)
    elif mark == "tile":
        polygon(square, random.uniform(0.08, 0.16), True)
    else:
        polygon([(0, 0), (1, 0), (0, 1)], random.uniform(0.35, 0.5), True)
    return cv2.resize(mask, (cell, cell), interpolation=cv2.INTER_AREA)
