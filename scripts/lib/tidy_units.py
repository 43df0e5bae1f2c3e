# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads from a build folder the flags that clang-tidy needs for each source file."""

import json
import re
import shlex
from pathlib import Path
from typing import Dict, List, NamedTuple, Optional

ROOT = Path(__file__).resolve().parents[2]


class Unit(NamedTuple):
    file: Path
    flags: List[str]
    is_one_file_test: bool = False


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace")


def for_clang(command: List[str], file: str = "") -> List[str]:
    """The flags of a compile command, less its files and whatever only g++ can read."""
    flags: List[str] = []
    words = iter(command[1:])
    for word in words:
        if word in ("-o", "-MT", "-MF"):
            next(words)
        elif word == "-include" and flags[-1:] != ["-Xclang"]:
            # Given to the driver, this would pick up g++'s precompiled header.
            flags += ["-Xclang", word, "-Xclang", next(words)]
        elif word not in ("-c", "-MD", file):
            flags.append(word)
    return flags


class Build:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.scratch = folder / "lint"
        self.scratch.mkdir(exist_ok=True)
        self.built: Dict[Path, Unit] = {}
        folders: Dict[str, None] = {}
        for entry in json.loads(read(folder / "compile_commands.json")):
            flags = for_clang(shlex.split(entry["command"]), entry["file"])
            unit = Unit(Path(entry["file"]).resolve(), flags)
            self.built.setdefault(unit.file, unit)
            # The files of a unity build are checked together, as they are compiled.
            if unit.file.parent.name == "Unity":
                for member in re.findall(r'#include "(.*)"', read(unit.file)):
                    self.built[Path(member).resolve()] = unit
            for before, flag in zip([""] + flags, flags):
                if before == "-isystem" or flag.startswith("-I"):
                    folders[flag.removeprefix("-I")] = None
        # For the files that CMake doesn't build, which may use any part of the project.
        self.all_includes = [f"-idirafter{name}" for name in folders]

        self.harnesses: Dict[str, List[str]] = {}
        for file in folder.glob("**/*.harness/compile.json"):
            config = read(file.parent.with_suffix(".cfg.py"))
            suffix = re.findall(r'"([\w-]+)", "(?:clang|gcc)"', config)[0]
            self.harnesses[suffix] = for_clang(json.loads(read(file)))

    def unit_of(self, file: Path) -> Optional[Unit]:
        """None for a test that is meant not to compile."""
        if file in self.built:
            return self.built[file]
        text = re.sub(r"\\\n.*?RUN:", "", read(file))
        commands = re.findall(r"(\bnot )?%(?:build|check)-([\w-]+)([^|&>\n]*%s[^|&>\n]*)", text)
        passing = [c for c in commands if not c[0] and "verify" not in c[2]]
        if not passing and (commands or "expected-error" in text):
            return None
        _, suffix, words = passing[0] if passing else ("", "cxx", "")
        flags = self.harnesses.get(suffix, self.harnesses["cxx"]) + self.own_flags(file, words)
        inputs = [folder / "Inputs" for folder in file.parents if ROOT in folder.parents]
        flags += [f"-I{folder}" for folder in inputs if folder.is_dir()]
        return Unit(file, flags + self.all_includes, is_one_file_test=True)

    def own_flags(self, test: Path, words: str) -> List[str]:
        output = self.folder / test.parent.relative_to(ROOT) / "Output" / f"{test.name}.tmp"
        paths = {"S": test.parent, "t": output, "source_root": ROOT, "binary_root": self.folder}
        flags = ["".join(flag) for flag in re.findall(r"(?<!\S)(-I|-D|-isystem) ?(\S+)", words)]
        for name, path in paths.items():
            flags = [flag.replace(f"%{name}", str(path)) for flag in flags]
        return flags

    def unit_of_headers(self, headers: List[Path]) -> Unit:
        """Elsewhere they may only be seen precompiled, where nothing is reported."""
        file = self.scratch / "headers.cpp"
        file.write_text("".join(f'#include "{header}"\n' for header in headers), encoding="utf-8")
        flags = self.built[ROOT / "tools/mlir-builder-opt/main.cpp"].flags
        return Unit(file, flags + self.all_includes)
