#!/usr/bin/env python3
"""Writes a folder whose `run` script runs the GPU tests on a host with only nvcc and Python.

The tool is too large to travel, so the tests' programs are rewritten here and kept in the folder.
"""

import argparse
import importlib.util
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PARTS = HERE / "Inputs" / "bundle"
MARKER = ".infimum-gpu-bundle"
# These belong to the host's C library, and must match its loader.
C_LIBRARY = re.compile(r"lib(c|m|dl|rt|pthread)\.so")


def copy_tree(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", "bundle"))


def copy_file_check(llvm_tools: Path, folder: Path) -> None:
    # conda-forge keeps it apart from the other tools.
    program = shutil.which("FileCheck", path=f"{llvm_tools}:{llvm_tools.parent}/libexec/llvm")
    if program is None:
        sys.exit("error: cannot find FileCheck")
    (folder / "lib").mkdir()
    (folder / "bin").mkdir()
    shutil.copy(program, folder / "lib")
    shutil.copy(PARTS / "FileCheck", folder / "bin")
    needed = subprocess.run(["ldd", program], check=True, capture_output=True, text=True).stdout
    for name, path in re.findall(r"(\S+) => (/.*) \(", needed):
        if not C_LIBRARY.match(name):
            shutil.copy(path, folder / "lib" / name)


def copy_lit(llvm_tools: Path, folder: Path) -> None:
    # Debian keeps lit beside LLVM, and conda among Python's packages.
    sys.path.insert(0, str(llvm_tools.parent / "utils" / "lit"))
    package = importlib.util.find_spec("lit")
    if package is None or package.origin is None:
        sys.exit("error: cannot find the Python package 'lit'")
    copy_tree(Path(package.origin).parent, folder / "python" / "lit")


def rewrite(build: Path, folder: Path) -> None:
    """Runs the tests as far as the tool's part goes."""
    (folder / "rewritten").mkdir()
    command = [sys.executable, "-B", "-c", "from lit.main import main; main()", "-sv"]
    command += ["-Dcompile=no", f"-Drewritten={folder}/rewritten", str(build / "test" / "gpu")]
    run = subprocess.run(command, cwd=folder / "python", capture_output=True, text=True)
    if run.returncode != 0:
        sys.exit(f"{run.stdout}{run.stderr}error: the tests' programs could not be rewritten")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build folder")
    parser.add_argument("folder", type=Path, help="a new or empty folder, or an earlier bundle")
    arguments = parser.parse_args()
    build, folder = arguments.build.resolve(), arguments.folder.resolve()

    site = build / "test" / "lit.site.cfg.py"
    tools = re.search(r'llvm_tools = r"(.*)"', site.read_text()) if site.exists() else None
    if tools is None:
        sys.exit(f"error: {build} is not a configured build folder")
    if (folder / MARKER).exists():
        shutil.rmtree(folder)
    elif folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        sys.exit(f"error: {folder} exists, and is neither an empty folder nor a bundle")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MARKER).touch()

    for part in ("runtime/include", "test/gpu", "test/StandIns", "test/bench/runtime"):
        copy_tree(ROOT / part, folder / part)
    shutil.copy(PARTS / "lit.cfg.py", folder / "test")
    copy_file_check(Path(tools[1]), folder)
    copy_lit(Path(tools[1]), folder)
    rewrite(build, folder)
    shutil.copy(PARTS / "run", folder)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"Wrote {folder} ({size / 1e6:.0f} MB). Copy it to the GPU host and start its 'run'.")


if __name__ == "__main__":
    main()
