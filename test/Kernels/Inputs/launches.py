# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: launches.py FILE [LANES EDGE]

Prints FILE with each `kernel @name(arguments) [threads] {` made a function that launches its body
in one block, with the thread's number in %t and some constants at hand. $W becomes LANES, the size
of a subgroup, and $T becomes EDGE, that of a matrix tile.
"""

import re
import sys
from pathlib import Path

CONSTANTS = "".join(f"%c{n} = arith.constant {n} : index " for n in (0, 1, 2, 3, 4, 8))


def expand(match):
    signature, threads, body = match.groups()
    return (f"func.func {signature} {{ %one = arith.constant 1 : index "
            f"%threads = arith.constant {threads} : index "
            "gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one) "
            f"threads(%t, %ty, %tz) in (%sx = %threads, %sy = %one, %sz = %one) {{ {CONSTANTS}"
            f"{body}\ngpu.terminator }} return }}")


text = Path(sys.argv[1]).read_text(encoding="utf-8")
for name, number in zip(("$W", "$T"), sys.argv[2:]):
    text = text.replace(name, number)
print(re.sub(r"^kernel (@.*?) \[(\d+)\] \{(.*?)\n\}", expand, text, flags=re.M | re.S))
