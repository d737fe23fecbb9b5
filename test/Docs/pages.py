"""Hold each check's page to what the command does. Arguments: COMMAND PAGES SCRATCH."""

import difflib
import json
import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = re.compile(r"```cpp\n(.*?)```\n\n`infimum (fix[^`]*)` gives:\n\n```cpp\n(.*?)```", re.DOTALL)
# For a check that has no fix.
REPORT = re.compile(r"```cpp\n([^`]*)```\n\n`infimum check` says:\n\n    ([^\n]*)")


def faults(command: str, check: str, page: str, source: Path) -> list[str]:
    found = []
    if subprocess.check_output([command, "explain", check], text=True) != page:
        found.append("`explain` prints something else")
    examples = EXAMPLE.findall(page)
    reports = REPORT.findall(page)
    if not examples and not reports:
        found.append("there is no example")
    for code, message in reports:
        source.write_text(code)
        run = [command, "check", source.name, "--cuda-path=none", "--strict", "--format=json"]
        done = subprocess.run(run, cwd=source.parent, capture_output=True, text=True)
        if (check, message) not in {(each["check"], each["message"]) for each in json.loads(done.stdout)["findings"]}:
            found.append(f"`check` does not report: {message}")
    for before, arguments, after in examples:
        source.write_text(before)
        fix = [command, *arguments.split(), source.name, "--cuda-path=none", "--strict", "--format=json"]
        done = subprocess.run(fix, cwd=source.parent, capture_output=True, text=True)
        if done.returncode:
            found.append(f"`fix` ended with status {done.returncode}\n{done.stdout}{done.stderr}")
        elif check not in {finding["check"] for finding in json.loads(done.stdout)["fixed"]}:
            found.append("the example does not show this check")
        if (result := source.read_text()) != after:
            found.append("".join(difflib.unified_diff(after.splitlines(True), result.splitlines(True), "page", "fix")))
    return found


def main() -> int:
    command, pages, scratch = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    checks = [line.split()[0] for line in subprocess.check_output([command, "explain"], text=True).splitlines()]
    problems = [f"{page.name}: no such check" for page in pages.glob("*.md") if page.stem not in checks]
    for check in checks:
        page = (pages / f"{check}.md").read_text()
        problems += [f"{check}.md: {fault}" for fault in faults(command, check, page, scratch / f"{check}.cu")]
    print(*problems, sep="\n")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
