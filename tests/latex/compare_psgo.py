"""Compiles the psgo boards that Boardmark writes or edits, and compares what psgo is told to draw with our reading.

psgo's command for a stone is made to log its arguments as well, so the colours and numbers are the package's own.
"""

import json
import re
import sys
from pathlib import Path

from compare import run

PREAMBLE = r"""\documentclass{article}\usepackage{psgo}\pagestyle{empty}"""
LOGGING = r"""\NewCommandCopy\drawstone\stone
\renewcommand{\stone}[4][\nomark]{{\def\marklb##1{##1}\def\nomark{}\def\marktr{}\def\marksq{}\def\markcr{}\def\markma{}%
\def\rput(0,0)##1{##1}\def\golabelformat##1{##1}\typeout{STONE #2 #3#4 #1}}\drawstone[#1]{#2}{#3}{#4}}"""
BOARD = r"""\setcounter{gomove}{4}
\begin{psgoboard}[9]
\stone{black}{c}{3}\move{g}{7}\move{c}{7}\move{g}{3}
\end{psgoboard}"""
CORNER = "$$W\n$$ +------\n$$ | . 2 1 a .\n$$ | Y X O . .\n$$ | . 3 @ C .\n$$ | . . . . .\n$$ {AR 1:4 4:4}"

# A source, and the arguments of `boardmark edit` for it.
CASES: list[tuple[str, list[str]]] = [
    (CORNER, ["--to", "psgo"]),
    (CORNER, ["--to", "psgo", "--turn", "90"]),
    ("[sgf](;SZ[13]AB[aa][mm]AW[jd]LB[aa:A1][ee:+2][ff:%&#];B[dd];W[dj])[/sgf]", ["--to", "psgo"]),
    (BOARD, []),
    (BOARD, ["--set", "C3=.", "--set", "E5=O"]),
    (BOARD, ["--set", "C7=."]),
    (BOARD, ["--swap-colors", "--mirror"]),
]


def our_stones(program: Path, source: str) -> set[tuple[str, str, str]]:
    points = json.loads(run(program, "inspect", "-", given=source))["diagrams"][0]["points"]
    return {(p["stone"], p["name"].lower(), str(p.get("number", p.get("label", "")))) for p in points if "stone" in p}


def their_stones(source: str, path: Path) -> set[tuple[str, str, str]]:
    # The environment defines the command, so it is changed in there.
    source = re.sub(r"(?=\\(?:stone|move))", lambda _: LOGGING, source, count=1)
    path.write_text(rf"{PREAMBLE}\begin{{document}}{source}\end{{document}}" + "\n", encoding="utf-8")
    log = run("latex", "-halt-on-error", "-interaction=nonstopmode", path.name, folder=path.parent).decode()
    run("dvipdf", "-dALLOWPSTRANSPARENCY", path.with_suffix(".dvi").name, folder=path.parent)
    return set(re.findall(r"^STONE (black|white) (\w+) ?(.*)$", log, re.MULTILINE))


def main() -> int:
    program, folder = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
    failures = 0
    for number, (given, actions) in enumerate(CASES, 1):
        source = run(program, "edit", "-", *actions, given=given).decode() if actions else given
        differing = our_stones(program, source) ^ their_stones(source, folder / f"psgo-{number}.tex")
        print(f"{number:2} {f'only one of the two has {sorted(differing)}' if differing else 'agrees'}")
        failures += bool(differing)
    print(f"{len(CASES) - failures} of {len(CASES)} psgo boards agree. See {folder}.")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
