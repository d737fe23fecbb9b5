"""Turns a JSON report on standard input into one line for each finding and for each file."""

import json
import sys

report = json.load(sys.stdin)
for finding in report["findings"]:
    safety = finding["fix"]["safety"] if finding["fix"] else "manual"
    print(f"found {finding['file']}:{finding['line']} {finding['check']} {safety}")
for file in report["files"]:
    print(f"file {file['file']} {file['status']} {file.get('reason', '')}".rstrip())
