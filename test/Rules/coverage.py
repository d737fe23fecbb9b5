"""Hold the list of rules to the tests and to the page that explains them."""

import argparse
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

RULE = re.compile(r'^RULE\(\s*\w+,\s*"([^"]+)",\s*(\w+),((?:\s*"(?:[^"\\]|\\.)*")+)\s*\)', re.MULTILINE)
LITERAL = re.compile(r'"((?:[^"\\]|\\.)*)"')
# A line of FileCheck's that something must match. A plain comment or a -NOT line tests nothing.
EXPECTATION = re.compile(r"(?://)?\s*(?!RUN:|DEFINE:|COM:)[A-Z][A-Z0-9-]*(?<!-NOT):(.*)")
NAMED = re.compile(r"(\w+) by rule ([\w-]+)")
SECTION = re.compile(r"## (\w+) rules")
ROW = re.compile(r"\| `([^`]+)` \|(.*)\|")
TEST_SUFFIXES = (".cu", ".hip", ".cpp", ".test")


@dataclass(frozen=True)
class Rule:
    name: str
    verdict: str
    reason: str

    def is_tested_by(self, expectation: str) -> bool:
        """Whether the line names the rule, or quotes all the fixed parts of its reason after a report's label."""
        if (self.verdict, self.name) in NAMED.findall(expectation):
            return True
        quote = ".*".join(map(re.escape, re.split(r"\{\d\}", self.reason)))
        return re.search(f"(fix|kept): {quote}", expectation) is not None


def read_rules(text: str) -> list[Rule]:
    return [Rule(name, kind.lower(), "".join(LITERAL.findall(reason))) for name, kind, reason in RULE.findall(text)]


def faults_of_tests(rules: list[Rule], folder: Path) -> Iterator[str]:
    tests = [file for file in sorted(folder.iterdir()) if file.suffix in TEST_SUFFIXES]
    # The parts of a split file are inputs, and the test of this script has made-up rules in them.
    lines = [line for file in tests for line in file.read_text().partition("\n#--- ")[0].splitlines()]
    expectations = [found[1] for line in lines if (found := EXPECTATION.fullmatch(line.strip()))]
    for rule in rules:
        if not any(map(rule.is_tested_by, expectations)):
            yield f"{rule.name}: no test expects '{rule.verdict} by rule {rule.name}'"


def faults_of_page(rules: list[Rule], page: str) -> Iterator[str]:
    verdicts = {rule.name: rule.verdict for rule in rules}
    listed: set[str] = set()
    section = None
    for line in page.splitlines():
        if line.startswith("## "):
            section = found[1].lower() if (found := SECTION.fullmatch(line)) else None
        if not section or not (row := ROW.fullmatch(line)):
            continue
        name = row[1]
        example, _, words = row[2].partition(" | ")
        if name not in verdicts:
            yield f"{name}: the page names a rule that does not exist"
        elif name in listed:
            yield f"{name}: the page lists it twice"
        elif section != verdicts[name]:
            yield f"{name}: the page lists it as {section}, but it is {verdicts[name]}"
        elif "`" not in example or not words.strip():
            yield f"{name}: its entry needs an example and an explanation"
        listed.add(name)
    yield from (f"{name}: the page has no entry for it" for name in verdicts if name not in listed)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rules", type=Path, help="Rules.def")
    parser.add_argument("tests", type=Path, help="the folder of the rules' tests")
    parser.add_argument("page", type=Path, help="verdicts.md")
    args = parser.parse_args()
    text = args.rules.read_text()
    rules = read_rules(text)
    if not rules or len(rules) != len(re.findall(r"^\s*RULE\b", text, re.MULTILINE)):
        parser.error(f"cannot read every rule in {args.rules.name}")
    faults = [*faults_of_tests(rules, args.tests), *faults_of_page(rules, args.page.read_text())]
    for fault in faults:
        print(fault)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
