"""usage: check_uses.py SOURCE... < REPORT

A comment at the end of a line lists the kinds of the breaking and silent changes that the JSON
report must find there, and of what it didn't see. A `?` marks one that is only possible.
"""

import json
import sys
from collections import defaultdict
from pathlib import Path

report = json.load(sys.stdin)
found = defaultdict(set)
for each in report["changes"] + report["unseen"]:
    if each.get("severity") != "compatible":
        for use in each["uses"]:
            found[use["file"], use["line"]].add(each["kind"] + ("" if use["certain"] else "?"))

expected = {
    (source, number): set(line.split("// ")[1].split())
    for source in sys.argv[1:]
    for number, line in enumerate(Path(source).read_text(encoding="utf-8").splitlines(), 1)
    if "// " in line
}
faults = [
    f"{place}: expected {expected.get(place)}, found {found.get(place)}"
    for place in sorted({*expected, *found})
    if expected.get(place) != found.get(place)
]
sys.exit("\n".join(faults) if faults else 0 if expected else "the sources expect nothing")
