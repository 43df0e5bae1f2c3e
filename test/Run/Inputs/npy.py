"""usage: npy.py FILE [DESCR SHAPE [fortran] [v2|v3] VALUE...]

Writes a .npy file as NumPy does, with the values in the order given. With FILE alone, prints one.
"""

import ast
import struct
import sys

CODES = dict(b1="?", i1="b", u1="B", i2="h", u2="H", i4="i", u4="I", i8="q", u8="Q")
CODES.update(f2="e", f4="f", f8="d", V2="H", c8="d")


def layout(descr, count):
    return f"{'>' if descr[0] == '>' else '<'}{count}{CODES[descr[1:]]}"


def write(path, descr, shape, *words):
    version = 3 if "v3" in words else 2 if "v2" in words else 1
    values = [ast.literal_eval(word) for word in words if word not in ("fortran", "v2", "v3")]
    extents = tuple(int(extent) for extent in shape.split("x") if extent != "scalar")
    header = f"{{'descr': '{descr}', 'fortran_order': {'fortran' in words}, 'shape': {extents}, }}"
    length = struct.Struct("<H" if version == 1 else "<I")
    header += " " * (-(len(header) + 9 + length.size) % 64) + "\n"
    with open(path, "wb") as file:
        file.write(b"\x93NUMPY" + bytes([version, 0]) + length.pack(len(header)) + header.encode())
        file.write(struct.pack(layout(descr, len(values)), *values))


def show(path):
    with open(path, "rb") as file:
        assert file.read(8) == b"\x93NUMPY\1\0"
        header = ast.literal_eval(file.read(*struct.unpack("<H", file.read(2))).decode())
        assert file.tell() % 64 == 0 and not header["fortran_order"]
        data = file.read()
    descr = header["descr"]
    print(descr, header["shape"], *struct.unpack(layout(descr, len(data) // int(descr[2])), data))


if sys.argv[2:]:
    write(*sys.argv[1:])
else:
    show(sys.argv[1])
