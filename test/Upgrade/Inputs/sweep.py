"""Looks for calls that break between two versions of MLIR without being reported.

usage: sweep.py write OLD_PREFIX NEW_PREFIX OLD_MANIFESTS NEW_MANIFESTS CXX SOURCE
       sweep.py reported SOURCE < REPORT
       sweep.py fixed NEW_PREFIX CXX SOURCE < MESSAGES

`write` takes each op whose class, as mlir-tblgen generated it, differs between the two. It writes a
call of each of its builders and accessors, one on a line, and keeps the lines that compile with the
old MLIR but not with the new one. The manifests only supply the ops' classes and headers.

`reported` checks that mlir-builder-diff's JSON report has each of those lines. `fixed` checks that
after `mlir-builder-fix upgrade`, each line either compiles with the new MLIR or was listed.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

OP_CLASS = re.compile(r"^class \w+ : public ::mlir::Op<.*?^};", re.M | re.S)
BUILDER = re.compile(r"^  static void build\((.*)\);$", re.M)
ACCESSOR = re.compile(
    r"^  (?!static)([\w:].*?[ &*])((?:get|set|remove)[A-Z]\w*)\((.*)\)( {|;)$", re.M
)
# What every op has, whatever its fields are.
COMMON = re.compile(r"getODS|getEffects|getAsm|getProperties|setPropert|getSuccessorRegions")


def read_classes(prefix: str) -> dict[str, str]:
    """By each op's name in the IR, its class up to the hand-written declarations."""
    classes = {}
    for path in Path(prefix, "include/mlir").rglob("*.h.inc"):
        for text in OP_CLASS.findall(path.read_text(encoding="utf-8")):
            name = re.search(r'getOperationName\(\) {\s*return [:\w]+\("(.*?)"', text)
            if name:
                classes[name[1]] = "\npublic:".join(text.split("\npublic:")[:2])
    return classes


def split_parameters(text: str) -> list[str]:
    parameters, depth = [""], 0
    for character in re.sub(r"/\*.*?\*/", "", text):
        depth += (character in "<({") - (character in ">)}")
        if character == "," and depth == 0:
            parameters.append("")
        else:
            parameters[-1] += character
    return [each.strip() for each in parameters if each.strip()]


def declare(parameters: list[str]) -> tuple[str, str]:
    """A function's parameters of these types, and the arguments that pass them on."""
    types = [re.sub(r"\w+$", "", each.split(" = ")[0]) for each in parameters]
    return (
        "".join(f", {each}a{index}" for index, each in enumerate(types)),
        "".join(f", a{index}" for index in range(len(types))),
    )


def write_uses(op: str, text: str) -> Iterator[str]:
    for builder in BUILDER.findall(text):
        parameters = split_parameters(builder)[2:]
        for count in range(sum(" = " not in each for each in parameters), len(parameters) + 1):
            declared, passed = declare(parameters[:count])
            call = f"{op}::build(b, s{passed});"
            yield f"void @(OpBuilder &b, OperationState &s{declared}) {{ {call} }}"
    # The accessors of fields come first. Interfaces' methods follow the builders.
    accessors = re.split(r"static void build|verifyInv", text)[0]
    for result, name, taken, _ in ACCESSOR.findall(accessors):
        if not COMMON.match(name):
            declared, passed = declare(split_parameters(taken))
            yield f"{result}@({op} op{declared}) {{ return op.{name}({passed[2:]}); }}"


def find_errors(compiler: str, prefix: str, source: Path) -> set[int]:
    command = [compiler, "-std=c++17", "-fsyntax-only", "-w", "-ferror-limit=0"]
    command += ["-fdelayed-template-parsing", "-fno-caret-diagnostics", "-fno-spell-checking"]
    command += [f"-I{prefix}/include", str(source)]
    messages = subprocess.run(command, stderr=subprocess.PIPE, text=True).stderr
    assert "fatal error" not in messages, messages
    return {int(line) for line in re.findall(rf"(?m)^{source}:(\d+):\d+: error", messages)}


def read_manifests(folder: str) -> tuple[dict[str, str], set[str]]:
    manifests = [json.loads(path.read_bytes()) for path in Path(folder).glob("*.json")]
    # The transform dialect's headers would double the time.
    manifests = [each for each in manifests if each["dialect"] != "transform"]
    classes = {op["name"]: op["class"] for each in manifests for op in each["ops"]}
    return classes, {header for each in manifests for header in each["headers"]}


def write(old: str, new: str, old_folder: str, new_folder: str, compiler: str, path: str) -> None:
    old_texts, new_texts = read_classes(old), read_classes(new)
    old_classes, old_headers = read_manifests(old_folder)
    new_classes, new_headers = read_manifests(new_folder)
    lines = []
    for name, cpp_class in sorted(old_classes.items()):
        if new_classes.get(name) != cpp_class or name not in old_texts:
            continue
        scope, _, op = cpp_class[2:].rpartition("::")
        uses, kept = (list(write_uses(op, texts[name])) for texts in (old_texts, new_texts))
        if not set(uses) <= set(kept):
            lines += [f"namespace {scope} {{ {use} }}" for use in uses]
    lines = [line.replace("@", f"use{index}") for index, line in enumerate(lines)]
    head = [
        f'#if __has_include("{header}")\n#include "{header}"\n#endif\n'
        for header in sorted(old_headers | new_headers)
    ]
    source, first = Path(path), 3 * len(head) + 1

    def keep(prefix: str, if_error: bool) -> list[str]:
        source.write_text("".join(head) + "\n".join(lines) + "\n", encoding="utf-8")
        errors = find_errors(compiler, prefix, source)
        return [line for number, line in enumerate(lines, first) if (number in errors) == if_error]

    written = len(lines)
    lines = keep(new, if_error=True)
    lines = keep(old, if_error=False)
    source.write_text("".join(head) + "\n".join(lines) + "\n", encoding="utf-8")
    print(f"{len(lines)} of {written} uses break")


def expect_all(path: str, wanted: set[int], found: set[int]) -> None:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    if wanted - found:
        sys.exit("\n".join(f"{number}: {lines[number - 1]}" for number in sorted(wanted - found)))


def find_uses(path: str) -> set[int]:
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    uses = {number for number, line in enumerate(lines, 1) if line.startswith("namespace")}
    assert uses, "no use breaks"
    return uses


def reported(path: str) -> None:
    # A change that is reported wherever the op is named would hide a gap.
    found = {
        use["line"]
        for change in json.load(sys.stdin)["changes"]
        if change["severity"] != "compatible" and change["kind"] not in ("trait", "effects")
        for use in change["uses"]
    }
    expect_all(path, find_uses(path), found)
    print(f"all {len(find_uses(path))} are reported")


def fixed(new: str, compiler: str, path: str) -> None:
    pattern = rf"(?m)^{path}:(\d+):\d+: warning: (?!.*(?:trait|interface|memory effects) )"
    listed = {int(line) for line in re.findall(pattern, sys.stdin.read())}
    errors = find_errors(compiler, new, Path(path))
    expect_all(path, errors, listed)
    print(f"{len(find_uses(path) - errors)} compile again, and the other {len(errors)} are listed")


if sys.argv[1] == "write":
    write(*sys.argv[2:])
elif sys.argv[1] == "reported":
    reported(*sys.argv[2:])
else:
    fixed(*sys.argv[2:])
