"""Hold the folders of lib/ and tool/ to their layers, and each link line to the folder's includes."""

import argparse
import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path

# From the bottom up. A folder uses only those of earlier rows.
LAYERS = [
    ["Support"],
    ["Results"],
    ["Project"],
    ["Parse"],
    ["Flow"],
    ["Model"],
    ["Fixes"],
    ["Checks"],
    ["Trial"],
    ["Link"],
    ["Config", "Report", "Rewrite"],
    ["Pipeline"],
]
HEIGHT = {folder: height for height, row in enumerate(LAYERS) for folder in row}

# The headers that a folder must not reach, even through other headers.
FORBIDDEN = {"Results": "clang/", "Project": "clang/AST/", "Checks": "clang/AST/", "Link": "clang/AST/"}

INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*["<]([^">]+)[">]', re.MULTILINE)


@cache
def includes(file: Path) -> list[tuple[int, str]]:
    """The line and the header's name of each include."""
    text = file.read_text(errors="replace")
    return [(text.count("\n", 0, match.start()) + 1, match[1]) for match in INCLUDE.finditer(text)]


def sources(folder: Path) -> list[Path]:
    return sorted(file for file in folder.iterdir() if file.suffix in (".h", ".cpp", ".inc"))


class Layout:
    def __init__(self, root: Path, clang_include: Path) -> None:
        self.root = root
        self.lib = root / "lib"
        self.clang_include = clang_include

    def find(self, name: str, includer: Path) -> Path | None:
        """The header of ours or of Clang's that `name` means."""
        places = [includer.parent, self.lib, *([self.clang_include] if name.startswith("clang") else [])]
        return next(((place / name).resolve() for place in places if (place / name).is_file()), None)

    def route(self, name: str, includer: Path, prefix: str, seen: set[Path]) -> list[str]:
        """A chain of includes from `name` to a header that starts with `prefix`, or nothing."""
        if name.startswith(prefix):
            return [name]
        header = self.find(name, includer)
        if header is None or header in seen:
            return []
        seen.add(header)
        for _, inner in includes(header):
            if rest := self.route(inner, header, prefix, seen):
                return [name, *rest]
        return []

    def faults_in(self, folder: Path) -> Iterator[str]:
        in_lib = folder.parent == self.lib
        if in_lib and folder.name not in HEIGHT:
            yield f"lib/{folder.name}: this folder has no layer in test/layers.py"
            return
        height = HEIGHT[folder.name] if in_lib else len(LAYERS)
        prefix = FORBIDDEN.get(folder.name)
        cmake = folder / "CMakeLists.txt"
        words = set(re.findall(r"\w+", re.sub(r"#.*", "", cmake.read_text())))
        linked = {other for other in HEIGHT if f"infimum_{other.lower()}" in words} - {folder.name}
        used = set()
        for file in sources(folder):
            for line, name in includes(file):
                where = f"{file.relative_to(self.root)}:{line}"
                if prefix and (chain := self.route(name, file, prefix, set())):
                    yield f"{where}: {folder.name} must not reach {prefix}: {' -> '.join(chain)}"
                header = self.find(name, file)
                if header is None or header.parent == folder or header.is_relative_to(self.clang_include):
                    continue
                other = header.parent.name
                used.add(other)
                if HEIGHT.get(other, len(LAYERS)) >= height:
                    yield f"{where}: {name} is not below {folder.name}"
                elif other not in linked:
                    yield f"{where}: {name} needs infimum_{other.lower()} on the link line"
        for other in sorted(linked - used):
            yield f"{cmake.relative_to(self.root)}: nothing here includes {other}, so do not link it"
        # With Clang's headers precompiled, a file could use them without any include.
        if prefix and "NO_AST" not in words:
            yield f"{cmake.relative_to(self.root)}: {folder.name} must be built with NO_AST"

    def faults(self) -> list[str]:
        files = [*self.lib.glob("*/CMakeLists.txt"), *self.root.glob("tool/**/CMakeLists.txt")]
        return [fault for file in sorted(files) for fault in self.faults_in(file.parent)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, help="the folder that holds lib/ and tool/")
    parser.add_argument("clang_include", type=Path, help="the folder that holds clang/AST/")
    args = parser.parse_args()
    if not (args.clang_include / "clang" / "AST").is_dir():
        parser.error(f"{args.clang_include} does not hold Clang's headers")
    faults = Layout(args.root.resolve(), args.clang_include.resolve()).faults()
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
