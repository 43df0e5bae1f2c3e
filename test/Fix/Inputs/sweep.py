# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: sweep.py write DIALECT... -- COMPILER FLAG...
       sweep.py compare BEFORE AFTER

Writes a program that calls each overload of `create` in those dialects, or compares what it
printed before and after `adopt`. Of the ops that have no hints, it takes one of each shape.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

CREATE = r"static \w+ create\(::mlir::OpBuilder &builder, ::mlir::Location location(.*)\);"
# The others are spelt as in a hand-written builder, and may mean nothing outside its op.
KNOWN_TYPE = r"(::(mlir|llvm)::[\w:<>]+( \*)?|bool|u?int\d+_t|unsigned)"
PARAMETER = rf", (/\*optional\*/)?{KNOWN_TYPE} ?(\w+)( = [^,]*)?"
NO_SAMPLE = r"function_ref|APInt|APFloat|optional<|NamedAttribute|Region|Op\b"


def argument_lists(parameters):
    """All given; the optional ones null at run time; those as placeholders, less the defaults."""
    if re.sub(PARAMETER, "", parameters):
        return []
    found = [(m[1], m[2], m[6]) for m in re.finditer(PARAMETER, parameters)]
    if any(re.search(NO_SAMPLE, type) for _, type, _ in found):
        return []
    given = [f"s.any<{type}>({index})" for index, (_, type, _) in enumerate(found)]
    null, bare = list(given), list(given)
    for index, (optional, type, _) in enumerate(found):
        if (optional or "Range" in type or "ArrayRef" in type) and "*" not in type:
            null[index], bare[index] = f"s.none<{type}>()", f"{type}()"
    # ODS asserts that this list has a type for each result.
    if "TypeRange resultTypes" in parameters:
        null[0] = given[0]
    bare = [text for text, (_, _, default) in zip(bare, found) if not default]
    return [given, null, bare]


def hinted(op):
    """The setters for which the op has hints' code."""
    return [setter["name"] for setter in op["setters"] if setter.get("shipped")]


def write(dialects, compiler):
    includes = "".join(f'#include "mlir-builders/{name}.h"\n' for name in dialects)
    command = [*compiler, "-M", "-xc++", "-"]
    files = [Path(word) for word in
             subprocess.check_output(command, input=includes, text=True).split()[1:]]
    manifests = [json.loads(path.read_bytes()) for file in files
                 if (path := Path(f"{file}.manifest.json")).is_file()]
    hints = {op["class"]: hinted(op) for manifest in manifests for op in manifest["ops"]}
    shapes = set()
    print(f'{includes}#include "Sweep.h"\n\nint main() {{\n  Sweep s;')
    for file in (file for file in files if file.name.endswith(".h.inc")):
        parts = re.split(r"MLIR_DECLARE_EXPLICIT_TYPE_ID\((.*)\)", file.read_text(encoding="utf-8"))
        for text, op in zip(parts[::2], parts[1::2]):
            overloads = re.findall(CREATE, text)
            unnamed = re.sub(r"\w+(?=,|$| =)|::mlir::\w+::\w+", "", ",".join(overloads))
            if op not in hints or (unnamed, *hints[op]) in shapes:
                continue
            shapes.add((unnamed, *hints[op]))
            calls = [", ".join(["s.b", "s.loc", *arguments])
                     for overload in overloads for arguments in argument_lists(overload)]
            for index, call in enumerate(dict.fromkeys(calls)):
                print(f'  if (s.starts("{op} {index}")) {{\n    {op}::create({call});')
                print("    s.ends();\n  }")
    print("}")


def compare(*files):
    before, after = (dict(re.findall(r"(?ms)^case (.*?)\n(.*?)(?=^case |\Z)",
                                     Path(file).read_text(encoding="utf-8", errors="replace")))
                     for file in files)
    made = [case for case in before if before[case].rstrip().endswith("made")]
    differing = [case for case in made if before[case] != after.get(case)]
    for case in differing:
        print(f"{case}\n{before[case]}{after.get(case)}")
    print(f"{len(before)} calls, {len(made)} make an op, {len(differing)} differ")
    sys.exit(1 if differing or not made else 0)


if sys.argv[1] == "write":
    write(sys.argv[2:sys.argv.index("--")], sys.argv[sys.argv.index("--") + 1:])
else:
    compare(*sys.argv[2:])
