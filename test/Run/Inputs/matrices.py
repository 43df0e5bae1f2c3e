"""Writes two seeded 8x8 matrices of f16 and their product in f32 to the current folder."""

import random
import struct

random.seed(4)
a, b = ([random.randint(-9, 9) / 4 for _ in range(64)] for _ in range(2))
c = [sum(a[i * 8 + k] * b[k * 8 + j] for k in range(8)) for i in range(8) for j in range(8)]
for name, code, values in (("a", "e", a), ("b", "e", b), ("c", "f", c)):
    with open(name, "wb") as file:
        file.write(struct.pack(f"<64{code}", *values))
