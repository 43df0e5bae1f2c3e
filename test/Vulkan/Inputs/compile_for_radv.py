# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: compile_for_radv.py FOLDER [FILE.mlir]...

Lowers each file for the profile amd-rdna3, and has RADV's null device compile every kernel, with
the validation layer on. Without files, it takes the cases of the op table. Nothing is run.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).parents[2]
LANES, TILE = 64, 16


def call(*command, text=None):
    return subprocess.run(
        command, input=text, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )


def compile_module(folder, text):
    """Returns the verdict, the number of kernels compiled, and the log of a failure."""
    shutil.rmtree(folder, ignore_errors=True)
    option = f"--lower-to-spirv=profile=amd-rdna3 output-dir='{folder}'"
    done = call("mlir-builder-opt", option, "-o", os.devnull, text=text)
    if done.returncode:
        return "refused" if done.returncode == 1 else "CRASHED", 0, done.stdout
    count = 0
    for binary in sorted(folder.glob("*.spv")):
        done = call(*shlex.split(os.environ["RADV_RUN"]), "--compile-only", binary)
        if done.returncode:
            return "REJECTED", 0, f"{binary}: status {done.returncode}\n{done.stdout}"
        count += done.stdout.count("compiled, not run")
    return "compiled", count, ""


def op_table_cases():
    """Yields a name, the IR, and whether the op table says that lavapipe's lowering refuses it."""
    sys.path.insert(0, str(TESTS / "OpTable" / "Inputs"))
    from cases import expand, read_cases  # type: ignore
    from verdicts import in_module  # type: ignore

    page = (TESTS.parent / "docs/reference/op-table.md").read_text(encoding="utf-8")
    refused = re.findall(r"^\| `(\S+)` \| refused", page, re.M)
    for case in read_cases():
        if case.form != "host":
            yield case.name, in_module(expand(case, LANES, TILE)), case.ops[0] in refused


def file_cases(paths):
    expander = TESTS / "Kernels" / "Inputs" / "launches.py"
    for path in paths:
        source = Path(path).read_text(encoding="utf-8")
        if "--target=ptx" in source and "--target=spirv" not in source:
            print(f"{path}: skipped, since it tests only PTX")
            continue
        done = call(sys.executable, expander, path, str(LANES), str(TILE))
        done.check_returncode()
        yield re.sub(r"\W", "_", "_".join(Path(path).parts[-2:])), done.stdout, False


def main(folder, *paths):
    verdicts, num_kernels = [], 0
    for name, text, may_refuse in file_cases(paths) if paths else op_table_cases():
        verdict, count, log = compile_module(Path(folder, name), text)
        if verdict == "refused" and not may_refuse:
            verdict = "REFUSED"
        elif verdict == "compiled" and not count:
            verdict = "NO KERNEL"
        if verdict.isupper():
            print(f"{name}: {verdict}\n{log}")
        verdicts.append(verdict)
        num_kernels += count
    num_failed = sum(map(str.isupper, verdicts))
    print(
        f"{verdicts.count('compiled')} inputs with {num_kernels} kernels compiled, not run; "
        f"{verdicts.count('refused')} refused as on lavapipe; {num_failed} failed"
    )
    sys.exit(1 if num_failed or not num_kernels else 0)


if __name__ == "__main__":
    main(*sys.argv[1:])
