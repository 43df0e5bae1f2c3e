"""Usage: rebuild.py PATH...

Rebuilds the .mlir files at or under the paths, in both modes, and fails unless their generic
form stays the same. Prints the lines of the minimal mode's --rebuild-report, summed and sorted.
"""

import collections
import difflib
import pathlib
import subprocess
import sys

paths = [pathlib.Path(name) for name in sys.argv[1:]]
files = [file for path in paths for file in (sorted(path.rglob("*.mlir")) or [path])]
source = "\n// -----\n".join(file.read_text(encoding="utf-8") for file in files)


def run(*flags):
    result = subprocess.run(
        ["mlir-builder-opt", "--split-input-file", "--allow-unregistered-dialect"]
        + ["--mlir-print-op-generic", "--rebuild-report", *flags],
        input=source,
        capture_output=True,
        encoding="utf-8",
    )
    if result.returncode:
        errors = [line for line in result.stderr.splitlines() if not line.startswith("rebuilt ")]
        sys.exit("\n".join([f"mlir-builder-opt {' '.join(flags)} failed:"] + errors))
    counts = collections.Counter()
    for line in result.stderr.splitlines():
        if line.startswith(("rebuilt ", "no-builder ", "kept ")):
            what, count = line.rsplit(" ", 1)
            counts[what] += int(count)
    return result.stdout.splitlines(), counts


original, _ = run()
for mode in ("--rebuild-with-builders", "--rebuild-with-builders=minimal"):
    rebuilt, counts = run(mode)
    if rebuilt != original:
        sys.exit("\n".join(difflib.unified_diff(original, rebuilt, "input", mode, lineterm="")))
    if not any(what.startswith("rebuilt ") for what in counts):
        sys.exit(f"{mode} rebuilt nothing")
for what, count in sorted(counts.items()):
    print(what, count)
