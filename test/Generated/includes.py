"""Checks that a report does not depend on how it was made, over projects with random includes.

Each header leaves a mark that shows in the report: it moves a seed, or declares what a second inclusion redefines.
A file that is checked alone and without the cache has none of its includes precompiled, so that is the reference.
"""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FLAGS = ["-isystem", "../system", "-Iinclude"]
FILES = [f"src/unit{n}.cu" for n in range(4)]
# `guessed` is on no include path. A system header in a folder counts as costly, which earns it a layer.
FOLDERS = {"project/src": "", "project/include": "", "project/guessed": "", "system/lib": "lib/"}
STANDARD = ["cfloat", "vector", "cassert", "cuda_fp16.h", "cuda/std/limits"]
KERNEL = """
#ifndef SEED
#define SEED 0.5f
#endif
__global__ void peak{n}(const float *x, int n, float *out) {{
  float m = SEED;
  for (int i = 0; i < n; ++i) m = x[i] > m ? x[i] : m;
  *out = m;
}}
"""


def new_seed(rng: random.Random) -> str:
    return f"#undef SEED\n#define SEED -{rng.randrange(1, 99)}e30f\n"


def directive(rng: random.Random, headers: list[str]) -> str:
    include = f"#include {rng.choice(headers)}\n"
    bare = "<" + rng.choice(headers)[1:-1] + ">"
    return rng.choice(
        [
            *[include] * 8,
            f"#include <{rng.choice(STANDARD)}>\n",
            f"#ifdef SEED\n{include}#endif\n",
            f"#ifndef FLAG\n{include}#endif\n",
            f"#if __has_include({bare})\n{new_seed(rng)}#endif\n",
            f"#define NAMED {rng.choice(headers)}\n#include NAMED\n#undef NAMED\n",
            rng.choice(["#define FLAG\n", "#undef FLAG\n", f"#undef GUARD{rng.randrange(3)}\n"]),
        ]
    )


def header(rng: random.Random, number: int, earlier: list[str]) -> str:
    text = "".join(directive(rng, earlier[-2:]) for _ in range(rng.randrange(3)))
    text += rng.choice(
        [
            new_seed(rng),
            f"#ifdef SEEN{number}\n{new_seed(rng)}#endif\n#define SEEN{number}\n",
            f"struct Mark{number} {{}};\n",
            KERNEL.format(n=number),
        ]
    )
    guard = f"GUARD{rng.choice([number, number, 0])}"
    return rng.choice([f"#pragma once\n{text}", f"#ifndef {guard}\n#define {guard}\n{text}#endif\n", text])


def write_project(root: Path, rng: random.Random) -> list[Path]:
    """Returns the headers."""
    for folder in FOLDERS:
        (root / folder).mkdir(parents=True)
    (root / "system/lib/base.h").write_text("#pragma once\n")
    names = ["<lib/base.h>", "<absent.h>"]
    paths = []
    for number in range(8):
        # Every other one is a system header, which may include the project's.
        folder = "system/lib" if number % 2 else rng.choice(list(FOLDERS)[:-1])
        paths.append(root / folder / f"h{number}.h")
        if folder == "project/include" and rng.random() < 0.3:
            paths[-1].symlink_to(f"../src/linked{number}.h")
        paths[-1].write_text(header(rng, number, names))
        names.append(f'"{FOLDERS[folder]}h{number}.h"')
    start = f"#include <lib/h{rng.randrange(1, 8, 2)}.h>\n"
    for number, file in enumerate(FILES):
        rest = "".join(directive(rng, names) for _ in range(rng.randrange(1, 4)))
        (root / "project" / file).write_text(start + rest + KERNEL.format(n=f"_of_{number}"))
    return paths


@dataclass
class Checker:
    """Runs the command in one project."""

    infimum: Path
    root: Path

    def run(self, *words: str) -> str:
        environment = {**os.environ, "INFIMUM_CACHE_DIR": str(self.root / "cache"), "INFIMUM_NO_TRIALS": "1"}
        done = subprocess.run(
            [self.infimum, *words], cwd=self.root / "project", env=environment, capture_output=True, text=True
        )
        if done.returncode not in (0, 1):
            raise RuntimeError(f"{self.root}: status {done.returncode} from {words}: {done.stderr}")
        return done.stdout

    def check(self, *words: str) -> str:
        return self.run("check", "--cuda-path=none", *words, "--", *FLAGS)

    def report(self, *words: str) -> str:
        return self.check("--format=json", *words)

    def merged(self, count: int) -> str:
        shards = [self.root / f"{index}.shard" for index in range(1, count + 1)]
        for shard in shards:
            shutil.rmtree(self.root / "cache")
            shard.write_text(self.check(f"--shard={shard.stem}/{count}", *FILES))
        return self.run("merge", "--format=json", *map(str, shards))


def differences(infimum: Path, scratch: Path, seed: int) -> tuple[list[str], int]:
    """Returns the ways to run that gave another report, and the number of findings."""
    rng = random.Random(seed)
    tool = Checker(infimum, scratch / str(seed))
    shutil.rmtree(tool.root, ignore_errors=True)
    headers = write_project(tool.root, rng)
    subprocess.run(["git", "init", "-q", tool.root / "project"], check=True)

    cold = tool.report("-j1", *FILES)
    pairs = {
        "a warm cache": (cold, tool.report(*FILES)),
        "no cache and three jobs": (cold, tool.report("--no-cache", "-j3", *FILES)),
        "shards": (cold, tool.merged(rng.randrange(2, 4))),
    }
    for file in rng.sample(FILES, 2):
        pairs[f"{file} alone"] = (tool.report("--no-cache", "--no-shortcuts", file), tool.report(file))
    edited = rng.choice(headers)
    edited.write_text(edited.read_text() + new_seed(rng))
    pairs[f"an edit of {edited.name}"] = (tool.report("--no-cache", *FILES), tool.report(*FILES))
    faults = [f"project {seed}: {way} gives another report" for way, (one, other) in pairs.items() if one != other]
    return faults, len(json.loads(cold)["findings"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--infimum", type=Path, required=True)
    parser.add_argument("--scratch", type=Path, required=True)
    parser.add_argument("--projects", type=int, default=4)
    parser.add_argument("--first", type=int, default=0, help="the number of the first project")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    with ThreadPoolExecutor(args.jobs) as pool:
        results = list(
            pool.map(
                lambda seed: differences(args.infimum.resolve(), args.scratch.resolve(), seed),
                range(args.first, args.first + args.projects),
            )
        )
    faults = [fault for found, _ in results for fault in found]
    findings = sum(count for _, count in results)
    print(*faults, f"{args.projects} projects, {findings} findings, {len(faults)} differences", sep="\n")
    sys.exit(bool(faults) or findings == 0)


if __name__ == "__main__":
    main()
