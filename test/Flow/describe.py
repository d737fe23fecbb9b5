"""Print what Infimum makes of each function in a file, as `FUNCTION VIEW: FACT; FACT`, in the file's order."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
FLAGS = ["-isystem", str(HERE / "Inputs" / "system"), "-I", str(HERE.parent.parent / "runtime" / "include")]

# A function's name, and one fact about it.
Facts = Iterator[tuple[str, str]]


@cache
def run(tool: str, file: Path, *arguments: str) -> str:
    command = [tool, *arguments, "--cuda-path=none", "--rocm-path=none", str(file), "--", *FLAGS]
    done = subprocess.run(command, capture_output=True, text=True)
    # A compile error would hide the call that a case is about.
    if done.returncode not in (0, 1) or "partly" in done.stderr:
        sys.exit(done.stderr or f"{tool} exited with {done.returncode}")
    return done.stdout


def dump(tool: str, file: Path) -> Facts:
    """The lines of dump-model under their entry points, without places."""
    entry = ""
    for line in run(tool, file, "dump-model").splitlines():
        text = re.sub(r"^\s*(\S.*?:\d+:\d+: )?", "", line)
        if heading := re.fullmatch(r"(.*) of \S+ in '.*', entered from '(.*)'", text):
            text, entry = heading.groups()
        yield entry, text


def model(tool: str, file: Path) -> Facts:
    """Each reduction's kind, seeds and steps."""
    return ((entry, text) for entry, text in dump(tool, file) if not text.startswith(("use ", "verdict")))


def uses(tool: str, file: Path) -> Facts:
    """What is done with each result."""
    return ((entry, text.removeprefix("use ")) for entry, text in dump(tool, file) if text.startswith("use "))


def verdicts(tool: str, file: Path) -> Facts:
    """Each check that fires, and the rule that decides its verdict."""
    for entry, text in dump(tool, file):
        if verdict := re.match(r"verdict(?: on (\S+))?: ([^:]*)", text):
            yield entry, f"{verdict[1] or ''} {verdict[2]}".strip()


def graph(tool: str, file: Path) -> Facts:
    """The nodes of dump-model --dot in order of execution, without those that only move a value."""
    for entry, body in re.findall(r'digraph "(.*?)" {(.*?)}', run(tool, file, "dump-model", "--dot"), re.DOTALL):
        labels = re.findall(r'label="([^"\\]*)', body)
        yield entry, " ".join(label for label in labels if label not in ("data", "load", "store", "merge", "convert"))


def edits(tool: str, file: Path, policy: str = "auto") -> Facts:
    """The text that each fix writes, or why there is no fix."""
    for finding in json.loads(run(tool, file, "check", "--format=json", f"--nan={policy}"))["findings"]:
        fix = finding["fix"]
        yield finding["function"], " ".join(edit["text"] for edit in fix["edits"]) if fix else finding["reason"]


def propagating(tool: str, file: Path) -> Facts:
    """The edits under --nan=propagate, where a step that skips NaN gets a fix too."""
    return edits(tool, file, "propagate")


def main() -> None:
    views = {view.__name__: view for view in (model, uses, verdicts, graph, edits, propagating)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool")
    parser.add_argument("file", type=Path)
    parser.add_argument("views", nargs="+", choices=views)
    args = parser.parse_args()
    facts: dict[tuple[str, str], list[str]] = defaultdict(list)
    for view in args.views:
        for function, fact in views[view](args.tool, args.file):
            facts[function, view].append(fact)
    source = args.file.read_text()
    for function, view in sorted(facts, key=lambda key: source.find(f"void {key[0]}(")):
        print(f"{function} {view}: {'; '.join(facts[function, view])}")


if __name__ == "__main__":
    main()
