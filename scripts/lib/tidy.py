# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""usage: tidy.py BUILD_FOLDER FILE...

Runs clang-tidy on each .cpp FILE, and so on the headers that it includes. A file that CMake
doesn't build is a one-file lit test, and gets its harness's flags and precompiled header.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Dict, List, NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[2]
HEADER_FOLDERS = "benchmarks|examples|include|lib|test|tools"


class Unit(NamedTuple):
    file: Path
    flags: List[str]


def without_files(command: List[str], file: str) -> List[str]:
    flags = []
    words = iter(command[1:])
    for word in words:
        if word in ("-o", "-MT", "-MF"):
            next(words)
        elif word not in ("-c", "-MD", file):
            flags.append(word)
    return flags


def read_built_files(build: Path) -> Dict[Path, List[str]]:
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    return {
        Path(entry["file"]).resolve(): without_files(shlex.split(entry["command"]), entry["file"])
        for entry in entries
    }


def read_harnesses(build: Path) -> Dict[str, List[str]]:
    """The flags behind each %build-<suffix>."""
    harnesses = {}
    for file in build.glob("**/*.harness/compile.json"):
        config = file.parent.with_suffix(".cfg.py").read_text(encoding="utf-8")
        suffix = re.findall(r'"([\w-]+)", "(?:clang|gcc)"', config)[0]
        harnesses[suffix] = json.loads(file.read_text(encoding="utf-8"))[1:]
    return harnesses


def lit_test_flags(file: Path, harnesses: Dict[str, List[str]]) -> Optional[List[str]]:
    """None for a test that is meant not to compile."""
    text = file.read_text(encoding="utf-8")
    if re.search(r"expected-error", text):
        return None
    suffixes = re.findall(r"%(?:build|check)-([\w-]+)", text)
    flags = harnesses[next((s for s in suffixes if s in harnesses), "cxx")]
    return flags + [f"-I{d / 'Inputs'}" for d in file.parents if (d / "Inputs").is_dir()]


def tidy(unit: Unit) -> bool:
    root = re.sub(r"([^\w/ -])", r"\\\1", str(ROOT))
    start = time.monotonic()
    result = subprocess.run(
        ["clang-tidy-22", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
        + [f"--header-filter=^{root}/({HEADER_FOLDERS})/", "--exclude-header-filter=[.]inc$"]
        + [str(unit.file), "--", *unit.flags],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    report = f"{time.monotonic() - start:5.1f} s  {os.path.relpath(unit.file)}\n"
    print(report + (result.stdout if result.returncode else ""), end="", flush=True)
    return result.returncode == 0


def main(build_folder: str, *names: str) -> int:
    build = Path(build_folder).resolve()
    built, harnesses = read_built_files(build), read_harnesses(build)
    units = []
    for file in (Path(name).resolve() for name in names if name.endswith(".cpp")):
        flags = built.get(file) or lit_test_flags(file, harnesses)
        if flags is not None:
            units.append(Unit(file, flags))
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        return 0 if all(list(pool.map(tidy, units))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
