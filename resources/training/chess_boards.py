"""Draws parts of chess boards as screens and books show them."""

import random
from random import randint, random as chance, uniform

import cv2
import numpy as np

from chess_pieces import clipped, invent_set, waves
from chess_sets import SPRITE_SIDE, Material, Pixels

SQUARE = 48
SQUARES = 6
MARGIN = 40
SIDE = SQUARES * SQUARE + 2 * MARGIN
BOARD = np.s_[MARGIN:-MARGIN, MARGIN:-MARGIN]
EMPTY, NO_SQUARE = 12, 13
NO_RANK = 8

X, Y = np.meshgrid(*[np.arange(SQUARES * SQUARE, dtype=np.float32)] * 2)
CHECKS = (X // SQUARE + Y // SQUARE) % 2
NOISE = np.random.default_rng(0).standard_normal((1024, 1024), np.float32)


def noise(side: int) -> Pixels:
    x, y = randint(0, 1024 - side), randint(0, 1024 - side)
    return NOISE[y:y + side, x:x + side]


def lay(canvas: Pixels, left: float, top: float, tone: Pixels, opacity: Pixels) -> None:
    """`tone` is already multiplied by the opacity."""
    x, y = (int(min(max(start, 0), SIDE - size)) for start, size in zip((left, top), opacity.shape[::-1]))
    part = canvas[y:y + opacity.shape[0], x:x + opacity.shape[1]]
    part *= 1 - opacity
    part += tone


def hatching() -> Pixels:
    """The ink of the dark squares in print: strokes, crossed strokes, dots, grain or a tint."""
    kind = chance()
    if kind < 0.15:
        return np.full_like(X, uniform(0.12, 0.55))
    if kind < 0.25:
        return clipped(cv2.blur(noise(len(X)), (2, 2)) * uniform(0.3, 2) + uniform(0.1, 0.55))
    angle = random.choices([np.pi / 4, -np.pi / 4, 0, np.pi / 2, uniform(0, 3)], [8, 2, 1, 1, 1])[0]
    rate = 2 * np.pi / uniform(2.4, 7.5)
    a, b = float(np.cos(angle) * rate), float(np.sin(angle) * rate)
    x, y = (X % SQUARE, Y % SQUARE) if chance() < 0.5 else (X, Y)
    wave = np.sin(x * a + y * b + uniform(0, 6))
    if kind < 0.4:
        wave = random.choice([np.minimum, np.maximum])(wave, np.sin(x * b - y * a) - 0.3)
    if chance() < 0.5:
        wave += cv2.blur(noise(len(X)), (2, 2)) * uniform(0, 0.9)
    return clipped((wave - uniform(-0.3, 0.8)) * uniform(1, 2.5) + 0.5) * min(1, uniform(0.45, 1.5))


def draw_squares(material: Material, is_print: bool) -> Pixels:
    dark = CHECKS if chance() < 0.5 else 1 - CHECKS
    canvas = np.full((SIDE, SIDE), 1 if is_print else random.choice([1, chance(), uniform(0.1, 0.25)]), np.float32)
    if is_print:
        canvas[BOARD] = 1 - dark * hatching()
    else:
        light = uniform(0.72, 1) if chance() < 0.8 else uniform(0.3, 0.75)
        canvas[BOARD] = light - dark * light * uniform(0.1, 0.5 if chance() < 0.85 else 0.85)
        for shade in (dark, 1 - dark) if chance() < 0.4 else ():
            size = randint(SQUARE, 200)
            texture = np.tile(cv2.resize(np.rot90(random.choice(material.textures), randint(0, 1)), (size, size)),
                              (len(X) // size + 1,) * 2)
            canvas[BOARD] += shade * texture[:len(X), :len(X)] * uniform(0.01, 0.07)
    if chance() < 0.2:
        tone, width = uniform(0, 0.5 if is_print else 1), randint(1, 2)
        for at in range(MARGIN - 1, SIDE - MARGIN, SQUARE):
            canvas[at:at + width, MARGIN:-MARGIN] = canvas[MARGIN:-MARGIN, at:at + width] = tone
    gap = randint(0, 3)
    for _ in range(randint(0, 2)):
        cv2.rectangle(canvas, (MARGIN - gap,) * 2, (SIDE - MARGIN + gap - 1,) * 2, chance() * (not is_print),
                      randint(1, 4))
        gap += randint(3, 8)
    return canvas


def draw_labels(canvas: Pixels, material: Material, share: float) -> Pixels:
    """Writes coordinates inside or outside the squares. Returns the ranks at the left and right end of each row."""
    ranks = np.full((2, SQUARES), NO_RANK)
    glyphs = random.choice(material.glyphs)
    is_inside = chance() < 0.55
    height = round(SQUARE * (uniform(0.2, 0.38) if is_inside else uniform(0.24, 0.7)))
    width, gap, inset = uniform(0.85, 1.15), uniform(1, 17), uniform(0, 4)
    along = random.choice([inset, inset, inset, (SQUARE - height) / 2, SQUARE - height - inset])
    contrast = uniform(0.2, 1)

    def sized(character: str) -> Pixels:
        ink = glyphs[character]
        return cv2.resize(ink, (round(ink.shape[1] * width * height / len(ink)), height), interpolation=cv2.INTER_AREA)

    def write(ink: Pixels, x: float, y: float) -> None:
        ground = float(canvas[min(int(y) + height // 2, SIDE - 1), min(max(int(x) + 3, 0), SIDE - 1)])
        is_dark = ground > 0.75 or (ground > 0.35 and chance() < 0.4)
        lay(canvas, x, y, ink * min(max(ground + (-contrast if is_dark else contrast), 0), 1), ink)

    for end in (end for end in range(2) if chance() < share):
        for row in range(SQUARES):
            ranks[end, row] = randint(0, 7)
            ink = sized(str(ranks[end, row] + 1))
            beyond = -inset - ink.shape[1] if is_inside else gap
            write(ink, SIDE - MARGIN + beyond if end else MARGIN - beyond - ink.shape[1],
                  MARGIN + row * SQUARE + (along if is_inside else (SQUARE - height) / 2 + inset))
    if chance() < share:
        is_right, letters = chance() < 0.5, random.choice(["abcdefgh", "abcdefgh", "ABCDEFGH"])
        for column in range(SQUARES):
            ink = sized(random.choice(letters))
            x = SQUARE - ink.shape[1] - inset if is_right else inset
            write(ink, MARGIN + column * SQUARE + (x if is_inside else SQUARE / 3),
                  SIDE - MARGIN + (-height - inset if is_inside else gap))
    return ranks


def any_middle() -> Pixels:
    return MARGIN + SQUARE // 2 + SQUARE * np.random.randint(0, SQUARES, 2)


def tint(canvas: Pixels, mask: Pixels, tone: float, opacity: float) -> None:
    left, top, width, height = cv2.boundingRect(mask)
    cover = mask[top:top + height, left:left + width] * np.float32(opacity / 255)
    lay(canvas, left, top, cover * tone, cover)


def draw_highlight(canvas: Pixels, is_over: bool) -> None:
    """With `is_over`, only kinds of highlight that leave the piece visible."""
    mask = np.zeros((SIDE, SIDE), np.uint8)
    middle, half = any_middle(), SQUARE // 2
    kind = random.choice(["ring", "box", "badge"] if is_over else ["fill"] * 4 + ["dot", "ring", "box", "glow", "x"])
    if kind in ("fill", "box"):
        half -= randint(0, 3) * (kind == "box")
        cv2.rectangle(mask, middle - half, middle + half - 1, 255, -1 if kind == "fill" else randint(1, 4))
        if kind == "box" and chance() < 0.3:
            mask[BOARD] *= (X + Y) % 16 < 9
    elif kind == "ring":
        cv2.circle(mask, middle, half - randint(1, 4), 255, randint(2, 4), cv2.LINE_AA)
    elif kind == "badge":
        cv2.circle(mask, middle + np.array([1, -1]) * randint(16, 23), randint(6, 11), 255, -1, cv2.LINE_AA)
    elif kind == "x":
        cv2.drawMarker(mask, middle, 255, random.choice([cv2.MARKER_TILTED_CROSS, cv2.MARKER_CROSS, cv2.MARKER_STAR]),
                       randint(10, 32), randint(1, 4), cv2.LINE_AA)
    else:
        cv2.circle(mask, middle, randint(4, 11) if kind == "dot" else 19, 255, -1, cv2.LINE_AA)
        mask = cv2.blur(mask, (13, 13)) if kind == "glow" else mask
    tint(canvas, mask, uniform(0.3, 0.95) if kind in ("fill", "glow") else chance(), uniform(0.3, 1))


def draw_arrow(canvas: Pixels, is_print: bool) -> None:
    start, end = any_middle(), any_middle()
    length = np.linalg.norm(end - start)
    if length == 0:
        return
    along = (end - start) / length
    across = along[::-1] * (1, -1)
    width = uniform(0.6, 2.5) if is_print else uniform(1.5, 6)
    head = width * uniform(1.8, 2.8) + 2
    tail, tip = start + along * uniform(0, 18), end - along * uniform(-4, 12)
    neck = tip - along * head * uniform(1.3, 2)
    outline = [tail + across * width, neck + across * width, neck + across * head, tip,
               neck - across * head, neck - across * width, tail - across * width]
    mask = cv2.fillPoly(np.zeros((SIDE, SIDE), np.uint8), [np.int32(outline)], 255, cv2.LINE_AA)
    if is_print and chance() < 0.4:
        mask[BOARD] *= (X * along[0] + Y * along[1]) % 9 < 5
    tint(canvas, mask, uniform(0, 0.3) if is_print else uniform(0.15, 0.8), 1 if is_print else uniform(0.35, 0.9))


def draw_pointer(canvas: Pixels) -> None:
    shape = np.array([(0, 0), (11, 11), (6, 11), (9, 17), (6, 18), (4, 12), (0, 15)]) * uniform(0.6, 1.3)
    outline, tone = [np.int32(shape + np.random.randint(MARGIN, SIDE - MARGIN, 2))], randint(0, 1)
    cv2.polylines(cv2.fillPoly(canvas, outline, tone), outline, True, 1 - tone)


def draw_board(material: Material, is_print: bool, label_share: float) -> tuple[Pixels, Pixels, Pixels]:
    """Returns the picture, what stands on each square, and the ranks written beside each row."""
    canvas = draw_squares(material, is_print)
    for _ in range(0 if is_print and chance() < 0.85 else randint(0, 5)):
        draw_highlight(canvas, False)
    ranks = draw_labels(canvas, material, label_share)
    weights = [each.weight * (each.suits_print or not is_print) for each in material.sets]
    sprites = invent_set(random.choices(material.sets, weights)[0], is_print)
    pieces = np.random.randint(0, 12, (SQUARES, SQUARES))
    pieces[np.random.rand(SQUARES, SQUARES) < random.choice([0.05, 0.1, 0.25, 0.6])] = EMPTY
    start, drop, wobble = MARGIN + (SQUARE - SPRITE_SIDE) / 2 + 0.5, uniform(-2, 3), uniform(0, 2.5)
    for (row, column), piece in np.ndenumerate(pieces):
        if piece != EMPTY:
            lay(canvas, start + column * SQUARE + uniform(-wobble, wobble),
                start + row * SQUARE + drop + uniform(-wobble, wobble), *sprites[piece])
    if chance() < (0.12 if is_print else 0.45):
        for _ in range(randint(1, 3)):
            draw_arrow(canvas, is_print)
        draw_highlight(canvas, True)
        draw_pointer(canvas)
    return canvas, pieces, ranks


def draw_clutter(material: Material) -> Pixels:
    """A negative example: blots, lines, text and discs, perhaps over a checkerboard."""
    canvas = draw_squares(material, chance() < 0.3)
    cover = clipped(waves(SIDE, 5) * 3 + 9 * (chance() < 0.7) + 4)
    ground = chance() + waves(SIDE, randint(2, 70)) * uniform(0.03, 0.25) * (chance() < 0.6)
    canvas += cover * (ground - canvas)
    kind, glyphs, size = chance(), random.choice(material.glyphs), uniform(0.2, 0.9)
    tone = float(canvas.mean() < 0.5)
    for _ in range(170):
        place = np.random.randint(0, SIDE, 2)
        if kind < 0.4:
            ink = cv2.resize(random.choice(list(glyphs.values())), None, fx=size, fy=size)
            lay(canvas, place[0], place[1], ink * tone, ink)
        elif kind < 0.6:
            cv2.circle(canvas, any_middle() if kind < 0.5 else place, randint(19, 24), randint(0, 1), -1)
        elif kind < 0.9:
            cv2.rectangle(canvas, place, place + np.random.randint(-70, 70, 2), chance(), random.choice([-1, 1, 2]))
    return canvas
