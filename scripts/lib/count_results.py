# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Sums the JSON reports of lit runs, each named after its build folder."""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import List

PASSED = {"PASS", "FLAKYPASS", "XFAIL"}
SKIPPED = {"UNSUPPORTED", "SKIPPED", "EXCLUDED"}


def count(report: Path) -> "Counter[str]":
    counts: "Counter[str]" = Counter()
    tests = json.loads(report.read_text(encoding="utf-8"))["tests"] if report.exists() else []
    for test in tests:
        if test["code"] in PASSED:
            counts["passed"] += 1
        elif test["code"] in SKIPPED:
            counts["skipped"] += 1
        else:
            counts["failed"] += 1
            print(f"{report.name}/: {test['code']}: {test['name']}")
    if not counts["passed"] and not counts["failed"]:
        print(f"{report.name}/: no test ran, which counts as a failure")
        counts["failed"] += 1
    return counts


def main(reports: List[str]) -> int:
    total: "Counter[str]" = sum((count(Path(report)) for report in reports), Counter())
    print(f"{total['passed']} passed, {total['failed']} failed, {total['skipped']} skipped")
    return 1 if total["failed"] else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
