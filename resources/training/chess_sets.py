"""Fetches the piece sets and fonts that the chess networks learn from, and brings them into one form."""

import io
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

# They are unpacked, not installed. The Metafont pieces need texlive-games and poppler-utils to be installed.
PACKAGES = ["pychess", "eboard", "scid-data", "knights", "xboard", "fonts-dejavu-core",
            "fonts-freefont-ttf", "fonts-liberation2", "fonts-noto-core", "fonts-symbola"]

LETTERS = "kqrbnp"
NAMES = ["King", "Queen", "Rook", "Bishop", "Knight", "Pawn"]
SPRITE_SIDE = 64

Pixels = Any
"""A numpy array. Unless it is said otherwise, of grey tones from 0 for black to 1 for white."""


@dataclass
class PieceSet:
    name: str
    sprites: list[Pixels]
    """White's pieces and then Black's, each as premultiplied grey and alpha."""
    weight: float
    """Its sampling weight. Ornamental sets are rare in real pictures."""

    @cached_property
    def suits_print(self) -> bool:
        """Whether its white king is white with a dark outline, and its black king is solid black."""
        white, black = (sprite[sprite[..., 1] > 0.9, 0] for sprite in self.sprites[::6])
        return bool(np.quantile(white, 0.1) < 0.3 and np.quantile(white, 0.8) > 0.85 and np.quantile(black, 0.4) < 0.12)


def unpack(cache: Path) -> Path:
    """Returns the packages' common `share` folder."""
    root = cache / "chess"
    root.mkdir(parents=True, exist_ok=True)
    for package in PACKAGES:
        if not (root / "usr/share/doc" / package).exists():
            subprocess.run(["apt-get", "-qq", "download", package], cwd=root, check=True)
            for archive in root.glob(f"{package}_*.deb"):
                subprocess.run(["dpkg-deb", "-x", archive, root], check=True)
                archive.unlink()
    return root / "usr/share"


def trimmed(image: Image.Image) -> Image.Image:
    return image.crop(image.getchannel("A").point(lambda opacity: 255 * (opacity > 90)).getbbox())


def fitted(name: str, images: list[Image.Image], weight: float) -> PieceSet:
    """Centres the pieces on one base line, and scales them together until the largest nearly fills a sprite."""
    crops = [trimmed(image) for image in images]
    largest = max(max(crop.size) for crop in crops)
    side = round(largest / 0.8)
    sprites = []
    for crop in crops:
        canvas = Image.new("LA", (side, side))
        canvas.paste(crop.convert("LA"), ((side - crop.width) // 2, (side + largest) // 2 - crop.height))
        sprite = np.asarray(canvas, np.float32) / 255
        sprite[..., 0] *= sprite[..., 1]
        sprites.append(cv2.resize(sprite, (SPRITE_SIDE, SPRITE_SIDE), interpolation=cv2.INTER_AREA))
    return PieceSet(name, sprites, weight)


def from_svg(path: Path, element: str | None = None) -> Image.Image:
    command = ["rsvg-convert", "-a", *(["-h", "600", "-i", element] if element else ["-h", "160"]), str(path)]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout)).convert("RGBA")


def from_ink(ink: Pixels) -> Image.Image:
    """A glyph has no fill, so whatever its strokes enclose is filled with white."""
    ink = np.pad(ink, 12)
    disc = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
    outside = cv2.dilate((ink > 100).astype(np.uint8), disc)
    cv2.floodFill(outside, None, (0, 0), 2)
    inside = cv2.erode((outside != 2).astype(np.uint8) * 255, disc)
    opacity = np.maximum(inside, ink)
    return Image.fromarray(np.dstack([np.where(inside > 0, 255 - ink, 0)] * 3 + [opacity]).astype(np.uint8))


def from_font(path: Path, characters: str) -> list[Image.Image]:
    try:
        font = ImageFont.truetype(path, 150, encoding="symb", layout_engine=ImageFont.Layout.BASIC)
        characters = "".join(chr(0xF000 + ord(character)) for character in characters)
    except OSError:
        font = ImageFont.truetype(path, 150, layout_engine=ImageFont.Layout.BASIC)
    images = []
    for character in characters:
        canvas = Image.new("L", (300, 300))
        ImageDraw.Draw(canvas).text((50, 220), character, 255, font, anchor="ls")
        images.append(from_ink(np.asarray(canvas)))
    return images


def from_metafont(name: str, folder: Path) -> list[Image.Image]:
    pages = "".join(rf"\shipout\hbox{{\x {letter}}}" for letter in LETTERS.upper() + LETTERS)
    (folder / f"{name}.tex").write_text(rf"\pdfpagewidth=3in\pdfpageheight=3in\font\x={name}{pages}\end")
    subprocess.run(["pdftex", "-interaction=batchmode", name], cwd=folder, capture_output=True, check=True)
    subprocess.run(["pdftoppm", "-gray", "-r", "360", f"{name}.pdf", name], cwd=folder, check=True)
    return [from_ink(255 - np.asarray(Image.open(page))) for page in sorted(folder.glob(f"{name}-*.pgm"))]


def from_sheet(path: Path, order: str, columns: int) -> list[Image.Image]:
    """In a sheet without transparency, the colour of the first pixel is the transparent one."""
    pixels = np.array(Image.open(path).convert("RGBA"))
    if pixels[0, 0, 3] == 255:
        pixels[(pixels == pixels[0, 0]).all(2)] = 0
    side = pixels.shape[1] // columns
    places = [divmod(order.index(letter), columns) for letter in LETTERS.upper() + LETTERS]
    return [Image.fromarray(pixels[y * side:(y + 1) * side, x * side:(x + 1) * side]) for y, x in places]


def vector_sets(share: Path) -> Iterator[PieceSet]:
    own = Path(__file__).resolve().parent.parent / "pieces"
    yield fitted("own", [from_svg(own / f"{n.lower()}-{c}.svg") for c in ("light", "dark") for n in NAMES], 5)
    pychess = share / "pychess/pieces"
    for name, weight in dict(alpha=4, cburnett=5, chessicons=2, chessmonk=2, freestaunton=2, kilfiger=1, kosal=2,
                             leipzig=3, magnetic=0.5, maya=0.5, merida=4, merida_new=2, pirat=2, regular=2).items():
        yield fitted(name, [from_svg(pychess / name / f"{c}{p}.svg") for c in "wb" for p in LETTERS], weight)
    elements = [colour + name for colour in ("White", "Black") for name in NAMES]
    sheets = [pychess / name / f"{name}.svg" for name in ("celtic", "eyes", "fantasy", "fantasy_alt")]
    for path in [*sheets, share / "knights/themes/xboard2.svgz"]:
        # An element is drawn at a scale of its own.
        heights = [100, 96, 84, 92, 88, 76] * 2
        images = [trimmed(from_svg(path, element)) for element in elements]
        yield fitted(path.stem, [i.resize((i.width * h // i.height, h)) for i, h in zip(images, heights)], 0.8)
    yield fitted("xboard", [from_svg(share / f"games/xboard/themes/default/{e}.svg") for e in elements], 2)


def font_sets(share: Path) -> Iterator[PieceSet]:
    for name, weight in dict(cases=3, condal=2, kingdom=2, leipzig=4, line=0.5, lucena=2, mark=1, maroquin=0.5,
                             medieval=0.5, merida=4, motif=0.5, usual=3).items():
        yield fitted(f"{name} font", from_font(share / f"pychess/pieces/ttf/{name}.ttf", "kqrbnplwtvmo"), weight)
    for name in ("DejaVuSans", "FreeSerif", "NotoSansSymbols2-Regular", "Symbola_hint"):
        yield fitted(name, from_font(next(share.glob(f"fonts/truetype/*/{name}.ttf")), "♔♕♖♗♘♙♚♛♜♝♞♟"), 2)
    for name in ("skak30", "chess30"):
        yield fitted(name, from_metafont(name, share), 3)


def bitmap_sets(share: Path) -> Iterator[PieceSet]:
    for name, weight in dict(Alpha=1, Berlin=2, Book=3, Chap=1, ChessBase=3, Cmf=2, Diagram=3, Dominical72=1, Dyche1=1,
                             Dyche2=1, Enquil=0.3, Jumbo=2, Kingdom=1, Leipzig=2, Mayan=0.5, OldClassicDark=2,
                             Slics=1, Staunton=1, Traveler=2, Usual=1, Utretch=0.5, Vision=1, WCN=2, Yahoo=1,
                             classic=2, plastic=1).items():
        yield fitted(f"{name} sheet", from_sheet(share / f"games/eboard/{name}.png", "RNBQKP.rnbqkp.", 7), weight)
    for name, weight in {"Alpha": 2, "Eboard": 1, "Good Companion": 4, "Merida1": 2}.items():
        path = next((share / "scid/img/pieces" / name).glob("*_100.png"))
        yield fitted(f"{name} strip", from_sheet(path, "PNBRQKpnbrqk", 12), weight)


@dataclass
class Material:
    sets: list[PieceSet]
    textures: list[Pixels]
    """Wood and stone textures, with a mean of 0 and a deviation of 1."""
    glyphs: list[dict[str, Pixels]]
    """For each text font, the masks of the characters in a board's coordinates."""


def text_glyphs(path: Path) -> dict[str, Pixels]:
    font = ImageFont.truetype(path, 48)
    _, top, _, bottom = font.getbbox("8g")
    glyphs = {}
    for character in "12345678abcdefghABCDEFGH?!+x":
        canvas = Image.new("L", (round(font.getlength(character)) + 4, round(bottom - top)))
        ImageDraw.Draw(canvas).text((2, -top), character, 255, font)
        glyphs[character] = np.asarray(canvas, np.float32) / 255
    return glyphs


def load_material(cache: Path) -> Material:
    share = unpack(cache)
    textures = [np.asarray(Image.open(path).convert("L").resize((128, 128)), np.float32)
                for path in sorted(share.glob("pychess/boards/*.png"))]
    patterns = ["dejavu/*.ttf", "liberation2/*[rd].ttf", "freefont/*[sfd].ttf", "noto/NotoSans-*[rd].ttf",
                "noto/NotoSerif-*[rd].ttf"]
    fonts = [path for pattern in patterns for path in sorted((share / "fonts/truetype").glob(pattern))]
    return Material([*vector_sets(share), *font_sets(share), *bitmap_sets(share)],
                    [(texture - texture.mean()) / (texture.std() + 1) for texture in textures],
                    [text_glyphs(path) for path in fonts])
