"""Runs each finding's failing input through the kernel that it is about, before and after the fix."""

import json
import re
import struct
import subprocess
import sys
from pathlib import Path

EXAMPLE = re.compile(r"\[([^][]*)\] would give (?:index )?(\S+) instead of ([-+.\w]+)")


def gives(program: str, kernel: str, values: list[str], claim: str) -> bool:
    size, result = subprocess.check_output([program, kernel, *values], text=True).split()
    # A finding prints just enough digits to tell the value in the kernel's own type.
    layout = "f" if size == "4" else "d"
    got, claimed = (struct.unpack(layout, struct.pack(layout, float(text)))[0] for text in (result, claim))
    return repr(got) == repr(claimed)


def main() -> None:
    source, report, before, after = sys.argv[1:]
    lines = Path(source).read_text().splitlines()
    for finding in json.loads(Path(report).read_text())["findings"]:
        kernel = re.findall(r"__global__ void (\w+)", "\n".join(lines[: finding["line"]]))[-1]
        example = EXAMPLE.search(json.dumps(finding))
        if example is None:
            sys.exit(f"no failing input in {finding}")
        values = example[1].split(", ")
        if not gives(before, kernel, values, example[2]) or not gives(after, kernel, values, example[3]):
            sys.exit(f"{kernel} contradicts '{example[0]}'")
        print(f"confirmed {kernel}: {example[0]}")


if __name__ == "__main__":
    main()
