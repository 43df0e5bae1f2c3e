"""Usage: expect_diagnostics.py FILE COMPILER...

Does for any compiler what -verify does for clang: the errors and warnings must be
exactly those that the file's expected-error and expected-warning comments give.
"""

import os
import re
import subprocess
import sys

source, *compiler = sys.argv[1:]
expected = []
with open(source, encoding="utf-8") as lines:
    for number, line in enumerate(lines, 1):
        pattern = r"expected-(error|warning)(@\*:\*)? {{(.*)}}"
        for kind, anywhere, text in re.findall(pattern, line):
            place = "" if anywhere else f"{os.path.basename(source)}:{number}:"
            expected.append((place, f" {kind}: ", text))
if not expected:
    sys.exit(f"{source} expects nothing")

output = subprocess.run(
    compiler + [source], stderr=subprocess.PIPE, text=True, env={**os.environ, "LC_ALL": "C"}
).stderr
unexpected = re.findall(r"^\S.*:\d+:\d+: (?:fatal error|error|warning): .*", output, re.MULTILINE)
missing = []
for parts in expected:
    found = next((line for line in unexpected if all(part in line for part in parts)), None)
    if found:
        unexpected.remove(found)
    else:
        missing.append("".join(parts))

for line in missing:
    print("expected, but not seen:", line)
for line in unexpected:
    print("seen, but not expected:", line)
sys.exit(bool(missing or unexpected))
