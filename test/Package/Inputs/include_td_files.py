"""usage: include_td_files.py PREFIX NAMES MLIR_INCLUDE_FOLDER MANIFESTS

Checks that the package has a .td for each name. Where the folder MANIFESTS has a manifest of that
name, the installed header and a file that includes the .td must both have builders for its ops.
"""

import json
import subprocess
import sys
from pathlib import Path

prefix, listing, mlir, manifests = map(Path, sys.argv[1:])
names = listing.read_text(encoding="utf-8").split()
installed = prefix / "share/mlir-builders/dialects"
missing = [name for name in names if not (installed / f"{name}.td").is_file()]
if missing:
    sys.exit(f"not installed: {missing}")


def ops_in(manifest):
    return {op["name"] for op in json.loads(manifest)["ops"]}


checked = []
for name in names:
    header = prefix / f"include/mlir-builders/{name}.h"
    manifest = manifests / f"{name.replace('/', '')}.json"
    if header.is_file() != manifest.is_file():
        sys.exit(f"only one of {header} and {manifest} exists")
    if not header.is_file():
        continue
    wanted = ops_in(manifest.read_bytes())
    command = [f"{prefix}/bin/mlir-builder-gen", "-gen-manifest"]
    # Some op files include their neighbours by file name alone.
    command += [f"-dialect={min(wanted).split('.')[0]}", f"-I{mlir}/mlir/Dialect/{name}/IR"]
    source = f'include "{installed}/{name}.td"\n'
    generated = subprocess.check_output(command, input=source, encoding="utf-8")
    for found in (generated, Path(f"{header}.manifest.json").read_bytes()):
        if ops_in(found) != wanted:
            sys.exit(f"{name} differs from {manifest} in {ops_in(found) ^ wanted}")
    checked.append(name)
if "Arith" not in checked:
    sys.exit(f"{manifests} has no manifests")
