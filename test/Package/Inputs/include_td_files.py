"""usage: include_td_files.py PREFIX NAMES MLIR_INCLUDE_FOLDER

Checks that the package has a .td for each name. Where it also has a dialect's header of that name,
a file that includes the .td must generate builders for the same ops.
"""

import re
import subprocess
import sys
from pathlib import Path

prefix, listing, mlir = map(Path, sys.argv[1:])
names = listing.read_text(encoding="utf-8").split()
installed = prefix / "share/mlir-builders/dialects"
missing = [name for name in names if not (installed / f"{name}.td").is_file()]
if missing:
    sys.exit(f"not installed: {missing}")


def ops_in(header):
    return set(re.findall(r"Builds `([\w.]+)`", header))


generated = 0
for name in names:
    header = prefix / f"include/mlir-builders/{name}.h"
    if not header.is_file():
        continue
    wanted = ops_in(header.read_text(encoding="utf-8"))
    command = [f"{prefix}/bin/mlir-builder-gen", "-gen-builders"]
    # Some op files include their neighbours by file name alone.
    command += [f"-dialect={min(wanted).split('.')[0]}", f"-I{mlir}/mlir/Dialect/{name}/IR"]
    source = f'include "{installed}/{name}.td"\n'
    output = subprocess.check_output(command, input=source, encoding="utf-8")
    if ops_in(output) != wanted:
        sys.exit(f"{name}.td and {name}.h differ in {ops_in(output) ^ wanted}")
    generated += 1
print(f"{len(names)} are installed, and {generated} generate")
