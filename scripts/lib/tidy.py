# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: tidy.py BUILD_FOLDER FILE...

Runs clang-tidy on each .cpp FILE with the headers that it includes, and on the public headers
among the FILEs.

Nearly all of clang-tidy's time goes on MLIR's headers, even precompiled ones. So files with the
same flags are joined into one, and only those that it finds fault with are checked again alone.
"""

import os
import re
import subprocess
import sys
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Dict, List, Tuple

from tidy_units import ROOT, Build, Unit, read

ENGINE = ROOT / "include/mlir-builders/Runtime"
HEADER_FOLDERS = "benchmarks|examples|include|lib|test|tools"


def run_tidy(unit: Unit, title: str) -> Tuple[bool, str]:
    root = re.sub(r"([^\w/ -])", r"\\\1", str(ROOT))
    command = [
        "clang-tidy-22",
        "--quiet",
        f"--config-file={ROOT / '.clang-tidy'}",
        f"--header-filter=^{root}/({HEADER_FOLDERS})/",
        "--exclude-header-filter=[.]inc$",
    ]
    if "Unity" in unit.file.parts or unit.file.name.startswith("joined-"):
        command.append("--checks=-bugprone-suspicious-include")
    # .clang-tidy makes warnings errors by itself. Under -Werror, NOLINT could excuse none.
    start = time.monotonic()
    result = subprocess.run(
        command + [str(unit.file), "--", *unit.flags, "-Wno-error", "-ferror-limit=0"],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    print(f"{time.monotonic() - start:5.1f} s  {title}\n", end="", flush=True)
    return result.returncode == 0, result.stdout


def text_to_join(unit: Unit, index: int) -> str:
    def from_anywhere(include: "re.Match[str]") -> str:
        neighbour = unit.file.parent / include[1]
        return f'#include "{neighbour}"' if neighbour.is_file() else include[0]

    text = re.sub(r'(?m)^#include "(.*?)"', from_anywhere, read(unit.file)) + "\n"
    if not unit.is_one_file_test:
        return text
    # Each test has a main() and helpers of its own. Its headers stay outside, where their
    # guards make the second #include do nothing.
    includes = "".join(re.findall(r'(?m)^#include (?:<.*>|".*\.h").*\n', text))
    return f"{includes}namespace test{index} {{\n{text}}} // namespace test{index}\n"


def first_includes(text: str) -> str:
    start = re.split(r"(?m)^(?!#include|//|$)", text, maxsplit=1)[0]
    return "".join(re.findall(r'(?m)^#include (?:<.*>|".*\.h").*\n', start))


def check(units: List[Unit], joined: Path) -> bool:
    if len(units) == 1:
        passed, output = run_tidy(units[0], os.path.relpath(units[0].file))
        print("" if passed else output, end="", flush=True)
        return passed

    texts = [text_to_join(unit, index) for index, unit in enumerate(units)]
    # Headers go first, since one file's using-directives could break the next one's.
    text = "" if units[0].is_one_file_test else "".join(map(first_includes, texts))
    last_lines = []
    for own_text in texts:
        text += own_text
        last_lines.append(text.count("\n"))
    joined.write_text(text, encoding="utf-8")
    flags = units[0].flags + [flag for unit in units for flag in unit.flags if flag[:2] == "-I"]
    if units[0].is_one_file_test:
        flags.append("-Wno-return-type")  # Only the real main() may end without a return.
    folder = os.path.relpath(os.path.commonpath([unit.file for unit in units]))
    passed, output = run_tidy(Unit(joined, flags), f"{len(units)} files in {folder}/")
    if passed:
        return True

    lines = re.findall(rf"(?m)^{re.escape(str(joined))}:(\d+):\d+: error", output)
    suspects = {bisect_left(last_lines, int(line)) for line in lines}
    compiled = "[clang-diagnostic-error]" not in output
    if compiled and len(lines) < len(re.findall(r"(?m):\d+: error", output)):
        print(output, end="", flush=True)  # A header is at fault, however it is included.
        return False
    if not suspects:
        suspects = set(range(len(units)))
    parts = [[units[index]] for index in sorted(suspects)]
    others = [unit for index, unit in enumerate(units) if index not in suspects]
    if others and not compiled:
        parts.append(others)
    return all([check(part, joined) for part in parts])


def main(build_folder: str, *names: str) -> int:
    build = Build(Path(build_folder).resolve())
    # Runtime.cpp includes the engine's other files, and is the only one to be compiled.
    files = [file for file in (Path(name).resolve() for name in names)
             if file.parent != ENGINE or file in build.built]
    groups: Dict[Tuple[str, ...], List[Unit]] = {}
    headers = [file for file in files if ROOT / "include" in file.parents
               and file.suffix == ".h"]
    if headers:
        groups[()] = [build.unit_of_headers(headers)]
    for file in (file for file in files if file.suffix == ".cpp"):
        unit = build.unit_of(file)
        if unit is None:
            print(f"skipped  {os.path.relpath(file)}: it is meant not to compile")
            continue
        place = "" if unit.is_one_file_test else str(unit.file.parent)
        group = groups.setdefault((place, *(flag for flag in unit.flags if flag[:2] != "-I")), [])
        if unit not in group:
            group.append(unit)

    joined = [build.scratch / f"joined-{index}.cpp" for index in range(len(groups))]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(check, groups.values(), joined))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
