"""Usage: coverage.py REPORT MANIFEST...

Counts the manifests' ops that the report lists as rebuilt, and fails if any is not.
"""

import json
import pathlib
import sys

report, *manifests = (pathlib.Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
rebuilt = {line.split()[1] for line in report.splitlines() if line.startswith("rebuilt ")}
ops = {op["name"] for manifest in manifests for op in json.loads(manifest)["ops"]}
print(f"{len(ops & rebuilt)} of {len(ops)} ops rebuilt")
if ops - rebuilt:
    sys.exit("in no test: " + " ".join(sorted(ops - rebuilt)))
