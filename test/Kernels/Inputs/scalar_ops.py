# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What each arith, math and index op means, computed on the CPU without MLIR.

A value is held as its bits. A reference returns None where MLIR leaves the
result undefined.
"""

import math
import operator
import re
import struct
from fractions import Fraction

INF, NAN = math.inf, math.nan


class Int:
    def __init__(self, name):
        self.name, self.width = name, 64 if name == "index" else int(name[1:])
        self.least, self.most = -(1 << self.width - 1), (1 << self.width - 1) - 1

    def encode(self, number):
        return int(number) % (1 << self.width)

    def decode(self, bits):
        return bits - (1 << self.width) * (bits > self.most)

    def edges(self):
        near = (0, 1, 2, 3, 7, self.width - 1, self.most, self.most // 2 + 1, 1 << 32)
        return sorted({self.encode(n) for k in near for n in (k, -k, ~k)})

    def draw(self, rng):
        return self.encode(rng.choice((1, -1)) * rng.getrandbits(rng.randint(1, self.width)))


class Float:
    """`top` is what the largest exponent holds: "inf" as in IEEE 754, or numbers and then
    one "nan", or numbers alone with the NaN in place of -0 ("nuz") or none at all ("")."""

    def __init__(self, name, exponent, fraction, top="inf"):
        self.name, self.fraction, self.top = name, fraction, top
        self.width = 1 + exponent + fraction
        self.sign = 1 << self.width - 1
        self.min_exponent = 2 - (1 << exponent - 1) - (top == "nuz")
        self.largest = self.sign - 1 - {"inf": 1 << fraction, "nan": 1}.get(top, 0)
        self.nan = self.sign if top == "nuz" else self.sign - 1

    def decode(self, bits):
        size = bits % self.sign
        if bits == self.nan and self.top or size > self.largest + (self.top == "inf"):
            return NAN
        above = max((size >> self.fraction) - 1, 0)
        value = INF if size > self.largest else math.ldexp(
            size - (above << self.fraction), above + self.min_exponent - self.fraction)
        return -value if bits & self.sign else value

    def encode(self, number, rounding=round):
        if number != number:
            return self.nan
        negative = number < 0 or number == 0 and math.copysign(1, number) < 0
        size = self.largest + 1
        if abs(number) != INF:
            exact = Fraction(number)
            power = abs(exact.numerator).bit_length() - exact.denominator.bit_length()
            power -= abs(exact) < Fraction(2) ** power
            power = max(power, self.min_exponent) if exact else self.min_exponent
            size = abs(rounding(exact / Fraction(2) ** (power - self.fraction)))
            size += power - self.min_exponent << self.fraction
            if size > self.largest and abs(rounding(Fraction(-9 if negative else 9, 10))) == 0:
                size = self.largest
        if size > self.largest:
            if self.top == "nuz":
                return self.nan
            size = self.largest + bool(self.top)
        return size | self.sign * (negative and (size > 0 or self.top != "nuz"))

    def is_subnormal(self, bits):
        return 0 < bits % self.sign < 1 << self.fraction

    def edges(self):
        numbers = [0.0, 0.5, 1, 1.5, 2, 2.5, 3, 0.1, 1e-4, math.pi, 10, 87, 1e9, INF]
        sizes = [self.encode(n) for n in numbers]
        sizes += [self.largest, 1 << self.fraction, self.encode(0.5) - 1, self.encode(1) + 1, 1]
        return sorted({self.nan} | {n % self.sign | s for n in sizes for s in (0, self.sign)})

    def draw(self, rng):
        if rng.random() < 0.25:
            return rng.getrandbits(self.width)
        return self.encode(rng.uniform(-1, 1) * 2 ** rng.randint(-3, 6))


FLOATS = [Float("f32", 8, 23), Float("f64", 11, 52), Float("f16", 5, 10), Float("bf16", 8, 7),
          Float("f8E5M2", 5, 2), Float("f8E4M3FN", 4, 3, "nan"),
          Float("f8E4M3FNUZ", 4, 3, "nuz"), Float("f4E2M1FN", 2, 1, "")]
INTS = [Int(name) for name in "i32 i64 i16 i8 i1 i4 i24 i33 i48 i63 index".split()]
TYPES = {each.name: each for each in FLOATS + INTS}
BIT, I32 = TYPES["i1"], TYPES["i32"]


class Op:
    """`text` computes %r from %a, %b and %c. `reference` takes and gives bits.
    `symbols` are what the text needs in its module."""

    def __init__(self, text, result, reference, ulps=0, symbols=""):
        self.text, self.result, self.reference, self.ulps = text, result, reference, ulps
        self.symbols = symbols

    def uses(self, name):
        return bool(re.search(name + r"\b", self.text))


def literal(type, bits):
    """An element of a dense attribute, or the number in an arith.constant."""
    return f"0x{bits:X}" if isinstance(type, Float) else str(type.decode(bits) if type.width > 1
                                                             else bits)


def plain(name, arity, type):
    return f"%r = {name} {', '.join(['%a', '%b', '%c'][:arity])} : {type.name}"


def integer_ops(t):
    def signed(function):
        return lambda a, b: function(t.decode(a), t.decode(b))

    def divides(function):
        return signed(lambda a, b: None if b == 0 or (a, b) == (t.least, -1) else function(a, b))

    def unsigned_divides(function):
        return lambda a, b: function(a, b) if b else None

    def shifts(function):
        return lambda a, b: function(a, b) if b < t.width else None

    def quotient(a, b):
        return math.trunc(Fraction(a, b))

    def power(a, b):
        if b >= 0:
            return pow(a, b, 1 << t.width)
        return None if a == 0 else a ** (b % 2) if abs(a) == 1 else 0

    def op(text, result, function):
        def reference(a, b, _):
            value = function(a, b)
            return None if value is None else result.encode(value)
        return Op(text, result, reference)

    binary = dict(
        addi=operator.add, subi=operator.sub, muli=operator.mul, andi=operator.and_,
        ori=operator.or_, xori=operator.xor, maxui=max, minui=min, maxsi=signed(max),
        minsi=signed(min), shli=shifts(operator.lshift), shrui=shifts(operator.rshift),
        shrsi=shifts(lambda a, b: t.decode(a) >> b), divsi=divides(quotient),
        remsi=divides(lambda a, b: a - quotient(a, b) * b), floordivsi=divides(operator.floordiv),
        ceildivsi=divides(lambda a, b: -(-a // b)), divui=unsigned_divides(operator.floordiv),
        remui=unsigned_divides(operator.mod), ceildivui=unsigned_divides(lambda a, b: -(-a // b)))
    for name, function in binary.items():
        text = plain("arith." + name, 2, t)
        if "div" in name or "rem" in name:
            # Dividing by zero may trap, even if the result is ignored.
            text = (f"%z = arith.constant 0 : {t.name}\n%k = arith.constant -1 : {t.name}\n"
                    f"%e = arith.cmpi eq, %b, %z : {t.name}\n"
                    f"%d = arith.select %e, %k, %b : {t.name}\n" + text.replace("%b", "%d"))
        yield op(text, t, function)
    for name in "eq ne slt sle sgt sge ult ule ugt uge".split():
        test = getattr(operator, name[-2:])
        yield op(f"%r = arith.cmpi {name}, %a, %b : {t.name}", BIT,
                 signed(test) if name[0] == "s" else test)
    unary = dict(absi=lambda a, _: abs(t.decode(a)), ctpop=lambda a, _: bin(a).count("1"),
                 ctlz=lambda a, _: t.width - a.bit_length(),
                 cttz=lambda a, _: (a & -a).bit_length() - 1 if a else t.width)
    for name, function in unary.items():
        yield op(plain("math." + name, 1, t), t, function)
    yield op(plain("math.ipowi", 2, t), t, signed(power))
    yield op(f"%e = arith.cmpi ult, %a, %b : {t.name}\n%r = arith.select %e, %b, %a : {t.name}",
             t, max)

    def high(a, b):
        return a * b >> t.width

    yield op(f"%l, %r = arith.mului_extended %a, %b : {t.name}", t, high)
    yield op(f"%l, %r = arith.mulsi_extended %a, %b : {t.name}", t, signed(high))
    yield op(f"%r, %h = arith.mulsi_extended %a, %b : {t.name}", t, operator.mul)
    yield op(f"%l, %r = arith.addui_extended %a, %b : {t.name}, i1", BIT,
             lambda a, b: a + b >> t.width)

    for to in INTS:
        if to is t:
            continue
        casts = ["extsi", "extui"] if to.width > t.width else ["trunci"]
        if "index" in (t.name, to.name):
            casts = ["index_cast", "index_castui"]
        for name in casts:
            yield op(f"%r = arith.{name} %a : {t.name} to {to.name}", to,
                     (lambda a, _: a) if name.endswith("ui") else lambda a, _: t.decode(a))
        if t.name == "index":
            yield op(f"%n = arith.index_cast %a : index to {to.name}\n"
                     f"%r = arith.index_cast %n : {to.name} to index", t,
                     lambda a, _, to=to: to.decode(to.encode(a)))
    for to in FLOATS[:5] if t.name != "index" else []:
        # Vulkan lets a device round an integer either way.
        for name, read in (("sitofp", t.decode), ("uitofp", int)):
            yield Op(f"%r = arith.{name} %a : {t.name} to {to.name}", to,
                     lambda a, b, c, to=to, read=read: to.encode(read(a)), ulps=t.width > 24)


def total(function, at_pole=None):
    """As in C, where Python raises an exception."""
    def result(*numbers):
        try:
            return function(*numbers)
        except OverflowError:
            return math.copysign(INF, numbers[0] if function is math.sinh else 1)
        except (ValueError, ZeroDivisionError):
            return at_pole(*numbers) if at_pole else NAN
    return result


def divide(a, b):
    if b != 0:
        return a / b
    return NAN if a == 0 or a != a else math.copysign(INF, a) * math.copysign(1, b)


def power(a, b):
    sign = math.copysign(1, a) if b % 2 == 1 else 1
    return sign * abs(total(math.pow, lambda a, b: INF if a == 0 else NAN)(a, b))


def cube_root(a):
    if a == 0 or not math.isfinite(a):
        return a
    guess = Fraction(math.copysign(abs(a) ** (1 / 3), a))
    return (2 * guess + Fraction(a) / guess ** 2) / 3


def fma(a, b, c):
    if not all(map(math.isfinite, (a, b))):
        return a * b + c
    if not math.isfinite(c):
        return c
    return Fraction(a) * Fraction(b) + Fraction(c) or a * b + c


def whole(function):
    return lambda a: math.copysign(function(a), a) if math.isfinite(a) else a


def choose(function, prefers_nan):
    def result(a, b):
        if a != a or b != b:
            return NAN if prefers_nan else b if a != a else a
        return function(a, b, key=lambda x: (x, math.copysign(1, x)))
    return result


def away(exact):
    return math.floor(abs(exact) + Fraction(1, 2))


def logarithm(function, pole=0):
    return total(function, lambda a: -INF if a == pole else NAN)


# Name: the function, its arity, and the error allowed in f32 and f64, in ulps.
FLOAT_OPS = {
    "arith.addf": (operator.add, 2, 0), "arith.subf": (operator.sub, 2, 0),
    "arith.mulf": (operator.mul, 2, 0), "arith.divf": (divide, 2, 3),
    "arith.remf": (total(math.fmod), 2, 0), "arith.negf": (operator.neg, 1, 0),
    "arith.maximumf": (choose(max, True), 2, 0), "arith.minimumf": (choose(min, True), 2, 0),
    "arith.maxnumf": (choose(max, False), 2, 0), "arith.minnumf": (choose(min, False), 2, 0),
    "math.absf": (abs, 1, 0), "math.fma": (fma, 3, 1),
    "math.copysign": (lambda a, b: math.copysign(a, b) if b == b else None, 2, 0),
    "math.floor": (whole(math.floor), 1, 0), "math.ceil": (whole(math.ceil), 1, 0),
    "math.trunc": (whole(math.trunc), 1, 0), "math.roundeven": (whole(round), 1, 0),
    "math.round": (whole(lambda a: away(Fraction(a))), 1, 0),
    "math.sqrt": (total(math.sqrt), 1, 3), "math.cbrt": (cube_root, 1, 4),
    "math.rsqrt": (lambda a: divide(1, total(math.sqrt)(a)), 1, 4),
    "math.exp2": (lambda a: power(2, a), 1, 4), "math.powf": (power, 2, 4),
    "math.log": (logarithm(math.log), 1, 4), "math.log2": (logarithm(math.log2), 1, 4),
    "math.log10": (logarithm(math.log10), 1, 4), "math.log1p": (logarithm(math.log1p, -1), 1, 4),
    "math.atanh": (total(math.atanh, lambda a: a * INF if abs(a) == 1 else NAN), 1, 8),
    "math.atan2": (math.atan2, 2, 8), "math.erfc": (math.erfc, 1, 16),
    **{"math." + name: (total(getattr(math, name)), 1, 8) for name in
       "exp expm1 sin cos tan asin acos atan sinh cosh tanh asinh acosh erf".split()}}


def float_ops(t):
    def op(text, result, function, arity, ulps=0):
        def reference(*operands):
            value = function(*map(t.decode, operands[:arity]))
            is_lost = value != value and result is not BIT and not result.top
            return None if value is None or is_lost else result.encode(value)
        return Op(text, result, reference, ulps)

    for name, (function, arity, ulps) in FLOAT_OPS.items():
        if (name, t.name) == ("math.powf", "f64"):
            ulps = 2048
        yield op(plain(name, arity, t), t, function, arity, ulps if t.width >= 32 else min(ulps, 1))
    for text, function in (("%r, %o", math.sin), ("%o, %r", math.cos)):
        yield op(f"{text} = math.sincos %a : {t.name}", t, total(function), 1,
                 8 if t.width >= 32 else 1)
    yield op(f"%r = math.clampf %a to [%b, %c] : {t.name}", t,
             lambda a, b, c: min(max(a, b), c) if b < c and 0 not in (b, c) and a == a else None, 3)
    for n in (0, 5, -3):
        yield op(f"%n = arith.constant {n} : i32\n%r = math.fpowi %a, %n : {t.name}, i32", t,
                 lambda a, n=n: None if 0 < abs(a) < 1e-9 or 1e9 < abs(a) < INF else power(a, n),
                 1, 8 if t.width >= 32 else 1)

    tests = dict(isnan=math.isnan, isinf=math.isinf, isfinite=math.isfinite,
                 isnormal=lambda a: 2.0 ** t.min_exponent <= abs(a) < INF)
    for name, function in tests.items():
        yield op(plain("math." + name, 1, t), BIT, function, 1)
    for name in "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno".split():
        test = getattr(operator, name[1:], lambda a, b, name=name: name == "ord")
        yield op(f"%r = arith.cmpf {name}, %a, %b : {t.name}", BIT,
                 lambda a, b, test=test, name=name: test(a, b) if a == a and b == b
                 else name[0] == "u", 2)

    for to in FLOATS:
        name = "extf" if to.width > t.width else "truncf"
        # Few devices have a cast between two of the narrow types, but it is valid.
        if to.width != t.width:
            yield op(f"%r = arith.{name} %a : {t.name} to {to.name}", to, float, 1)
        if to.width < t.width:
            yield op(f"%n = arith.truncf %a : {t.name} to {to.name}\n"
                     f"%r = arith.extf %n : {to.name} to {t.name}", t,
                     lambda a, to=to: to.decode(to.encode(a)) if to.top or a == a else None, 1)
    modes = dict(downward=math.floor, upward=math.ceil, toward_zero=math.trunc,
                 to_nearest_away=away)
    for to in FLOATS[2:4] if t.width >= 32 else []:
        for name, mode in modes.items():
            yield Op(f"%r = arith.truncf %a {name} : {t.name} to {to.name}", to,
                     lambda a, b, c, to=to, mode=mode: to.encode(t.decode(a), mode))
    for to in INTS[:-1]:
        for name, low, high in (("fptosi", to.least, to.most), ("fptoui", 0, 2 * to.most + 1)):
            yield Op(f"%r = arith.{name} %a : {t.name} to {to.name}", to,
                     lambda a, b, c, to=to, low=low, high=high:
                     to.encode(t.decode(a)) if low <= t.decode(a) <= high else None)


def with_overflow_flags(t, ops):
    """A flag makes the result undefined wherever the exact one doesn't fit."""
    exact = dict(addi=operator.add, subi=operator.sub, muli=operator.mul, trunci=lambda a, _: a,
                 shli=lambda a, b: a << b if 0 <= b < t.width else INF)
    for op in ops:
        name = re.fullmatch(r"%r = arith\.(\w+) .*", op.text)
        for flags in ("nsw", "nuw", "nsw, nuw") if name and name[1] in exact else ():
            def reference(a, b, c, op=op, flags=flags, function=exact[name[1]]):
                signed = function(t.decode(a), b if "shli" in op.text else t.decode(b))
                fits = dict(nsw=op.result.least <= signed <= op.result.most,
                            nuw=0 <= function(a, b) < 1 << op.result.width)
                return op.reference(a, b, c) if all(map(fits.get, flags.split(", "))) else None
            yield Op(op.text.replace(" :", f" overflow<{flags}> :"), op.result, reference)


def with_fast_math_flags(t, ops):
    """The flags allow less than the result without them, but only where a value is special."""
    for op in ops:
        if not re.fullmatch(r"%r = (arith\.\w+f|math\.(sqrt|fma|exp|absf)) [^:]*: \w+", op.text):
            continue

        def reference(*row, op=op):
            result = op.reference(*row)
            values = [t.decode(x) for x, name in zip(row, ("%a", "%b", "%c")) if op.uses(name)]
            values += [] if op.result is BIT or result is None else [t.decode(result)]
            return result if all(math.isfinite(x) and x != 0 for x in values) else None
        flags = "fastmath<nnan, ninf, nsz, contract, reassoc>"
        yield Op(op.text.replace(" :", f" {flags} :"), op.result, reference, op.ulps)


def in_index_dialect(t, ops):
    """Each op of the index dialect has the meaning of one of arith."""
    names = dict(addi="add", subi="sub", muli="mul", andi="and", ori="or", xori="xor", shli="shl")
    for op in ops:
        *before, last = op.text.split("\n")
        if cast := re.fullmatch(r"%r = arith\.index_cast(ui)? (.*)", last):
            last = f"%r = index.cast{'u' if cast[1] else 's'} {cast[2]}"
            before = [line.replace("arith.index_cast", "index.casts") for line in before]
        elif compare := re.fullmatch(r"%r = arith\.cmpi (\w+), (.*) : index", last):
            last = f"%r = index.cmp {compare[1]}({compare[2]})"
        elif binary := re.fullmatch(r"%r = arith\.(\w+i) (%a, %\w) : index", last):
            last = f"%r = index.{names.get(binary[1], binary[1][:-1])} {binary[2]}"
        else:
            continue
        yield Op("\n".join([*before, last]), op.result, op.reference)
    if t.name == "index":
        yield Op("%s = index.sizeof\n%k = index.constant -5\n%r = index.add %s, %k", t,
                 lambda *_: 59)


def memory_ops(t):
    """Elements in a constant table and in a thread's own buffer, at places that %a chooses."""
    edges = t.edges()
    table = [edges[(5 * i + 1) % len(edges)] for i in range(8)]
    memref, bits = f"memref<8x{t.name}>", f"i{t.width}"
    place = (f"%n = arith.{'index_cast' if t.name == 'index' else 'bitcast'} %a"
             f" : {t.name} to {bits}\n%w = arith.index_castui %n : {bits} to index\n"
             "%k = arith.constant 7 : index\n%i = arith.andi %w, %k : index\n")
    elements = ", ".join(literal(t, each) for each in table)

    def chosen(value, a):
        # The bits of a NaN are not kept everywhere.
        return value if t.decode(a) == t.decode(a) else None
    yield Op(f"{place}%m = memref.get_global @table_{t.name} : {memref}\n"
             f"%r = memref.load %m[%i] : {memref}", t, lambda a, b, c: chosen(table[a % 8], a),
             symbols=f'memref.global "private" constant @table_{t.name} : {memref}'
                     f" = dense<[{elements}]>")
    yield Op(f"{place}%m = memref.alloca() : {memref}\n"
             f"affine.for %j = 0 to 8 {{\naffine.store %b, %m[%j] : {memref}\n}}\n"
             f"%o = arith.constant 1 : index\nmemref.store %a, %m[%o] : {memref}\n"
             f"%r = memref.load %m[%i] : {memref}", t,
             lambda a, b, c: chosen(a if a % 8 == 1 else b, a))


def ops_of(t):
    if isinstance(t, Float):
        ops = list(float_ops(t))
        return [*ops, *with_fast_math_flags(t, ops), *memory_ops(t)]
    ops = list(integer_ops(t))
    return [*ops, *with_overflow_flags(t, ops), *in_index_dialect(t, ops), *memory_ops(t)]


def from_words(raw):
    return [bits for (bits,) in struct.iter_unpack("<Q", raw)]
