"""Times the command beside clang-tidy on a project, or, given none, how it scales on generated code.

./dev bench tool
./dev bench tool PROJECT [--folder DIR] [--edit FILE] [--every N] [-- FLAGS]
"""

import argparse
import json
import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CHEAP_CHECK = "--checks=-*,misc-unused-alias-decls"
KERNEL = """
__global__ void pool{n}(const float *x, int n, float *out) {{
  float m = -FLT_MAX;
  for (int i = threadIdx.x; i < n; i += 32) m = x[i] > m ? x[i] : m;
  for (int d = 16; d > 0; d /= 2) m = fmaxf(m, __shfl_xor_sync(~0u, m, d));
  *out = m;
}}
"""


@dataclass
class Bench:
    """Runs both tools in a scratch folder, with a cache of its own."""

    infimum: Path
    tidy: str
    jobs: int
    repeats: int
    root: Path
    cache: Path
    peak_megabytes: int = 0

    def check(self, files: list[str], flags: list[str]) -> None:
        command = [str(self.infimum), "check", "--format=json", f"-j{self.jobs}", *files, "--", *flags]
        environment = {**os.environ, "INFIMUM_CACHE_DIR": str(self.cache)}
        with tempfile.TemporaryFile() as report:
            child = subprocess.Popen(command, cwd=self.root, env=environment, stdout=report, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(child.pid, 0)
            child.returncode = os.waitstatus_to_exitcode(status)
            if child.returncode not in (0, 1):
                report.seek(0)
                sys.exit(f"infimum exited with {child.returncode}: {report.read()[-500:]!r}")
        self.peak_megabytes = max(self.peak_megabytes, usage.ru_maxrss // 1024)

    def check_afresh(self, files: list[str], flags: list[str]) -> None:
        shutil.rmtree(self.cache, ignore_errors=True)
        self.check(files, flags)

    def lint(self, files: list[str]) -> None:
        def one(file: str) -> None:
            command = [self.tidy, "--quiet", "-p", str(self.root), "--config={}", CHEAP_CHECK, file]
            subprocess.run(command, cwd=self.root, capture_output=True, check=False)

        with ThreadPoolExecutor(self.jobs) as pool:
            list(pool.map(one, files))


def seconds(work: Callable[[], None], repeats: int) -> list[float]:
    """The processor time of each run, user and system. Other work on the machine changes it little."""

    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    times = []
    for _ in range(repeats):
        start = spent()
        work()
        times.append(spent() - start)
    return times


def spread(times: list[float]) -> str:
    text = f"{statistics.median(times):.2f} s"
    return f"{text} ({min(times):.2f} to {max(times):.2f})" if len(times) > 1 else text


def row(name: str, slow: list[float], fast: list[float]) -> None:
    ratio = statistics.median(slow) / statistics.median(fast)
    print(f"| {name} | {spread(slow)} | {spread(fast)} | {ratio:.1f} |", flush=True)


def compare(bench: Bench, args: argparse.Namespace, flags: list[str]) -> None:
    shutil.copytree(args.project, bench.root, symlinks=True, ignore=shutil.ignore_patterns(".git"))
    sources = sorted(str(path.relative_to(bench.root)) for path in (bench.root / args.folder).rglob("*.cu"))
    files = sources[:: args.every]
    # clang-tidy gets the translated flags. With the project's own it would stop at the first missing header.
    command = [str(bench.infimum), "compdb", *sources, "--", *flags]
    database = subprocess.run(command, cwd=bench.root, capture_output=True, check=True).stdout
    (bench.root / "compile_commands.json").write_bytes(database)
    print(f"{args.project.name}: {len(files)} of {len(json.loads(database))} files, {bench.jobs} workers, CPU seconds")
    print("| Run | clang-tidy | Infimum | Times faster |\n|---|--:|--:|--:|")

    peer = seconds(lambda: bench.lint(files), 1)
    row("Empty cache", peer, seconds(lambda: bench.check_afresh(files, flags), 1))
    row("Nothing changed", peer, seconds(lambda: bench.check(files, flags), bench.repeats))
    if args.edit:

        def edit_and_check() -> None:
            with (bench.root / args.edit).open("a") as source:
                source.write(f"\nint edited_{time.time_ns()};\n")
            bench.check([args.edit], flags)

        peer = seconds(lambda: bench.lint([args.edit]), bench.repeats)
        row("One file, first edit", peer, seconds(edit_and_check, 1))
        row("One file, later edits", peer, seconds(edit_and_check, bench.repeats))
    print(f"Largest worker: {bench.peak_megabytes} MB")


def scale(bench: Bench) -> None:
    def generated(files: int, reductions: int) -> list[float]:
        shutil.rmtree(bench.root, ignore_errors=True)
        bench.root.mkdir()
        text = "#include <cfloat>\n" + "".join(KERNEL.format(n=n) for n in range(reductions))
        for index in range(files):
            (bench.root / f"{index}.cu").write_text(text)
        return seconds(lambda: bench.check_afresh(["."], []), bench.repeats)

    print("| Work | Ten times as much | Once | Times as long |\n|---|--:|--:|--:|")
    row("30 files of 5 reductions", generated(300, 5), generated(30, 5))
    row("One file of 300 reductions", generated(1, 3000), generated(1, 300))


def main() -> None:
    words = sys.argv[1:]
    split = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("project", nargs="?", type=Path, help="a checkout, which is copied and left as it is")
    parser.add_argument("--folder", default=".", help="time the .cu files in this folder of the project")
    parser.add_argument("--edit", metavar="FILE", help="also time this file after an edit below its includes")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="take only every Nth file")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--repeats", type=int, default=3, help="for all but the runs of a whole project")
    parser.add_argument("--infimum", type=Path, default=Path(__file__).parents[3] / "build/bin/infimum")
    args = parser.parse_args(words[:split])
    tidy = shutil.which("clang-tidy-22") or "clang-tidy"
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(
            args.infimum.resolve(), tidy, args.jobs, args.repeats, Path(scratch, "project"), Path(scratch, "cache")
        )
        if args.project:
            compare(bench, args, words[split + 1 :])
        else:
            scale(bench)


if __name__ == "__main__":
    main()
