"""usage: same_report.py STORED < REPORT: the report has every key and change of the stored one."""

import json
import sys
from pathlib import Path

stored, report = json.loads(Path(sys.argv[1]).read_bytes()), json.load(sys.stdin)
assert stored.keys() <= report.keys() and stored["counts"].keys() <= report["counts"].keys()
assert stored["formatVersion"] == report["formatVersion"]
assert len(stored["changes"]) == len(report["changes"]) > 0


def in_order(changes):
    return sorted(changes, key=lambda each: (each["class"], each.get("setter", ""), each["kind"]))


for old, new in zip(in_order(stored["changes"]), in_order(report["changes"])):
    assert old.keys() <= new.keys(), (old, new)
    # Constraints used to be judged by their wording alone.
    free = {"message", "severity"} if old["kind"] == "constraint" else {"message"}
    assert all(new[key] == old[key] for key in old.keys() - free), (old, new)
