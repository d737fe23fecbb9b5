"""Print the closing line of a test run from lit's JSON results."""

import json
import sys
from pathlib import Path

codes = [test["code"] for test in json.loads(Path(sys.argv[1]).read_text())["tests"]]
passed = sum(code in ("PASS", "FLAKYPASS") for code in codes)
skipped = sum(code in ("UNSUPPORTED", "SKIPPED", "XFAIL") for code in codes)
print(f"{passed} passed, {len(codes) - passed - skipped - codes.count('EXCLUDED')} failed, {skipped} skipped")
