# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: kernels.py STEP FOLDER [ARGUMENT]

Takes every kernel that a test left in FOLDER through one step, as lit has no loops.
FOLDER holds kernels.mlir, and for each of its modules <name>.run, which has the
buffers and the expected results as arguments for mlir-builder-run.
"""

import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import List, Union

CHIPS = ("sm_80", "sm_90")


def call(*words: Union[str, Path]) -> None:
    command = [str(word) for word in words]
    print(shlex.join(command), flush=True)
    if subprocess.call(command):
        sys.exit(f"{command[0]} failed")


def binaries(folder: str, suffix: str) -> List[Path]:
    """One for each .run file, so that a kernel that went missing is a failure."""
    found = [Path(folder, run.stem + suffix) for run in sorted(Path().glob("*.run"))]
    if not found:
        sys.exit("the test described no run")
    return found


def lower(option: str) -> None:
    call("mlir-builder-opt", "kernels.mlir", option, "-o", os.devnull)


def run(binary: Path, *options: str) -> None:
    launches = binary.with_suffix(".launch")
    more = [f"@{launches}"] if launches.exists() else []
    call("mlir-builder-run", binary, f"@{binary.stem}.run", *more, *options)


def validate() -> None:
    for binary in binaries("spirv", ".spv"):
        call("spirv-val", "--target-env", "vulkan1.3", binary)


def lower_to_ptx() -> None:
    for chip in CHIPS:
        lower(f"--lower-to-ptx=chip={chip} output-dir={chip}")


def assemble() -> None:
    for chip in CHIPS:
        for ptx in binaries(chip, ".ptx"):
            call("ptxas", f"-arch={chip}", ptx, "-o", ptx.with_suffix(".cubin"))


def run_ptx(device: str) -> None:
    for ptx in binaries(CHIPS[0], ".ptx"):
        run(ptx, f"--device={device}")


def lower_to_spirv(profile: str) -> None:
    lower(f"--lower-to-spirv=profile='{profile}' output-dir=spirv")
    validate()


def reserialize() -> None:
    for binary in binaries("spirv", ".spv"):
        text = binary.with_suffix(".mlir")
        call("mlir-translate", "--deserialize-spirv", binary, "-o", text)
        call("mlir-translate", "--serialize-spirv", "--no-implicit-module", text, "-o", binary)
    validate()


def run_spirv(name: str = "") -> None:
    for binary in [Path("spirv", f"{name}.spv")] if name else binaries("spirv", ".spv"):
        run(binary)


def main(step: str, folder: str, *arguments: str) -> None:
    os.chdir(folder)
    globals()[step.replace("-", "_")](*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
