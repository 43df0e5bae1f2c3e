"""usage: bump_version.py BUILD OUT

Writes into OUT an MLIRConfig.cmake, an llvm-config.h and a generator that are those of the build
folder BUILD, except that they report the next major version.
"""

import re
import shlex
import sys
from pathlib import Path

build, out = (Path(argument).resolve() for argument in sys.argv[1:])
cache = dict(re.findall(r"^(\w+):\w+=(.*)$", (build / "CMakeCache.txt").read_text(), re.MULTILINE))
header = (Path(cache["MLIR_DIR"]).parents[2] / "include/llvm/Config/llvm-config.h").read_text()
major = re.search(r"#define LLVM_VERSION_MAJOR (\d+)", header)
assert major
bumped = int(major[1]) + 1

(out / "include/llvm/Config").mkdir(parents=True)
(out / "include/llvm/Config/llvm-config.h").write_text(
    header.replace(major[0], f"#define LLVM_VERSION_MAJOR {bumped}"))
(out / "MLIRConfig.cmake").write_text(f"""\
include([[{cache["MLIR_DIR"]}/MLIRConfig.cmake]])
set(LLVM_VERSION_MAJOR {bumped})
set(LLVM_PACKAGE_VERSION {bumped}.0.0git)
""")
generator = shlex.quote(str(build / "bin/mlir-builder-gen"))
(out / "generate").write_text(f'#!/bin/sh\nexec {generator} -mlir-version={bumped} "$@"\n')
(out / "generate").chmod(0o755)
