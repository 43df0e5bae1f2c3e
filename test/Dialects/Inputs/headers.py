# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Checks the generated headers against the ops that MLIR's C++ headers declare.

Those were written by mlir-tblgen or by hand, so they owe nothing to our generator.
"""

import argparse
import re
import subprocess
import sys
from pathlib import Path
from typing import Dict, List, Optional

OP_NAME = re.compile(r'getOperationName\(\) \{\s*return (?:::llvm::StringLiteral\()?"([^"]+)"')
TYPE_ID = re.compile(r"MLIR_DECLARE_EXPLICIT_TYPE_ID\(([^)]+)\)")
# One without parameters has MLIR's own storage, and not its dialect's.
WITH_PARAMETERS = re.compile(r"class (\w+) : public ::mlir::\w+::\w+Base<\w+, [^,]+, detail::")
INCLUDE = re.compile(r'^#include "(mlir-builders/[^"]+)"', re.MULTILINE)
SCOPE_OR_PARAMETER = re.compile(
    r"^namespace ([\w:]+) \{$|\(const (mb::(?:Attr|OrAlso|Property|TypeOrFlag).*?) &value",
    re.MULTILINE)
COMMENT = re.compile(r"^\s*//.*", re.MULTILINE)


def declared_ops(folders: List[Path]) -> Dict[str, Optional[str]]:
    """Each op's name, with its C++ class if mlir-tblgen wrote that."""
    ops: Dict[str, Optional[str]] = {}
    for folder in folders:
        for pattern in ("mlir/**/*.h", "mlir/**/*.h.inc"):
            for path in sorted(folder.glob(pattern)):
                text = path.read_text(encoding="utf-8", errors="replace")
                for name in OP_NAME.finditer(text):
                    type_id = TYPE_ID.search(text, name.end()) if path.suffix == ".inc" else None
                    ops[name[1]] = type_id[1] if type_id else None
    if "builtin.module" not in ops:
        sys.exit("error: MLIR's headers don't declare ops in the way that this script reads")
    return ops


def declared_classes(folders: List[Path]) -> List[str]:
    """The attributes and types with parameters that mlir-tblgen wrote."""
    return [name for folder in folders for path in folder.glob("mlir/**/*.h.inc")
            for name in WITH_PARAMETERS.findall(path.read_text(encoding="utf-8", errors="replace"))]


def with_parts(generated: Path, dialects: List[str]) -> List[str]:
    """The dialects' headers, and the generated ones that those include."""
    headers = [f"mlir-builders/{dialect}.h" for dialect in dialects]
    for header in list(headers):
        included = INCLUDE.findall((generated / header).read_text(encoding="utf-8"))
        headers += [part for part in included if (generated / part).is_file()]
    return headers


def check_coverage(ops: List[str], classes: List[str], headers: List[Path]) -> int:
    strings = set()
    for header in headers:
        code = COMMENT.sub("", header.read_text(encoding="utf-8"))
        strings.update(re.findall(r'"([\w.]+)"', code))
        strings.update(re.findall(r"BuilderFor<[\w:]*::(\w+)>", code))
    missing = sorted(set(ops) - strings)
    missing_classes = sorted(set(classes) - strings)
    for name in missing + missing_classes:
        print(f"no builder for {name}")
    print(f"{len(ops) - len(missing)} of {len(ops)} ops have a builder")
    return 1 if missing or missing_classes else 0


def print_source(dialects: List[str], ops: Dict[str, Optional[str]]) -> int:
    for dialect in dialects:
        print(f'#include "mlir-builders/{dialect}.h"')
    for op_class in filter(None, ops.values()):
        # Without a builder, completing this class is an error.
        print(f"static_assert(sizeof(mlir::builders::detail::BuilderFor<{op_class}>::Spec));")
    return 0


def dialect_classes(folders: List[Path]) -> Dict[str, str]:
    """Each dialect's C++ class, by the name that its header must have."""
    classes = {}
    for folder in folders:
        for path in folder.glob("mlir/**/*Dialect.h.inc"):
            for name in TYPE_ID.findall(path.read_text(encoding="utf-8", errors="replace")):
                if name.endswith("Dialect"):
                    classes[name.split("::")[-1].removesuffix("Dialect")] = name
    return classes


def compile_alone(headers: List[str], classes: Dict[str, str], command: List[str]) -> int:
    failed = []
    for header in headers:
        source = f'#include "{header}"\n'
        # To build an op one must load its dialect, unless that is the builtin one.
        dialect = Path(header).parts[1].removesuffix(".h")
        if dialect != "Builtin":
            source += f"static_assert(sizeof({classes[dialect]}) != 0);\n"
        if subprocess.run(command + ["-x", "c++", "-"], input=source, text=True).returncode:
            failed.append(header)
    for header in failed:
        print(f"{header} doesn't compile alone")
    return 1 if failed else 0


def compile_light(generated: Path, headers: List[str], command: List[str]) -> int:
    """Uses each type that a setter takes for an attribute, with nothing but the light header."""
    status = 0
    for header in headers:
        light = header.replace("/", "/Light/", 1)
        text = (generated / light).read_text(encoding="utf-8")
        scope, uses = "", set()
        for opened, parameter in SCOPE_OR_PARAMETER.findall(text):
            scope = opened or scope
            if parameter:
                uses.add((scope, parameter))
        source = f'#include "{light}"\n' + "".join(
            f"namespace {scope} {{ void use{n}(mb::State &state, const {parameter} &value) "
            "{ mb::store(state, 0, value); } }\n"
            for n, (scope, parameter) in enumerate(sorted(uses)))
        status |= subprocess.run(command + ["-x", "c++", "-"], input=source, text=True).returncode
        print(f"{light}: {len(uses)} types")
    return status


def main(words: List[str]) -> int:
    end = words.index("--") if "--" in words else len(words)
    parser = argparse.ArgumentParser(description=__doc__, epilog="A compiler's command follows --.")
    parser.add_argument("--generated", type=Path, required=True)
    parser.add_argument("--mlir", type=Path, action="append", required=True)
    parser.add_argument("--classes", action="store_true", help="attributes and types too")
    parser.add_argument("action", choices=["coverage", "source", "alone", "light"])
    parser.add_argument("dialects", nargs="+")
    args = parser.parse_args(words[:end])

    if args.action == "source":
        return print_source(args.dialects, declared_ops(args.mlir))
    headers = with_parts(args.generated, args.dialects)
    if args.action == "alone":
        return compile_alone(headers, dialect_classes(args.mlir), words[end + 1:])
    if args.action == "light":
        return compile_light(args.generated, headers, words[end + 1:])
    classes = declared_classes(args.mlir) if args.classes else []
    files = [args.generated / header for header in headers]
    # An op's name is in its table.
    files += [path for path in (file.with_suffix(".gen.cpp") for file in files) if path.is_file()]
    return check_coverage(list(declared_ops(args.mlir)), classes, files)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
