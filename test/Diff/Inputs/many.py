"""usage: many.py COUNT NAME CLASS: prints a manifest of ops that all have the same setters.

NAME and CLASS are formats for an op's number, such as `op_{:05}`.
"""

import json
import sys

count, name, cpp_class = sys.argv[1:]
setters = [
    {"name": setter, "kind": "operand", "arity": "single", "required": True, "takes": ["Value"]}
    for setter in ("lhs", "rhs")
]
ops = [
    {"name": f"toy.{name.format(i)}", "class": f"::toy::{cpp_class.format(i)}", "setters": setters}
    for i in range(int(count))
]
header = {"format": "mlir-builders-manifest", "formatVersion": 1, "mlirVersion": 22}
print(json.dumps({**header, "dialect": "toy", "ops": ops, "subclasses": []}))
