# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: chips.py FILE FOLDER [PTXAS]

Lowers FILE for each chip that the lowering lists, and assembles it if PTXAS knows that chip.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

source, folder, *ptxas = sys.argv[1:]


def lower(chip, check):
    flag = f"--lower-to-ptx=chip={chip} output-dir='{folder}'"
    return subprocess.run(["mlir-builder-opt", source, flag], capture_output=True, text=True,
                          check=check)


known = subprocess.check_output([*ptxas, "--help"], text=True) if ptxas else ""
for chip in re.findall(r"sm_\w+", lower("none", check=False).stderr):
    lower(chip, check=True)
    ptx = Path(folder, "m.ptx")
    if f"'{chip}'" in known:
        subprocess.check_call([*ptxas, f"-arch={chip}", ptx, "-o", os.devnull])
    target, matrices = re.findall(r"\.target \w+|wmma(?=\.store)", ptx.read_text())
    print(f"{chip}: {target}, {matrices}")
