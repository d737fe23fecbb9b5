"""Check random CUDA programs before and after a change that adds no knowledge, and fail if a verdict gets safer."""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import variants
from program import SCALE, Program, compose_program
from variants import SEPARATOR, Project

CHANGES = ("rename", "comment", "split", "scale", "remove-header")
RANKS = {"safe": 0, "unsafe": 1, "manual": 2, "kept": 2}
PROGRAMS_IN_A_PROJECT = 100


class Site(NamedTuple):
    """A place in a reduction. Counting tokens makes it the same in every variant."""

    program: int
    file: str
    token: int


class Verdict(NamedTuple):
    name: str
    description: str


@dataclass
class Checked:
    name: str
    verdicts: dict[Site, Verdict]


def site(files: Project, file: str, line: int, column: int) -> Site | None:
    if file not in ("main.cu", "parts.h"):
        return None
    lines = files[file].split("\n")
    sections = "\n".join([*lines[: line - 1], lines[line - 1][: column - 1]]).split(SEPARATOR)
    if not 1 < len(sections) <= files[file].count(SEPARATOR):
        return None  # In a launcher, which a split rearranges.
    code = re.sub(r"//.*", "", sections[-1]).replace(SCALE, "")
    return Site(len(sections) - 2, file, len(re.findall(r"\w+|\S", code)))


def check(infimum: Path, folder: Path, files: Project, is_whole: bool = True) -> Checked:
    folder.mkdir(parents=True, exist_ok=True)
    for file, text in files.items():
        (folder / file).write_text(text)
    # --strict, because a variant that did not parse would pass for the wrong reason.
    options = ["--format=json", "--show-kept", "--cuda-path=none", "--no-cache", "-j1", *["--strict"] * is_whole]
    done = subprocess.run([infimum, "check", ".", *options], cwd=folder, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        sys.exit(f"FAIL: infimum ended with status {done.returncode} in {folder}:\n{done.stderr}")
    report = json.loads(done.stdout)
    entries = [(found["fix"]["safety"] if found["fix"] else "manual", found) for found in report["findings"]]
    entries += [("kept", kept) for kept in report["kept"]]
    verdicts = {}
    # Where verdicts share a site, the most cautious comes last and stands.
    for name, entry in sorted(entries, key=lambda each: RANKS[each[0]]):
        if where := site(files, entry["file"], entry["line"], entry["column"]):
            place = f"{folder.name}/{entry['file']}:{entry['line']}:{entry['column']}"
            verdicts[where] = Verdict(name, f"{place}: {name}: {entry.get('message', '')} ({entry['reason']})")
    return Checked(folder.name, verdicts)


def pairs(args: argparse.Namespace, programs: list[Program], folder: Path) -> Iterator[tuple[str, Checked, Checked]]:
    """For each change that was asked for, the verdicts before and after it."""

    def checked(name: str, files: Project, is_whole: bool = True) -> Checked:
        return check(args.infimum, folder / name, files, is_whole)

    files = variants.project(programs)
    original = checked("original", files)
    for change in args.changes:
        match change:
            case "rename":
                misleading = variants.renamed(files, variants.MISLEADING_STEMS, variants.MISLEADING_LOCALS)
                meaningless = variants.renamed(files, ["q"], [])
                for other in (checked("misleading-names", misleading), checked("meaningless-names", meaningless)):
                    yield change, original, other
                    yield change, other, original
            case "comment":
                yield change, original, checked("comments", variants.commented(files))
            case "split":
                for split in ("functions", "files"):
                    yield change, original, checked(f"two-{split}", variants.project(programs, split))
            case "scale":
                numbers = [program.case.number for program in programs]
                scaled = [compose_program(args.seed, number, in_kernel=True, is_scaled=True) for number in numbers]
                yield change, original, checked("scaled", variants.project(scaled))
            case "remove-header":
                for header in ("common.h", "parts.h", "helpers.h"):
                    yield change, original, checked(f"no-{header}", variants.without(files, header), is_whole=False)


def got_safer(change: str, before: Verdict, after: Verdict) -> bool:
    only_words_changed = change in ("rename", "comment")
    return RANKS[after.name] < RANKS[before.name] and (after.name == "safe" or only_words_changed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="+", choices=CHANGES)
    parser.add_argument("--infimum", type=lambda name: Path(name).resolve(), required=True)
    parser.add_argument("--scratch", type=Path, help="keep the generated files in this folder")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--programs", type=int, default=PROGRAMS_IN_A_PROJECT)
    args = parser.parse_args()
    failed = 0
    with tempfile.TemporaryDirectory() as temporary:
        for first in range(0, args.programs, PROGRAMS_IN_A_PROJECT):
            numbers = range(first, min(first + PROGRAMS_IN_A_PROJECT, args.programs))
            programs = [compose_program(args.seed, number, in_kernel=True) for number in numbers]
            folder = (args.scratch or Path(temporary)).resolve() / str(first)
            for change, before, after in pairs(args, programs, folder):
                label = f"{before.name} -> {after.name}"
                cautious = [where for where, verdict in before.verdicts.items() if verdict.name != "safe"]
                compared = [where for where in cautious if where in after.verdicts]
                safer = [each for each in compared if got_safer(change, before.verdicts[each], after.verdicts[each])]
                for where in safer:
                    program = programs[where.program]
                    print(f"FAIL program {program.case.number}, {label}")
                    print(f"before: {before.verdicts[where].description}\nafter:  {after.verdicts[where].description}")
                    print(program.source + program.elsewhere)
                print(f"{label}: {len(compared)} of {len(cautious)} cautious verdicts found again, {len(safer)} safer")
                failed += len(safer)
                # Without a header, every finding may rightly disappear.
                if not (cautious if change == "remove-header" else compared):
                    print(f"FAIL {label}: nothing to compare")
                    failed += 1
    print(f"seed {args.seed}: {failed} failures in {args.programs} programs")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
