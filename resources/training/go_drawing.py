"""Draws Go boards in random styles of programs and books, and negative examples that resemble them."""

import colorsys
import random
from functools import cache
from random import uniform
from string import ascii_letters, ascii_uppercase, digits

import cv2
import numpy as np
from PIL import Image, ImageDraw

from go_glyphs import Lettering, mark_mask
from go_scene import BLACK, EMPTY, MARKS, WHITE, Colour, Pixels, Plane, Point, Scene, any_colour, chance, grey
from go_scene import random_points

MARGIN = 2


def hsv(hue: float, saturation: float, value: float) -> Colour:
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, value))
    return red, green, blue


@cache
def white_noise() -> Plane:
    return np.random.default_rng(0).standard_normal((1024, 1024)).astype(np.float32)


def noise(width: int, height: int, across: float = 1, down: float = 1) -> Plane:
    """Smooth noise whose features are `across` by `down` pixels."""
    columns, rows = min(1000, int(width / across) + 2), min(1000, int(height / down) + 2)
    x, y = random.randrange(1024 - columns), random.randrange(1024 - rows)
    return cv2.resize(white_noise()[y:y + rows, x:x + columns], (width, height))


def textured(colour: Colour, grain: Plane) -> Pixels:
    return cv2.merge([cv2.convertScaleAbs(grain, alpha=level, beta=level) for level in colour])


def stamp(image: Image.Image, mask: Pixels, x: float, y: float, colour: Colour) -> None:
    image.paste(colour, (round(x - mask.shape[1] / 2), round(y - mask.shape[0] / 2)), Image.fromarray(mask))


def disc(cell: int, radius: float, softness: float = 1, opacity: float = 1) -> Pixels:
    axis = np.arange(2 * cell, dtype=np.float32) - cell + 0.5
    return (np.clip((radius * cell - np.hypot(axis, axis[:, None])) / softness + 0.5, 0, 1) * 255 * opacity).astype("B")


class Style:
    def __init__(self, cell: int) -> None:
        self.cell = cell
        self.is_print = chance(0.4)
        self.is_dark = not self.is_print and chance(0.1)
        self.smooth = cell > 30 or chance(0.7)
        self.is_shaded = chance(0.08 if self.is_print else 0.7)
        self.ink = grey(0, random.choice([10, 70]))
        if self.is_print:
            self.ground = grey(255, 255) if chance(0.6) else hsv(uniform(0, 0.2), uniform(0, 0.15), uniform(0.8, 1))
        elif self.is_dark:
            self.ground = hsv(random.random(), uniform(0, 0.6), uniform(0.17, 0.45))
        elif chance(0.8):
            self.ground = hsv(uniform(0.06, 0.14), uniform(0.22, 0.8), uniform(0.6, 1))
        else:
            self.ground = hsv(random.random(), uniform(0, 0.6) * random.random(), uniform(0.5, 0.97))
        strength = 1 if chance(0.5) else uniform(0.28, 1)
        full = grey(170, 255) if self.is_dark else self.ink
        red, green, blue = (round(a * strength + b * (1 - strength)) for a, b in zip(full, self.ground))
        self.line = red, green, blue
        self.line_width = max(1, round(cell * uniform(0.01, random.choice([0.045, 0.09]))))
        self.edge_width = self.line_width if chance(0.5) else self.line_width + random.randint(1, max(1, cell // 11))
        self.radius = uniform(0.46, 0.51) if chance(0.8) else uniform(0.4, 0.47)
        self.squash = 1 if chance(0.8) else uniform(0.93, 1.07)
        self.lettering = Lettering(cell, self.smooth)
        self.marks: dict[str, Pixels] = {}
        self.stones = {BLACK: self._stone(True), WHITE: self._stone(False)}
        self.accent = hsv(random.choice([0, 0, 0.6, random.random()]), uniform(0.7, 1), uniform(0.7, 1))
        self.accent_share = 0 if chance(0.75) else random.choice([0.2, 1])
        self.clearing = disc(cell, uniform(0.28, 0.5), random.choice([1, 1, cell / 6]), min(1, uniform(0.6, 2.5)))
        if chance(0.4):
            self.clearing = np.full((round(cell * uniform(0.6, 1)), round(cell * uniform(0.5, 1))), 255, np.uint8)

    def mark(self, name: str) -> Pixels:
        if name not in self.marks:
            self.marks[name] = mark_mask(name, self.cell)
        return self.marks[name]

    def _stone(self, is_black: bool) -> Image.Image:
        side = self.cell + 4
        axis = (np.arange(side, dtype=np.float32) - side / 2 + 0.5) / (self.radius * self.cell)
        x, y = axis[None, :] * max(1, self.squash), axis[:, None] / min(1, self.squash)
        distance = np.hypot(x, y)
        inside = (1 - distance) * self.radius * self.cell
        level = np.full((side, side), self.ink[0] if is_black else 255, np.float32)
        if self.is_shaded:
            light = np.hypot(x - uniform(-0.5, 0.4), y + uniform(0.1, 0.55))
            if is_black:
                level = uniform(0, 45) + uniform(15, 190) * np.exp(-((light / uniform(0.2, 0.8)) ** uniform(1, 2)))
            else:
                level = uniform(215, 265) - uniform(10, 100) * (light / 1.4) ** uniform(1, 2.5)
                if chance(0.3):
                    level += uniform(3, 14) * np.sin(uniform(6, 22) * (x * uniform(-1, 1) + y + 0.2 * x * x))
        elif is_black and self.is_print and chance(0.3):
            level += np.maximum(0, noise(side, side, 1.5, 1.5)) * uniform(10, 70)
        elif not is_black:
            level[:] = max(self.ground) if self.is_print else min(255, uniform(215, 290))
        is_pale = min(self.ground) > 185
        if (self.is_dark and chance(0.5)) if is_black else (is_pale or chance(0.2 if self.is_shaded else 0.8)):
            rim = np.clip(max(0.7, self.cell * uniform(0.01, 0.075)) - inside + 0.5, 0, 1)
            shade = uniform(110, 230) if is_black else random.choice([self.ink[0], self.ink[0], uniform(0, 150)])
            level += (shade - level) * (rim if self.smooth else rim > 0.3)
            if not is_black and chance(0.12):
                level[np.hypot(x + 0.07, y + 0.07) > 0.98] = shade
        if is_black and not self.is_shaded and chance(0.12):
            level[(abs(distance - 0.68) < 0.07) & (x * random.choice([-1, 1]) > 0.2) & (y < -0.2)] = uniform(120, 255)
        tint = [part / max(self.ground) for part in self.ground] if self.is_print else 1 + np.random.randn(3) * 0.03
        if is_black and chance(0.15):
            level += uniform(10, 40)
        cover = np.clip(inside + 0.5, 0, 1) if self.smooth else inside > 0
        return Image.fromarray(np.dstack([*(level * part for part in tint), cover * 255.0]).clip(0, 255).astype("B"))


def scribble(image: Image.Image, cell: int, count: int, colour: Colour | None) -> None:
    """Text, and without a colour also the boxes and buttons of a window."""
    draw = ImageDraw.Draw(image)
    lettering = Lettering(cell, True)
    lettering.size, lettering.widest = cell * uniform(0.3, 1.3), 1e4
    for _ in range(count):
        x, y = random.randrange(image.width), random.randrange(image.height)
        if colour is None and chance(0.5):
            left, top, right, bottom = (round(uniform(0.4, most) * cell) for most in (3, 2, 3, 1))
            fill = random.choice([any_colour(), grey(0, 255)])
            draw.rounded_rectangle((x - left, y - top, x + right, y + bottom), random.randrange(cell // 4), fill,
                                   grey(0, 255))
        else:
            text = "".join(random.choices(ascii_letters + digits + " " * 10, k=random.randint(3, 14)))
            stamp(image, lettering.mask(f"{text}."), x, y, colour or grey(0, 255))


def draw_ground(style: Style, scene: Scene, stub: float) -> Image.Image:
    """The board without its lines, its coordinates and its surroundings."""
    cell = style.cell
    width, height = (scene.columns - 1 + 2 * MARGIN) * cell, (scene.rows - 1 + 2 * MARGIN) * cell
    board = Image.new("RGB", (width, height), style.ground)
    if not style.is_print and chance(0.6):
        grain = noise(width, height, uniform(1, 5), uniform(15, 200)) * uniform(0.005, 0.065)
        board = Image.fromarray(textured(style.ground, grain + noise(width, height, 40, 150) * uniform(0, 0.04)))
    elif not style.is_print and chance(0.2):
        grain = noise(width, height, uniform(1, 12), uniform(1, 12)) * uniform(0.02, 0.09)
        board = Image.fromarray(textured(style.ground, grain))
    has_coordinates = chance(0.5)
    away = uniform(0.55, 1.15)
    margins = [uniform(0.1, 1.3) if edge else stub + random.choice([0, uniform(0, 0.5)]) for edge in scene.edges]
    if has_coordinates:
        lettering = Lettering(cell, style.smooth)
        lettering.size = cell * uniform(0.28, 0.68)
        for side in (side for side in range(4) if chance(0.85 if scene.edges[side] else 0.25)):
            gap = away if scene.edges[side] else max(away, stub + 0.3)
            margins[side] = gap + uniform(0.25, 0.7)
            last = scene.columns - 1 if side % 2 else scene.rows - 1
            across = (MARGIN + (-gap if side in (0, 3) else last + gap)) * cell
            for index in range(scene.rows if side % 2 else scene.columns):
                text = str(random.randint(1, 19)) if side % 2 else random.choice(ascii_uppercase)
                along = (MARGIN + index) * cell
                stamp(board, lettering.mask(text), *((across, along) if side % 2 else (along, across)), style.line)
    is_page = style.is_print and chance(0.8)
    around = Image.new("RGB", board.size, style.ground if is_page else random.choice([any_colour(), grey(0, 255)]))
    scribble(around, cell, random.choice([0, 6, 12]), style.ink if is_page else None)
    top, right, bottom, left = (round((MARGIN - margin) * cell) for margin in margins)
    box = left, top, width - right, height - bottom
    around.paste(board.crop(box), box)
    if chance(0.15):
        ImageDraw.Draw(around).rectangle(box, outline=style.line, width=random.randint(1, 3))
    return around


def draw_lines(image: Image.Image, style: Style, scene: Scene, stub: float) -> None:
    cell = style.cell
    top, right, bottom, left = (style.edge_width // 2 if edge else round(stub * cell) for edge in scene.edges)
    first = MARGIN * cell
    for side, count in ((3, scene.columns), (0, scene.rows)):
        for index in range(count):
            is_edge = (index == 0 and scene.edges[side]) or (index == count - 1 and scene.edges[(side + 2) % 4])
            width = style.edge_width if is_edge else style.line_width
            at = first + index * cell - width // 2
            if side == 3:
                image.paste(style.line, (at, first - top, at + width, image.height - first + bottom))
            else:
                image.paste(style.line, (first - left, at, image.width - first + right, at + width))


def draw_highlights(image: Image.Image, scene: Scene) -> None:
    """Tinted cells, as for territory or a selection, and strokes of a pen."""
    cell, draw = scene.cell, ImageDraw.Draw(image, "RGBA")
    colour, share = random.choice([any_colour(), grey(0, 0), grey(255, 255)]), uniform(0.1, 0.7)
    opacity, has_strokes = random.randint(20, 85), chance(0.35)
    for column, row in scene.points:
        x, y = scene.origin[0] + column * cell, scene.origin[1] + row * cell
        if has_strokes and chance(0.08):
            end = x + uniform(-3, 3) * cell, y + uniform(-3, 3) * cell
            draw.line((x + 0.3 * cell, y + 0.3 * cell, *end), (*colour, 200), max(1, round(cell * uniform(0.03, 0.1))))
        elif not has_strokes and chance(share):
            draw.rectangle((x - cell / 2, y - cell / 2, x + cell / 2 - 1, y + cell / 2 - 1), (*colour, opacity))


def draw_hint(image: Image.Image, style: Style, x: float, y: float) -> None:
    """An engine's candidate move."""
    cell = style.cell
    hue = random.choice([uniform(0, 0.6), uniform(0.2, 0.6), random.random()])
    colour = hsv(hue, uniform(0.45, 1), uniform(0.65, 1))
    if chance(0.3):
        stamp(image, disc(cell, 0.49, 1, uniform(0.2, 0.8)), x, y, random.choice([style.ink, any_colour()]))
    radius, softness = random.choice([(uniform(0.4, 0.52), 1), (uniform(0.4, 0.52), 1), (uniform(0.35, 0.7), cell / 2)])
    stamp(image, disc(cell, radius, softness, min(1, uniform(0.3, 1.2))), x, y, colour)
    if chance(0.8):
        lettering = Lettering(cell, True)
        lettering.size, lettering.font = cell * uniform(0.26, 0.4), style.lettering.font
        ink = grey(0, 40) if chance(0.7) else grey(230, 255)
        for down in random.choice([[0.0], [-0.16, 0.17], [-0.16, 0.17], [-0.26, 0, 0.26]]):
            text = f"{uniform(-9, 99):.1f}" if down <= 0 else f"{random.randint(1, 99)}{random.choice('k05')}"
            stamp(image, lettering.mask(text), x, y + down * cell, ink)


def draw_content(image: Image.Image, style: Style, point: Point, x: float, y: float, decoy_share: float) -> None:
    ink = grey(225, 255) if point.kind == BLACK or (point.kind == EMPTY and style.is_dark) else style.ink
    if chance(style.accent_share) and (point.kind != BLACK or style.accent[0] + style.accent[1] > 200):
        ink = style.accent
    if point.symbol in MARKS:
        stamp(image, style.mark(point.symbol), x, y, ink)
    elif point.symbol:
        mask = style.lettering.mask(str(point.number or point.symbol))
        stamp(image, mask, x + uniform(-0.02, 0.02) * style.cell, y + uniform(-0.04, 0.04) * style.cell, ink)
    elif chance(decoy_share):
        point.decoy, point.star = True, False
        if point.kind != EMPTY and chance(0.12):
            ring = disc(style.cell, style.radius + 0.05) - disc(style.cell, style.radius - uniform(0, 0.06))
            stamp(image, ring, x, y, style.accent)
        elif point.kind != EMPTY and chance(0.25):
            stamp(image, disc(style.cell, uniform(0.15, 0.28)), x, y, hsv(uniform(0, 0.9), 0.85, uniform(0.6, 1)))
        elif point.kind != EMPTY:
            stamp(image, style.mark(random.choice(["dot", "dot", "tile", "wedge"])), x, y,
                  random.choice([ink, style.accent]))
        elif chance(0.65):
            draw_hint(image, style, x, y)
        elif chance(0.5):
            stamp(image, style.mark("tile"), x, y, random.choice([grey(0, 30), grey(230, 255), style.accent]))
        else:
            stamp(image, style.mark("dot"), x, y, random.choice([grey(230, 255), style.accent]))


def draw_board(symbol_share: float) -> Scene:
    cell = random.randint(16, 27) if chance(0.3) else random.randint(28, 44)
    style = Style(cell)
    columns, rows = random.randint(4, 7), random.randint(4, 7)
    origin = MARGIN * cell + style.line_width % 2 / 2
    scene = Scene(np.zeros(0, np.uint8), (origin, origin), cell, columns, rows, [chance(0.6) for _ in range(4)],
                  random_points(columns, rows, symbol_share), style.is_print)
    stub = random.choice([0.5, uniform(0.15, 0.6), uniform(0.3, 0.95)])
    image = draw_ground(style, scene, stub)
    bare = image.copy()
    draw_lines(image, style, scene, stub)
    star = disc(cell, style.line_width / cell / 2 + uniform(0.05, 0.12))
    if chance(0.1):
        star = np.full((style.line_width + 2 * round(cell * uniform(0.05, 0.1)),) * 2, 255, np.uint8)
    if style.is_print and chance(0.2):
        # Lines set from type, or too thin for the scanner, have gaps.
        gaps = noise(image.width, image.height, 2, 2) > uniform(0.7, 1.6)
        image.paste(bare, mask=Image.fromarray(gaps))
    shadow = disc(cell, style.radius, uniform(0.05, 0.3) * cell, uniform(0.15, 0.7))
    throw = uniform(0.02, 0.11) * cell if style.is_shaded and chance(0.7) else 0
    halo = disc(cell, style.radius + uniform(0.03, 0.09)) if style.is_print and chance(0.15) else None
    scatter = uniform(0, 0.06) * cell if chance(0.15) else 0
    clears_marks, clears_text = chance(0.25), chance(0.88)
    places = {place: (origin + place[0] * cell, origin + place[1] * cell) for place in scene.points}
    for place, point in scene.points.items():
        x, y = places[place]
        if point.kind != EMPTY and throw:
            stamp(image, shadow, x + throw, y + throw, (0, 0, 0))
        elif point.kind != EMPTY and halo is not None:
            stamp(image, halo, x, y, style.ground)
        elif point.kind == EMPTY and point.symbol and (clears_marks if point.symbol in MARKS else clears_text):
            height, width = style.clearing.shape
            box = round(x - width / 2), round(y - height / 2)
            image.paste(bare.crop((*box, box[0] + width, box[1] + height)), box, Image.fromarray(style.clearing))
        elif point.kind == EMPTY and not point.symbol and chance(0.1):
            point.star = True
            stamp(image, star, x, y, style.line)
    decoy_share = 0 if style.is_print else random.choice([0, 0.05, 0.3])
    for place, point in scene.points.items():
        x, y = (at + uniform(-1, 1) * scatter + uniform(-0.1, 0.1) for at in places[place])
        if point.kind != EMPTY:
            stone = style.stones[point.kind]
            image.paste(stone, (round(x - stone.width / 2), round(y - stone.height / 2)), stone)
        draw_content(image, style, point, x, y, decoy_share)
    if chance(0.1):
        draw_highlights(image, scene)
    scene.pixels = np.asarray(image)
    return scene


def draw_other() -> Scene:
    """A negative example: a table, a checkerboard, discs between lines, a window or a blur."""
    cell, count = random.randint(16, 36), 6
    side = (count - 1 + 2 * MARGIN) * cell
    style = Style(cell)
    image = Image.new("RGB", (side, side), style.ground)
    sort = random.choice(["table", "chequers", "discs", "window", "text", "blur"])
    if sort == "blur":
        grain = uniform(1, cell)
        planes = [noise(side, side, grain, grain) for _ in range(3)]
        image = Image.fromarray(cv2.convertScaleAbs(cv2.merge(planes if chance(0.5) else planes[:1] * 3),
                                                    alpha=uniform(5, 90), beta=uniform(40, 200)))
    elif sort == "window":
        scribble(image, cell, 40, None)
    else:
        shade = random.choice([any_colour(), grey(0, 220)])
        style.lettering.size *= 1.5 if sort == "text" else 1
        for column, row in np.ndindex(side // cell, side // cell):
            x, y = column * cell, row * cell
            if sort == "chequers" and (column + row) % 2:
                image.paste(shade, (x, y, x + cell, y + cell))
            if sort in ("table", "discs"):
                ImageDraw.Draw(image).rectangle((x, y, x + cell, y + cell), outline=style.line)
            if sort == "discs" or (sort == "chequers" and chance(0.1)):
                stone = style.stones[random.choice([BLACK, WHITE])].resize((cell - 2, cell - 2))
                image.paste(stone, (x + 1, y + 1), stone)
            elif chance(0.85):
                text = "".join(random.choices(random.choice([digits, ascii_letters]), k=random.randint(1, 2)))
                stamp(image, style.lettering.mask(text), x + cell / 2, y + cell / 2, style.ink)
    origin = (MARGIN + (0 if sort in ("table", "discs") else random.choice([0, 0.5]))) * cell
    return Scene(np.asarray(image), (origin, origin), cell, count, count, [False] * 4, {}, style.is_print)
