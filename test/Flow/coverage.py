"""Fail unless each row of the table of known calls has a case in this folder.

A case is a paragraph that has a `// ROW:` line with one of the row's names, code that uses that name, and a
CHECK line.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path


def rows(source: str) -> Iterator[list[str]]:
    """The names of each row, which are in its first string."""
    table = source.partition("constexpr KnownCall Table[] = {")[2].partition("\n};")[0]
    depth, row = 0, ""
    for token in re.findall(r'//.*|"[^"]*"|\S', table + ","):
        if token == "," and depth == 0:
            if names := re.search(r'("[^"]*")+', row):
                yield names[0].replace('"', "").split()
            row = ""
        elif not token.startswith("//"):
            depth += (token in ("(", "{")) - (token in (")", "}"))
            row += token


def faults(table: list[list[str]], folder: Path) -> Iterator[str]:
    if not table:
        yield "the table was not found"
    known = {name for row in table for name in row}
    named = set()
    for file in sorted([*folder.glob("*.cu"), *folder.glob("*.hip")]):
        for case in file.read_text().split("\n\n"):
            words = re.findall(r"\w+", re.sub(r"//.*", "", case))
            for name in " ".join(re.findall(r"// ROW: (.*)", case)).split():
                named.add(name)
                if name not in known:
                    yield f"{file.name}: no row has the name {name}"
                if name.rpartition("::")[2] not in words:
                    yield f"{file.name}: the case for {name} does not use it"
                if "// CHECK" not in case:
                    yield f"{file.name}: the case for {name} checks nothing"
    for row in table:
        if named.isdisjoint(row):
            yield f"no case names the row of {row[0]}"


if __name__ == "__main__":
    found = list(faults(list(rows(Path(sys.argv[1]).read_text())), Path(sys.argv[2])))
    print(*found, sep="\n")
    sys.exit(1 if found else 0)
