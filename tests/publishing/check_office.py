"""Exports files as DOCX and EPUB, and fails unless other programs accept them and find all their words."""

import re
import subprocess
import sys
from collections import Counter
from html.parser import HTMLParser
from pathlib import Path


class Words(HTMLParser):
    """The words of a page, apart from its pictures and its footnote marks."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.text = ""
        self.hidden = 0
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.hidden += tag in ("head", "svg") or (self.hidden > 0 and tag == "span") or "symbol" in (
            dict(attrs).get("class") or "")
        self.text += " " if tag in ("p", "br", "li", "td", "th", "sup", "sub") else ""

    def handle_endtag(self, tag: str) -> None:
        self.hidden -= self.hidden > 0 and tag in ("head", "svg", "span")

    def handle_data(self, data: str) -> None:
        self.text += "" if self.hidden else data


def letters_of(text: str) -> Counter[str]:
    """Letters, since each program breaks and joins words in its own way."""
    return Counter(re.findall(r"[^\W\d_]", text))


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(program: str, source: Path, folder: Path) -> bool:
    made = {suffix: folder / f"{source.stem}.{suffix}" for suffix in ("html", "docx", "epub", "pdf")}
    for suffix in ("html", "docx", "epub"):
        output_of(program, "render", source, "-o", made[suffix])
    subprocess.run(["soffice", f"-env:UserInstallation={(folder / 'profile').as_uri()}", "--headless",
                    "--convert-to", "pdf", "--outdir", folder, made["docx"]], check=True, capture_output=True)
    wanted = letters_of(Words(made["html"].read_text(encoding="utf-8")).text)
    readings = {
        "LibreOffice": output_of("pdftotext", "-raw", made["pdf"], "-"),
        "pandoc from DOCX": Words(output_of("pandoc", "--quiet", "-t", "html", made["docx"])).text,
        "pandoc from EPUB": Words(output_of("pandoc", "--quiet", "-t", "html", made["epub"])).text,
    }
    faults = [f"{reader} lacks {dict(lacking)}" for reader, text in readings.items()
              if (lacking := wanted - letters_of(text))]
    validated = subprocess.run(["java", "-jar", "/usr/share/java/epubcheck.jar", "-q", "--failonwarnings",
                                made["epub"]], capture_output=True, text=True)
    if validated.returncode != 0:
        faults.append(validated.stdout + validated.stderr)
    print(f"{source.name}: {'; '.join(faults) or f'all {wanted.total()} letters, and a valid EPUB'}")
    return not faults


def main() -> int:
    program, folder, *sources = sys.argv[1:]
    Path(folder).mkdir(parents=True, exist_ok=True)
    results = [check(program, Path(source), Path(folder).resolve()) for source in sources]
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
