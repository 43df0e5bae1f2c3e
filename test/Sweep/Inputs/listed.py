"""Usage: listed.py REPORT PAGE

Fails if the sweep's report has a crash in the verifier of an op that the page doesn't list.
"""

import pathlib
import sys

report, page = (pathlib.Path(name).read_text("utf-8", "replace") for name in sys.argv[1:])
section = page.split("### Verifiers that crash")[1].split("\n#")[0]
crashes = [line for line in report.splitlines() if line.startswith("verifier-crash ")]
unlisted = [line for line in crashes if f"`{line.split()[1]}`" not in section]
if unlisted:
    sys.exit("\n".join(unlisted))
