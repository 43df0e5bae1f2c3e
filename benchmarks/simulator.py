#!/usr/bin/env python3
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Measures the PTX simulator with all its checks on, for docs/reference/simulator.md.

Each workload is lowered by mlir-builder-opt and run by mlir-builder-run, once at its own size and
once with ten times the work and the data. The figures are those of the runner's whole process.
"""

import argparse
import math
import random
import re
import struct
import subprocess
import tempfile
from pathlib import Path
from typing import List, NamedTuple, Sequence

from timing import compare_in_turn


class Workload(NamedTuple):
    """A Linalg op. The first dimension of its first input and of its output is scaled."""

    op: str
    shapes: Sequence[Sequence[int]]
    is_quantized: bool = False


# The convolutions have the sizes of the op table.
WORKLOADS = [
    Workload("matmul", [(128, 128), (128, 128), (128, 128)]),
    Workload("conv_3d_ncdhw_fcdhw", [(2, 7, 11, 13, 15), (3, 7, 8, 9, 10), (2, 3, 4, 5, 6)]),
    Workload("conv_3d_ndhwc_dhwcf", [(2, 9, 11, 13, 10), (7, 8, 9, 10, 6), (2, 3, 4, 5, 6)]),
    Workload("conv_3d_ndhwc_dhwcf_q",
             [(2, 9, 11, 13, 10), (7, 8, 9, 10, 6), (2, 3, 4, 5, 6)], is_quantized=True),
    Workload("depthwise_conv_3d_ndhwc_dhwcm",
             [(2, 9, 11, 13, 10), (7, 8, 9, 10, 6), (2, 3, 4, 5, 10, 6)]),
]
STRUCT_CODES = {"f32": "f", "i8": "b", "i32": "i"}


def prepare(workload: Workload, scale: int, programs: Path, folder: Path) -> List[str]:
    """Lowers the workload, writes its inputs, and returns the command that runs it."""
    folder.mkdir()
    elements = ["i8", "i8", "i32"] if workload.is_quantized else ["f32"] * 3
    types, buffers = [], []
    for index, (shape, element) in enumerate(zip(workload.shapes, elements)):
        shape = [shape[0] * (1 if index == 1 else scale), *shape[1:]]
        types.append(f"memref<{'x'.join(map(str, shape))}x{element}>")
        values = random.Random(index).choices(range(-9, 10), k=math.prod(shape))
        file = folder / f"{index}.bin"
        file.write_bytes(struct.pack(f"<{len(values)}{STRUCT_CODES[element]}", *values))
        buffers.append(f"--buffer={file}")
    offsets, offset_types = (", %z, %z", ", i32, i32") if workload.is_quantized else ("", "")
    source = f"""func.func @work(%a: {types[0]}, %b: {types[1]}, %c: {types[2]}) {{
      %z = arith.constant 3 : i32
      linalg.{workload.op} ins(%a, %b{offsets} : {types[0]}, {types[1]}{offset_types})
          outs(%c : {types[2]})
      return
    }}"""
    subprocess.run([str(programs / "mlir-builder-opt"), f"--lower-to-ptx=output-dir={folder}"],
                   input=source.encode(), capture_output=True, check=True)
    # The line tables cost no time, and another simulator may be unable to read them.
    ptx = folder / "work_kernels.ptx"
    ptx.write_text(re.sub(r"(?m)^\s*\.(loc|file|section)\s.*", "", ptx.read_text()))
    return [str(programs / "mlir-builder-run"), str(ptx), *buffers,
            f"@{folder}/work_kernels.launch"]


def quietly(command: Sequence[str]) -> List[str]:
    return ["sh", "-c", 'exec "$@" >/dev/null', "sh", *command]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--rounds", type=int, default=3, help="the best of this many is kept")
    parser.add_argument("--against", metavar="FOLDER",
                        help="also run on the libcuda.so.1 in this folder, such as another "
                             "simulator's")
    options = parser.parse_args()

    heads = ["Op", "Seconds", "MB", "Seconds at 10x", "MB at 10x"]
    heads += ["Other's seconds", "Speedup"] if options.against else []
    print("| " + " | ".join(heads) + " |\n" + "|---" * len(heads) + "|")
    with tempfile.TemporaryDirectory() as scratch:
        for workload in WORKLOADS:
            small, large = (prepare(workload, scale, options.build / "bin",
                                    Path(scratch, f"{workload.op}-{scale}")) for scale in (1, 10))
            commands = [[*small, "--device=simulator"], [*large, "--device=simulator"]]
            if options.against:
                commands.append(["env", f"LD_LIBRARY_PATH={options.against}", *small, "--device=0"])
            costs = compare_in_turn([quietly(command) for command in commands], options.rounds)
            cells = [f"`linalg.{workload.op}`"]
            for cost in costs[:2]:
                cells += [f"{cost.seconds:.3f}", f"{cost.megabytes:.1f}"]
            for cost in costs[2:]:
                cells += [f"{cost.seconds:.2f}", f"{cost.seconds / costs[0].seconds:.0f}"]
            print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
