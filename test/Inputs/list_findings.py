"""Run a command of Infimum, and list every finding in full and in order of place, whatever its level.

Usage: list_findings.py INFIMUM SUBCOMMAND [ARGUMENTS...]
As in clang-tidy, each finding is a warning with notes. Its level ends the line, as in "[wrong-seed] (error)".
"""

import json
import subprocess
import sys
from typing import Any


def say(place: dict[str, Any], kind: str, text: str) -> None:
    print(f"{place['file']}:{place['line']}:{place['column']}: {kind}: {text}")


def list_all(report: dict[str, Any], shows_kept: bool) -> None:
    for finding in report["findings"]:
        say(finding, "warning", f"{finding['message']} [{finding['check']}] ({finding['level']})")
        for related in finding["related"]:
            say(related, "note", related["message"])
        if finding["example"]:
            say(finding, "note", finding["example"])
        if finding["reason"]:
            say(finding, "note", f"{'unsafe' if finding['fix'] else 'no automatic'} fix: {finding['reason']}")
    if shows_kept:
        for kept in report["kept"]:
            say(kept, "kept", kept["reason"])


def main() -> int:
    infimum, subcommand, *arguments = sys.argv[1:]
    done = subprocess.run([infimum, subcommand, "--format=json", *arguments], capture_output=True)
    if done.stdout:
        list_all(json.loads(done.stdout), "--show-kept" in arguments)
    sys.stdout.flush()
    sys.stderr.buffer.write(done.stderr)
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
