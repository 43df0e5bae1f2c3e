# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: differential.py FOLDER STEP [--profile=FILE] [--bare] [--keep=FEATURE]
                       [--random=N] [--seed=N] [TYPE...]

Takes every arith and math op, at each type, through STEP: `spirv` or `ptx` runs them on edge values
and seeded ones and compares with scalar_ops.py, and `ptxas` only assembles them. With --bare, the
profile loses every type but i32 and f32, so that the others are emulated; --keep spares a feature.
"""

import argparse
import itertools
import json
import os
import random
import re
import shutil
import struct
import subprocess
import sys
from pathlib import Path

from scalar_ops import TYPES, Float, from_words, ops_of

BLOCK = 32


def resize(name, value, source, to):
    if source == to:
        return f"{name} = arith.bitcast {value} : i{source} to i{to}"
    return f"{name} = arith.{'trunci' if to < source else 'extui'} {value} : i{source} to i{to}"


def reinterpret(name, value, source, to):
    cast = "index_cast" if "index" in (source, to) else "bitcast"
    return f"{name} = arith.{cast} {value} : {source} to {to}"


def write_kernel(type, ops, count):
    """Values come and go as two 32-bit words, which every device has."""
    given, got = f"memref<3x{count}x2xi32>", f"memref<{len(ops)}x{count}x2xi32>"
    lines = ["gpu.module @m {", f"gpu.func @k(%in: {given}, %out: {got}) kernel",
             f"attributes {{known_block_size = array<i32: {BLOCK}, 1, 1>}} {{",
             "%t = gpu.global_id x"]
    lines += [f"%c{i} = arith.constant {i} : index" for i in range(len(ops))]
    for i, x in enumerate(("%a", "%b", "%c")):
        lines += [f"{x}w{w} = memref.load %in[%c{i}, %t, %c{w}] : {given}" for w in (0, 1)]
        if type.width > 32:
            lines += [f"{x}v = vector.from_elements {x}w0, {x}w1 : vector<2xi32>",
                      f"{x}u = vector.bitcast {x}v : vector<2xi32> to vector<1xi64>",
                      f"{x}w = vector.extract {x}u[0] : i64 from vector<1xi64>",
                      resize(f"{x}bits", f"{x}w", 64, type.width)]
        else:
            lines.append(resize(f"{x}bits", f"{x}w0", 32, type.width))
        lines.append(reinterpret(x, f"{x}bits", f"i{type.width}", type.name))
    for i, op in enumerate(ops):
        width = op.result.width
        words = 1 + (width > 32)
        lines += ["scf.execute_region {", op.text,
                  reinterpret("%bits", "%r", op.result.name, f"i{width}"),
                  resize("%wide", "%bits", width, 32 * words),
                  f"%v = vector.broadcast %wide : i{32 * words} to vector<1xi{32 * words}>",
                  f"%w = vector.bitcast %v : vector<1xi{32 * words}> to vector<{words}xi32>",
                  f"vector.store %w, %out[%c{i}, %t, %c0] : {got}, vector<{words}xi32>",
                  "scf.yield", "}"]
    return "\n".join(lines + ["gpu.return", "}", "}", ""])


def draw_inputs(type, rng, random_count):
    edges = type.edges()
    rows = [(a, b, rng.choice(edges)) for a, b in itertools.product(edges, edges)]
    rows += [tuple(type.draw(rng) for _ in range(3))
             for _ in range(random_count + -(len(rows) + random_count) % BLOCK)]
    return rows


def count_ulps(type, got, wanted):
    """How many values apart two results are. Only a NaN is near a NaN."""
    if not isinstance(type, Float) or got >= 2 * type.sign:
        return 0 if got == wanted else float("inf")
    x, y = type.decode(got), type.decode(wanted)
    if x != x or y != y:
        return 0 if x != x and y != y else float("inf")
    return abs(got - wanted)


def may_flush(type, bits):
    """Vulkan lets a device take a subnormal number for zero."""
    return isinstance(type, Float) and type.width >= 16 and type.is_subnormal(bits)


def compare(type, ops, rows, results):
    faults = compared = 0
    for i, op in enumerate(ops):
        wrong, worst = [], 0
        arity = 3 if "%c" in op.text else 2 if "%b" in op.text else 1
        got_for = {row[:arity]: (row, got) for row, got in zip(rows, results[i * len(rows):])}
        for operands, (row, got) in got_for.items():
            wanted = op.reference(*row)
            if wanted is None:
                continue
            compared += 1
            error = count_ulps(op.result, got, wanted)
            if error <= op.ulps:
                worst = max(worst, error)
            elif not (any(may_flush(type, x) for x in operands)
                      or may_flush(op.result, wanted) and op.result.decode(got) == 0
                      or re.search("to (bf16|f32)", op.text)
                      and 0 < abs(type.decode(row[0])) < 2 ** -126):
                wrong.append(f"{[type.decode(x) for x in operands]} gives "
                             f"{op.result.decode(got)}, not {op.result.decode(wanted)}")
        name = " ".join(re.findall(r"= ((?:arith|math)\.(?!constant).*)", op.text)[-2:])
        if wrong:
            faults += 1
            print(f"WRONG {name}: {len(wrong)} values; " + "; ".join(wrong[:3]))
        elif worst:
            print(f"  {name}: within {worst} ulps")
    print(f"{type.name}: {len(ops)} ops, {compared} values, {faults} ops wrong")
    return faults


def call(*command):
    if subprocess.call(command, stdout=subprocess.DEVNULL):
        sys.exit("failed: " + " ".join(command))


def check(type, options):
    ops = ops_of(type)
    if options.bare:
        ops = [op for op in ops if not re.search("i33|64|index", op.text)]
        for op in ops:
            # Without f64, its error grows with the exponent, as it does in f64.
            op.ulps *= 64 if "powf" in op.text and type.width == 32 else 1
    rows = draw_inputs(type, random.Random(f"{options.seed} {type.name}"), options.random)
    source = f"{type.name}.mlir"
    Path(source).write_text(write_kernel(type, ops, len(rows)))
    is_spirv = options.step == "spirv"
    flag = "--lower-to-spirv=profile=device.json " if is_spirv else "--lower-to-ptx="
    call("mlir-builder-opt", source, flag + "output-dir=.")
    if options.step == "ptxas":
        call("ptxas", "-arch=sm_80", "-O0", "m.ptx", "-o", os.devnull)
        print(f"{type.name}: {len(ops)} ops assembled")
        return 0
    Path("in").write_bytes(struct.pack(f"<{3 * len(rows)}Q", *itertools.chain(*zip(*rows))))
    call("mlir-builder-run", "m.spv" if is_spirv else "m.ptx", f"--grid={len(rows) // BLOCK}",
         "--buffer=in", f"--zeros={8 * len(ops) * len(rows)}", "--output=1:out")
    return compare(type, ops, rows, from_words(Path("out").read_bytes()))


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("step", choices=("spirv", "ptx", "ptxas"))
    parser.add_argument("types", nargs="*")
    parser.add_argument("--profile", type=Path)
    parser.add_argument("--bare", action="store_true")
    parser.add_argument("--keep", action="append", default=[])
    parser.add_argument("--random", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    shutil.rmtree(options.folder, ignore_errors=True)
    options.folder.mkdir(parents=True)
    if options.profile:
        profile = json.loads(options.profile.read_text())
        if options.bare:
            profile.update(features=options.keep, cooperativeMatrices=[])
        (options.folder / "device.json").write_text(json.dumps(profile))
    os.chdir(options.folder)
    types = [TYPES[name] for name in options.types or TYPES]
    sys.exit(any([check(type, options) for type in types if not options.bare or type.width <= 32]))


if __name__ == "__main__":
    main()
