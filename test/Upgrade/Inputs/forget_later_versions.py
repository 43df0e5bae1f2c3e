"""usage: forget_later_versions.py FOLDER. Takes all that came after MLIR 22 out of dialects/."""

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
replace(folder.rglob("*.td"), r"MLIR_(2[3-9]|[3-9]\d)_OR_LATER", "NEVER_DEFINED")
replace([folder / "ShippedHints.td"], r"newestTestedMLIR = \d+", "newestTestedMLIR = 22")
replace([folder / "Dialects.cmake"], r"dialect\((X86|Transform/X86|Transform/Math) [^)]*\)", "")
