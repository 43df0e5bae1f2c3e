"""usage: sizes.py ROOT

Checks the table of sizes that docs/internals/performance.md gives for examples/conversion.
"""

import sys
from pathlib import Path

root = Path(sys.argv[1])
page = (root / "docs/internals/performance.md").read_text(encoding="utf-8")
characters = {}
for name in ("Positional.cpp", "WithBuilders.cpp"):
    text = (root / "examples/conversion" / name).read_text(encoding="utf-8")
    code = text[text.index("\nnamespace "):]
    characters[name] = len("".join(code.split()))
    lines = sum(bool(line.strip()) for line in code.splitlines())
    row = f"{name}) | {characters[name]:,} | {lines} |"
    assert row in page, f"docs/internals/performance.md lacks: {row}"
assert characters["WithBuilders.cpp"] <= characters["Positional.cpp"]
