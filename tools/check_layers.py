#!/usr/bin/env python3
"""Fails if folders include each other in a cycle. A folder and its subfolder count as different folders."""

import argparse
import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path

TOP_FOLDERS = ("model", "parsers", "views", "app")
INCLUDE = re.compile(r'\s*#\s*include\s*"([^"]+)"')

# For each folder, the folders that it includes, each with the first line that does so.
Graph = dict[str, dict[str, str]]


def find_sources(root: Path) -> list[Path]:
    return sorted(file for top in TOP_FOLDERS for pattern in ("*.h", "*.cpp") for file in (root / top).rglob(pattern))


def read_includes(file: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(file.read_text(encoding="utf-8-sig", errors="replace").split("\n"), 1):
        if match := INCLUDE.match(line):
            yield number, match[1]


def read_graph(root: Path, sources: list[Path]) -> Graph:
    graph: Graph = {}
    for file in sources:
        path = file.relative_to(root)
        edges = graph.setdefault(path.parent.as_posix(), {})
        for number, name in read_includes(file):
            # The compiler looks beside the file first.
            beside = file.parent / name
            folder = (beside if beside.is_file() else root / name).resolve().parent
            if folder != file.parent and folder.is_relative_to(root):
                edges.setdefault(folder.relative_to(root).as_posix(), f"{path.as_posix()}:{number}: includes {name}")
    return graph


def find_cycles(graph: Graph) -> Iterator[list[str]]:
    """Yields cycles that share no edge. Each ends with the folder that it starts with."""
    remaining = {folder: list(edges) for folder, edges in graph.items()}
    while True:
        try:
            graphlib.TopologicalSorter(remaining).prepare()
            return
        except graphlib.CycleError as error:
            # graphlib lists a folder before the one that includes it.
            cycle = error.args[1][::-1]
        yield cycle
        for folder, included in zip(cycle, cycle[1:]):
            remaining[folder].remove(included)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "root", nargs="?", type=Path, default=Path(__file__).resolve().parent.parent, help="default: this checkout"
    )
    root = parser.parse_args().root.resolve()
    sources = find_sources(root)
    if not sources:
        parser.error(f"{root} has no .h or .cpp files in {', '.join(TOP_FOLDERS)}")
    graph = read_graph(root, sources)
    cycles = list(find_cycles(graph))
    for cycle in cycles:
        print("Folders include each other:", " -> ".join(cycle), file=sys.stderr)
        for folder, included in zip(cycle, cycle[1:]):
            print(f"  {graph[folder][included]}", file=sys.stderr)
    return 1 if cycles else 0


if __name__ == "__main__":
    sys.exit(main())
