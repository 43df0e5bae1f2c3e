# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: differential.py FOLDER TARGET [--profile=FILE] [--bare] [--keep=FEATURE] [--chip=NAME]
                       [--chains=N | --shuffles] [--random=N] [--seed=N] [TYPE...]

Runs every op of scalar_ops.py, at each type, on edge values and seeded ones, and compares with what
that file computes. TARGET is `spirv`, `simulator` for PTX on the simulator, or `cuda` for PTX on a
GPU. With --bare, the profile loses every type but i32 and f32, so that the others are emulated;
--keep spares a feature. --chains runs N random chains of those ops for each type instead, and
--shuffles runs every mode and width of a shuffle.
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

import chains
import shuffles
from scalar_ops import I32, TYPES, Float, from_words, ops_of

BLOCK = 64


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
    lines = ["gpu.module @m {", *sorted({line for op in ops for line in op.symbols.split("\n")}),
             f"gpu.func @k(%in: {given}, %out: {got}) kernel",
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
                  f"%words = vector.bitcast %v : vector<1xi{32 * words}> to vector<{words}xi32>",
                  f"vector.store %words, %out[%c{i}, %t, %c0] : {got}, vector<{words}xi32>",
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


def is_flushed(type, op, operands, got, wanted):
    """Whether an error is from taking a subnormal number for zero, as Vulkan lets a device do."""
    def is_subnormal(type, bits):
        return isinstance(type, Float) and type.width >= 16 and type.is_subnormal(bits)

    return (any(is_subnormal(type, x) for x in operands)
            or is_subnormal(op.result, wanted) and op.result.decode(got) == 0
            or re.search("to (bf16|f32)", op.text)
            and 0 < abs(type.decode(operands[0])) < 2 ** -126)


def compare(title, type, ops, rows, results, may_flush):
    faults = compared = 0
    for i, op in enumerate(ops):
        wrong, worst = [], 0
        arity = 3 if op.uses("%c") else 2 if op.uses("%b") else 1
        outcomes = zip(rows, results[i * len(rows):(i + 1) * len(rows)])
        for operands, (row, got) in {row[:arity]: (row, got) for row, got in outcomes}.items():
            wanted = op.reference(*row)
            if wanted is None:
                continue
            compared += 1
            error = count_ulps(op.result, got, wanted)
            if error <= op.ulps:
                worst = max(worst, error)
            elif not (may_flush and is_flushed(type, op, operands, got, wanted)):
                wrong.append(f"{[type.decode(x) for x in operands]} gives "
                             f"{op.result.decode(got)}, not {op.result.decode(wanted)}")
        name = op.text.replace("\n", "; ")
        if wrong:
            faults += 1
            print(f"WRONG {name}: {len(wrong)} values; " + "; ".join(wrong[:3]))
        elif worst:
            print(f"  {name}: within {worst} ulps")
    print(f"{title}: {len(ops)} ops, {compared} values, {faults} ops wrong")
    return faults


def call(*command):
    if subprocess.call(command, stdout=subprocess.DEVNULL):
        sys.exit("failed: " + " ".join(command))


def run(title, type, ops, rows, options):
    """Returns how many of the ops are wrong."""
    source = f"{title}.mlir"
    Path(source).write_text(write_kernel(type, ops, len(rows)))
    if options.target == "spirv":
        call("mlir-builder-opt", source, "--lower-to-spirv=profile=device.json output-dir=.")
        device = ["m.spv"]
    else:
        call("mlir-builder-opt", source, f"--lower-to-ptx=chip={options.chip} output-dir=.")
        device = ["m.ptx", "--device=" + ("0" if options.target == "cuda" else "simulator")]
        if options.assemble:
            call("ptxas", f"-arch={options.chip}", "-O0", "m.ptx", "-o", os.devnull)
    Path("in").write_bytes(struct.pack(f"<{3 * len(rows)}Q", *itertools.chain(*zip(*rows))))
    call("mlir-builder-run", *device, f"--grid={len(rows) // BLOCK}", "--buffer=in",
         f"--zeros={8 * len(ops) * len(rows)}", "--output=1:out")
    results = from_words(Path("out").read_bytes())
    return compare(title, type, ops, rows, results, may_flush=options.target == "spirv")


def check(type, options):
    def is_wanted(op):
        return not (options.bare and re.search(r"i33|i48|i63|64\b|index", op.text))

    rng = random.Random(f"{options.seed} {type.name}")
    rows = draw_inputs(type, rng, options.random)
    if options.chains:
        rows = [(a, *rng.choice(rows)[1:]) for a in type.edges() * 2] + rng.sample(rows, 96)
        rows = rows[:len(rows) // BLOCK * BLOCK]
        ops = chains.draw_chains(type, rng, options.chains, rows, is_wanted)
    else:
        ops = list(filter(is_wanted, ops_of(type)))
    for op in ops if options.bare else []:
        # Without f64, its error grows with the exponent, as it does in f64.
        op.ulps *= 64 if "powf" in op.text and type.width == 32 else 1
    return run(type.name, type, ops, rows, options)


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("target", choices=("spirv", "simulator", "cuda"))
    parser.add_argument("types", nargs="*")
    parser.add_argument("--profile", type=Path)
    parser.add_argument("--bare", action="store_true")
    parser.add_argument("--keep", action="append", default=[])
    parser.add_argument("--chip", default="sm_80")
    parser.add_argument("--assemble", action="store_true", help="give the PTX to ptxas too")
    parser.add_argument("--chains", type=int)
    parser.add_argument("--shuffles", action="store_true")
    parser.add_argument("--random", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_intermixed_args()
    shutil.rmtree(options.folder, ignore_errors=True)
    options.folder.mkdir(parents=True)
    lanes = 32
    if options.profile:
        profile = json.loads(options.profile.read_text())
        lanes = profile["subgroupSize"]
        if options.bare:
            profile.update(features=options.keep, cooperativeMatrices=[])
        (options.folder / "device.json").write_text(json.dumps(profile))
    os.chdir(options.folder)
    if options.shuffles:
        sys.exit(any([run(make.__name__, I32, *make(lanes), options)
                      for make in (shuffles.with_constants, shuffles.with_variables)]))
    types = [TYPES[name] for name in options.types or TYPES]
    sys.exit(any([check(type, options) for type in types if not options.bare or type.width <= 32]))


if __name__ == "__main__":
    main()
