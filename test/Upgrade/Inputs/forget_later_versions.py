"""usage: forget_later_versions.py FOLDER. Makes 22 the newest MLIR that dialects/ knows."""

import re
import sys
from pathlib import Path


def replace(paths, pattern, replacement):
    total = 0
    for path in paths:
        text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
        path.write_text(text, encoding="utf-8")
        total += count
    assert total, f"nothing matches {pattern}"


folder = Path(sys.argv[1])
replace([folder / "ShippedHints.td"], r"newestTestedMLIR = \d+", "newestTestedMLIR = 22")
replace([folder / "Dialects.cmake"], r"dialect\((X86|Transform/X86|Transform/Math) [^)]*\)", "")
