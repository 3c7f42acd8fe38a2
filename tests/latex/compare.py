"""Compiles what Boardmark writes with pdflatex, and compares each page with Boardmark's own picture.

The pieces are read from the page's text, since the chess font has a letter for each. A square counts as marked where
it differs from the same board without its marks. The pages are kept beside the pictures, to be looked at.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

CELL = 40
OUR_MARGIN = 6
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
LISTS = r"\chessboard[setwhite={Ke1,Pa2}, addblack={Ke8}]"
ITALIAN = r"\newchessgame[id=a]\hidemoves{1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.O-O}"
PREAMBLE = r"""\documentclass{standalone}\usepackage{xskak}
\setchessboard{label=false,showmover=false,marginwidth=0pt,border=false,boardfontsize=40bp}"""
MARK_KEYS = re.compile(r",\s*(?:mark|back)(?:move|field|region|area|rank|file)s?=\{(?:\{[^}]*\}|[^}])*\}")
# The font's letters on light and on dark squares.
GLYPHS = dict(zip("0ZKJQLRSBANMPOkjqlrsbanmpo", "..KKQQRRBBNNPPkkqqrrbbnnpp", strict=True))

# A source, and the arguments of `boardmark edit` for it.
CASES: list[tuple[str, list[str]]] = [
    (START, ["--to", "latex"]),
    (START, ["--to", "latex", "--play", "1.e4 c5 2.Nf3", "--mark", "Rd2d4,Bf1b5,Ge4,Yc5"]),
    ("[fen flip=true]4k3/8/8/8/8/8/8/4K2R b K - 0 1[/fen]", ["--to", "latex", "--mark", "Gh1h8"]),
    (START, ["--to", "latex", "--crop", "d1:h4", "--mark", "Re2e4"]),
    ("k9/10/10/10/10/10/10/10/10/9K w - - 0 1", ["--to", "latex", "--set", "e5=Q"]),
    (LISTS, ["--set", "a2=__", "--set", "h7=p", "--set", "d1=Q", "--mark", "Bd1d8"]),
    (LISTS, ["--set", "a2=__", "--set", "e1=__", "--mirror"]),
    (r"\chessboard[setfen=k, pgfstyle=circle, color=red, markfields={a8}]", ["--set", "b2=R", "--turn", "90"]),
    (r"\chessboard[setfen=k, pgfstyle=cross, color=blue, markfields={c3}]", ["--mark", "Gd4"]),
    (r"\newchessgame\hidemoves{1.e4 e5 2.Nf3}\chessboard", []),
    (r"\newchessgame\hidemoves{1.d4 d5}\chessboard[inverse]", ["--write-out", "--set", "c4=P"]),
    (r"\newchessgame[id=a]\hidemoves{1.e4 e5 2.f4}\resumechessgame[id=a,moveid=2w]\hidemoves{2.d4}\chessboard", []),
    (r"\chessboard[language=german, setpieces={Ke1,Be2,ke8,sg8}]", ["--set", "c1=B", "--set", "d7=p"]),
    (r"\chessboard[language=german, setfen=tsldklst/bbbbbbbb]", ["--set", "e4=N", "--swap-colors"]),
    (r"\chessboard[setfen=" + START + ", hideranks={1}, clearfile=a]", ["--set", "a4=Q", "--set", "c1=N"]),
    (r"\chessboard[setfen=" + START + ", hidearea=a1-c2, clearrank=8, hidepieces={p}]", ["--turn", "90"]),
    (r"\chessboard[hideboard, setfen=" + START + ", showfiles={e,f}, showfield=e1]", ["--mirror"]),
    (r"\storechessboardstyle{x}{maxfield=d4,inverse}\chessboard[style=x,setpieces={Ka1,kd4}]", ["--set", "b1=R"]),
    (r"\chessboard[setfen=k, pgfstyle=circle, color=red, markranks={2}, markareas={g7-h8}]", ["--turn", "90"]),
    (r"\fenboard{" + START + r"}\chessboard", ["--set", "e2=__"]),
    (ITALIAN + r"\xskakset{moveid=2w}\chessboard[setfen=\xskakget{nextfen}]", []),
    (ITALIAN + r"\xskakset{lastmoveid,stepmoveid=-1}\chessboard[setfen=\xskakget{pastfen}]", []),
    (ITALIAN + r"\chessboard[moveid=3b,setfen=\xskakget{nextfen}]", ["--write-out", "--set", "d4=P"]),
    (ITALIAN + r"\newchessgame[id=b]\hidemoves{1.d4}\chessboard[id=a,setfen=\xskakgetgame{lastfen}]", []),
    (ITALIAN + r"\chessboard[lastmoveid,pgfstyle=straightmove,color=red,markmoves={\xskakget{move}}]", []),
    (ITALIAN + r"\storechessboardstyle{x}{moveid=1b,setfen=\xskakget{nextfen}}\chessboard[style=x]", []),
    (r"\newchessgame[setfen=" + START + ",print]", ["--set", "e2=__"]),
    (r"\newcommand{\dia}[1]{\chessboard[setfen=#1,inverse]}\dia{" + START + "}", ["--set", "e4=Q"]),
    (r"\def\dia#1{\newchessgame[setfen=#1]\chessboard}\dia{" + START + "}", ["--set", "a8=__"]),
]
GAME = r"1. e4 {50% of $1 & #2_a [b] \chessboard ~^<>|" + "\n\n" + r"[c]} e5 $13 (1... c5 $17) 2. Nf3 $16 *"


def run(*command: str | Path, given: str = "", folder: Path | None = None) -> bytes:
    result = subprocess.run(command, input=given.encode(), cwd=folder, capture_output=True, check=False, timeout=60)
    if result.returncode != 0:
        sys.exit(f"{command} failed:\n{(result.stdout + result.stderr).decode()[-1500:]}")
    return result.stdout


def compile_page(document: str, path: Path) -> Path:
    path.write_text(document + "\n", encoding="utf-8")
    run("pdflatex", "-halt-on-error", "-interaction=batchmode", path.name, folder=path.parent)
    return path.with_suffix(".pdf")


def pixels_of(picture: Path, margin: int) -> tuple[int, bytes]:
    _, size, _, data = run("convert", picture, "-shave", f"{margin}", "-depth", "8", "ppm:-").split(b"\n", 3)
    return int(size.split()[0]), data


def marked_squares(picture: Path, plain: Path, margin: int) -> set[tuple[int, int]]:
    (width, marked), (_, unmarked) = pixels_of(picture, margin), pixels_of(plain, margin)
    counts: dict[tuple[int, int], int] = {}
    for index in range(0, len(marked), 3):
        if any(abs(marked[at] - unmarked[at]) > 16 for at in range(index, index + 3)):
            square = (index // 3 % width // CELL, index // 3 // width // CELL)
            counts[square] = counts.get(square, 0) + 1
    # An arrow only grazes the squares beside its way.
    return {square for square, count in counts.items() if count > CELL * CELL * 0.06}


def our_rows(program: Path, source: str) -> list[str]:
    diagram = json.loads(run(program, "inspect", "-", given=source))["diagrams"][0]
    low, high = diagram.get("view", f"a1:{chr(96 + diagram['columns'])}{diagram['rows']}").split(":")
    rows = []
    for rank in range(int(high[1:]), int(low[1:]) - 1, -1):
        codes = [diagram["squares"].get(f"{chr(file)}{rank}", "..") for file in range(ord(low[0]), ord(high[0]) + 1)]
        rows.append("".join(code[0].upper() if code[1] == "l" else code[0] for code in codes))
    return [row[::-1] for row in reversed(rows)] if diagram.get("reversed") else rows


def differences(program: Path, source: str, stem: Path) -> list[str]:
    for name, text in ((f"{stem}", source), (f"{stem}-plain", MARK_KEYS.sub("", source))):
        page = compile_page(rf"{PREAMBLE}\begin{{document}}{text}\end{{document}}", Path(f"{name}.tex"))
        run("pdftoppm", "-r", "72", "-png", "-singlefile", page, f"{name}-latex")
        run(program, "render", "-", "--cell", f"{CELL}", "--coordinates", "off", "-o", f"{name}-ours.png", given=text)
    lines = run("pdftotext", "-raw", f"{stem}.pdf", "-").decode().split()
    rows = ["".join(GLYPHS.get(glyph, "?") for glyph in line) for line in lines]
    theirs = marked_squares(Path(f"{stem}-latex.png"), Path(f"{stem}-plain-latex.png"), 0)
    ours = marked_squares(Path(f"{stem}-ours.png"), Path(f"{stem}-plain-ours.png"), OUR_MARGIN)
    faults = [] if rows == our_rows(program, source) else [f"LaTeX shows {rows}"]
    return faults + ([] if theirs == ours else [f"only one of the two marks {sorted(theirs ^ ours)}"])


def main() -> int:
    program, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    failures = 0
    for number, (given, actions) in enumerate(CASES, 1):
        source = run(program, "edit", "-", *actions, given=given).decode() if actions else given
        faults = differences(program, source, folder / f"{number:02}")
        print(f"{number:2} {'; '.join(faults) or 'agrees'}: {source}")
        failures += bool(faults)
    post = run(program, "convert", "-", "--to", "latex", "--comments", given=GAME).decode()
    preamble = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{chessboard}"
    compile_page(rf"{preamble}\begin{{document}}{post}\end{{document}}", folder / "game.tex")
    print(f"{len(CASES) - failures} of {len(CASES)} boards agree, and a game's prose compiles. See {folder}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
