"""usage: check_listed.py SOURCE < MESSAGES

Each line of SOURCE that follows a `// left: TEXT` must be listed with TEXT, and no other line.
"""

import re
import sys
from pathlib import Path

source = Path(sys.argv[1])
expected = {
    number + 1: line.split("// left: ")[1]
    for number, line in enumerate(source.read_text(encoding="utf-8").splitlines(), 1)
    if line.lstrip().startswith("// left: ")
}
messages = sys.stdin.read()
pattern = rf"(?m)^{re.escape(source.name)}:(\d+):\d+: warning: not rewritten: (.*)"
listed = {int(number): text for number, text in re.findall(pattern, messages)}
faults = [
    f"line {number}: expected {expected.get(number)!r}, got {listed.get(number)!r}"
    for number in sorted({*expected, *listed})
    if number not in expected or expected[number] not in listed.get(number, "")
]
print(messages, end="")
sys.exit("\n".join(faults) if faults else 0 if expected else "the source expects nothing")
