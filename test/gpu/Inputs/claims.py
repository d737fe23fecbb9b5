"""Writes each finding's failing input, and the two results that it claims, as a call of confirm()."""

import json
import re
import sys
from pathlib import Path

EXAMPLE = re.compile(r"\[([^][]*)\] would give (?:index )?(\S+) instead of ([-+.\w]+)")


def literal(text: str) -> str:
    return repr(float(text)).replace("inf", "INFINITY").replace("nan", "NAN")


def main() -> None:
    source, report = sys.argv[1:]
    lines = Path(source).read_text().splitlines()
    for finding in json.loads(Path(report).read_text())["findings"]:
        kernel = re.findall(r"__global__ void (\w+)", "\n".join(lines[: finding["line"]]))[-1]
        example = EXAMPLE.search(json.dumps(finding))
        if example is None:
            sys.exit(f"no failing input in {finding}")
        values = ", ".join(map(literal, example[1].split(", ")))
        print(f'confirm("{kernel}", {kernel}, {{{values}}}, {literal(example[2])}, {literal(example[3])});')


if __name__ == "__main__":
    main()
