# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What gpu.shuffle and gpu.rotate mean, as ops on i32 for differential.py.

A thread's %a is three times its number, so a reference knows what the other lanes have. The result
is the moved value where it is valid, and -1 elsewhere.
"""

from scalar_ops import I32, Op

SOURCES = dict(xor=lambda lane, by: lane ^ by, up=lambda lane, by: lane - by,
               down=lambda lane, by: lane + by, idx=lambda lane, by: by)
# How a value of each type is made from an i32, and taken back to one.
CASTS = dict(i32=("bitcast", "bitcast"), f32=("sitofp", "fptosi"), f64=("sitofp", "fptosi"),
             i16=("trunci", "extui"), i48=("extui", "trunci"))


def move(text, lanes, width_of, source_of, type="i32", constants="", is_guarded=False):
    """`text` moves %x to %y. If `is_guarded`, only the lanes below %w get to it."""
    there, back = CASTS[type]
    text = (f"%x = arith.{there} %a : i32 to {type}\n%y, %valid = {text} : {type}\n"
            f"%z = arith.{back} %y : {type} to i32\n%s = arith.select %valid, %z, %none : i32\n")
    condition = "%in_use = arith.constant true"
    if is_guarded:
        condition = ("%id = gpu.lane_id\n%lane = arith.index_cast %id : index to i32\n"
                     "%in_use = arith.cmpi ult, %lane, %w : i32")
    text = (f"%none = arith.constant -1 : i32\n{constants}{condition}\n"
            f"%r = scf.if %in_use -> i32 {{\n{text}scf.yield %s : i32\n"
            "} else {\nscf.yield %none : i32\n}")

    def reference(a, b, c):
        lane, width = a // 3 % lanes, width_of(b)
        source = source_of(lane, c)
        return a + 3 * (source - lane) if lane < width and 0 <= source < width else I32.encode(-1)
    return Op(text, I32, reference)


def make_rows(lanes, settings):
    """A subgroup for each pair of %b and %c."""
    return [(3 * (group * lanes + lane), *pair)
            for group, pair in enumerate(settings) for lane in range(lanes)]


def with_variables(lanes):
    """Every width, and offsets up to and beyond it, known only at run time."""
    settings = [(width, by) for width in range(1, lanes + 1)
                for by in (0, 1, 2, 5, width - 1, width, lanes, lanes + 1)]
    ops = [move(f"gpu.shuffle {mode} %x, %c, %w", lanes, int, source, "i32",
                "%w = arith.bitcast %b : i32 to i32\n", is_guarded)
           for mode, source in SOURCES.items() for is_guarded in (False, True)]
    return ops, make_rows(lanes, settings)


def with_constants(lanes):
    ops, types = [], list(CASTS)
    for width in sorted({1, 2, 3, 4, 8, lanes // 2, lanes - 1, lanes}):
        for by in sorted({1, width - 1, width}):
            constants = f"%w = arith.constant {width} : i32\n%by = arith.constant {by} : i32\n"
            moves = {f"gpu.shuffle {mode} %x, %by, %w": lambda lane, _, f=f, by=by: f(lane, by)
                     for mode, f in SOURCES.items()}
            if by < width and width & width - 1 == 0:
                moves[f"gpu.rotate %x, {by}, {width}"] = (
                    lambda lane, _, by=by, width=width: (lane + by) % width)
            for text, source in moves.items():
                ops.append(move(text, lanes, lambda _, width=width: width, source,
                                types[len(ops) // 2 % len(types)], constants, len(ops) % 3 == 0))
    return ops, make_rows(lanes, [(0, 0)] * (128 // lanes))
