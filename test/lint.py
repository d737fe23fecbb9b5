"""Run the formatters and linters over the project's code, or over the given files."""

import argparse
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CXX_SUFFIXES = (".h", ".cpp", ".cu", ".cuh", ".hip")

Command = list[str | Path]


def git_files(*selection: str) -> list[Path]:
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *selection]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return [ROOT / name for name in names if (ROOT / name).is_file()]


def is_script(file: Path) -> bool:
    first_line = file.read_bytes().partition(b"\n")[0]
    return file.suffix == ".sh" or (first_line.startswith(b"#!") and first_line.endswith(b"sh"))


def tidy_commands(files: list[Path], build: Path) -> list[Command]:
    """One command for each file that the build compiles, and for each header of the runtime."""
    database = json.loads((build / "compile_commands.json").read_text())
    compiled = {Path(entry["file"]) for entry in database}
    sources = {file.with_suffix(".cpp") if file.suffix == ".h" else file for file in files}
    return [["clang-tidy", "--quiet", "-p", build, file] for file in sorted(sources & compiled)]


def layer_commands(files: list[Path], build: Path) -> list[Command]:
    """The check of the whole layout, if any file of it is among those to lint."""
    if not any(file.is_relative_to(ROOT / folder) for file in files for folder in ("lib", "tool")):
        return []
    clang_include = (build / "clang-include-dir.txt").read_text().strip()
    return [[sys.executable, ROOT / "test" / "layers.py", ROOT, clang_include]]


def commands(files: list[Path], build: Path) -> list[Command]:
    data = set(git_files(":(attr:infimum-test-data)"))
    code = [file for file in files if file not in data]
    cxx = [file for file in code if file.suffix in CXX_SUFFIXES]
    python = [file for file in code if file.suffix == ".py"]
    workflows = [file for file in code if file.parent.name == "workflows"]
    if workflows and not shutil.which("actionlint"):
        print("lint: skipping the workflows, since actionlint is not installed")
        workflows = []
    batches: list[tuple[Command, list[Path]]] = [
        (["clang-format", "--dry-run", "--Werror"], cxx),
        (["ruff", "check", "--quiet"], python),
        (["ruff", "format", "--check", "--quiet"], python),
        (["shellcheck"], [file for file in code if is_script(file)]),
        (["actionlint"], workflows),
    ]
    # Scripts in different folders can share a name, so mypy takes one folder at a time. lit's
    # configuration files get their globals from lit.
    typed = [file for file in python if not file.name.startswith("lit.")]
    for folder in sorted({file.parent for file in typed}):
        batches.append((["mypy"], [file for file in typed if file.parent == folder]))
    batched: list[Command] = [[*start, *batch] for start, batch in batches if batch]
    return batched + layer_commands(code, build) + tidy_commands(cxx, build)


def passes(command: Command) -> bool:
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if done.returncode:
        print(f"lint: {command[0]} failed\n{done.stdout.decode(errors='replace')}", flush=True)
    return done.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("files", nargs="*", type=lambda name: Path(name).resolve())
    args = parser.parse_args()
    everything = git_files()
    for path in args.files:
        if not path.exists():
            parser.error(f"{path} does not exist")
    files = [file for file in everything if any(map(file.is_relative_to, args.files or [ROOT]))]
    workers = int(os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", len(os.sched_getaffinity(0))))
    with ThreadPoolExecutor(workers) as pool:
        results = list(pool.map(passes, commands(files, args.build)))
    print(f"lint: {results.count(False)} of {len(results)} runs found faults in {len(files)} files")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
