"""usage: pack.py FILE FORMAT VALUE...: writes the values as struct's little-endian FORMAT."""

import struct
import sys

path, code, *texts = sys.argv[1:]
values = [float(text) if code in "efd" else int(text, 0) for text in texts]
with open(path, "wb") as file:
    file.write(struct.pack(f"<{len(values)}{code}", *values))
