# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Composes the ops of scalar_ops.py into short chains, for differential.py.

A compiler combines neighbouring ops, so some of its faults need two or three to appear.
"""

import re

from scalar_ops import Float, Op, literal, ops_of


def then(first, second, constant=None):
    """`second` takes the result of `first` as %a, and as %b the constant or the chain's own %b."""
    step, type = first.text.count("\n") + 1, first.result
    inputs = ("%a", "%b", "%c")
    text = re.sub(r"%\w+", lambda name: name[0] if name[0] in inputs else f"{name[0]}_{step}",
                  first.text)
    renamed = {"%a": f"%r_{step}"}
    if constant is not None:
        renamed["%b"] = f"%given_{step}"
        text += f"\n%given_{step} = arith.constant {literal(type, constant)} : {type.name}"
    text += "\n" + re.sub(r"%\w+", lambda name: renamed.get(name[0], name[0]), second.text)
    # With these flags, neighboring ops may round differently than they do one by one.
    text = text.replace(", contract, reassoc", "")

    def reference(a, b, c):
        middle = first.reference(a, b, c)
        b = b if constant is None else constant
        if middle is None or isinstance(type, Float) and any(map(type.is_subnormal, (middle, b))):
            return None
        return second.reference(middle, b, c)
    return Op(text.strip(), second.result, reference,
              symbols="\n".join((first.symbols, second.symbols)))


def identity(type):
    return Op(f"%yes = arith.constant true\n%r = arith.select %yes, %a, %a : {type.name}", type,
              lambda a, b, c: a)


def can_follow(op, is_wanted):
    """Only exact ops are chained. A division could trap on what an undefined step gives it."""
    return (op.ulps == 0 and not op.uses("%c") and is_wanted(op)
            and not re.search(r"divsi|remsi|divs\b|rems\b|remf|ipowi", op.text))


def shifts_then_extensions(type):
    """Every pair in which a flag, and a constant at the edge of the type, meet a widening."""
    ops = ops_of(type)
    flagged = [op for op in ops if re.search(r"(shl|mul)i .*overflow<n.w>", op.text)]
    widenings = [op for op in ops if re.search(r"ext[su]i .* i(32|64)$", op.text)]
    return [then(then(identity(type), op, type.encode(constant)), widening)
            for op in flagged for widening in widenings
            for constant in ((type.width - 1, 1) if "shli" in op.text else (type.least, -1))]


def draw_chains(type, rng, count, rows, is_wanted):
    choices = {}

    def draw_step(of):
        if of not in choices:
            # Casts and comparisons are many, and would otherwise crowd out the rest.
            ops = [op for op in ops_of(of) if can_follow(op, is_wanted)]
            same = [op for op in ops if op.result is of]
            choices[of] = (same, same, [op for op in ops if op.result is not of])
        return rng.choice(rng.choice(choices[of]))

    chains = [op for op in shifts_then_extensions(type) if is_wanted(op)]
    count += len(chains)
    while len(chains) < count:
        chain = identity(type)
        for _ in range(rng.randint(2, 4)):
            is_input = chain.result is type and rng.random() < 0.5
            constant = None if is_input else rng.choice(chain.result.edges())
            chain = then(chain, draw_step(chain.result), constant)
        # One whose result is always the same, or never defined, shows nothing.
        if len({chain.reference(*row) for row in rows[::3]} - {None}) > 1:
            chains.append(chain)
    return chains
