# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: refuse.py [--each-case] FILE [OPTION...]

Runs mlir-builder-gen -gen-builders on input that it must refuse, and prints what it says. Fails
unless it exits with 1, shows no stack trace, and leaves the previous output and depfile alone.
With --each-case it runs once for each `#ifdef CASE_...` of FILE, with that macro defined.
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path


def refuse(arguments):
    with tempfile.TemporaryDirectory() as folder:
        previous = {Path(folder, "out.h"): "the output\n", Path(folder, "out.d"): "the depfile\n"}
        for path, text in previous.items():
            path.write_text(text)
        result = subprocess.run(
            ["mlir-builder-gen", "-gen-builders", "-I", str(Path(__file__).parent), *arguments]
            + ["-o", f"{folder}/out.h", "-d", f"{folder}/out.d"],
            stderr=subprocess.PIPE,
            encoding="ascii",
            errors="backslashreplace",
        )
        context = f"{arguments} exited with {result.returncode}:\n{result.stderr}"
        assert result.returncode == 1 and "Stack dump" not in result.stderr, context
        assert {path: path.read_text() for path in Path(folder).iterdir()} == previous, context
    print(result.stderr, end="")


if sys.argv[1] == "--each-case":
    cases = re.findall(r"^#ifdef (CASE_\w+)", Path(sys.argv[2]).read_text("utf-8"), re.MULTILINE)
    assert cases and len(cases) == len(set(cases)), cases
    for case in cases:
        refuse([*sys.argv[2:], "-D", case])
else:
    refuse(sys.argv[1:])
