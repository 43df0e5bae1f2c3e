# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""The moving part of add_mlir_builders_test_harness().

During the build it records how CMake compiles and links an empty program.
During a lit run it builds a test file with those same commands.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any, Iterator, List, NoReturn

PROBE = "harness-probe.cpp"
# What ties a command to the probe's own files, and so must not be replayed.
PROBE_FLAGS = {"-c", "-MD", "-MMD"}
PROBE_FLAGS_WITH_VALUE = {"-o", "-MT", "-MF"}
# LLVM's build forces colours for Ninja's sake, and they would get between FileCheck and a message.
COLOUR_FLAGS = {"-fcolor-diagnostics", "-fdiagnostics-color", "-fdiagnostics-color=always"}
DEVICE_VARIABLES = (
    "CUDA_HOME",
    "CUDA_VISIBLE_DEVICES",
    "MLIR_BUILDERS_VULKAN_PREFIX",
    "VK_DRIVER_FILES",
    "VK_LAYER_PATH",
)


def configure(config: Any, folder: str, suffix: str, compiler: str) -> None:
    """Adds a harness's substitutions and its feature to a lit configuration."""
    for action in ("build", "check"):
        command = shlex.join([sys.executable, "-S", __file__, action, folder])
        config.substitutions.append((rf"%{action}-{re.escape(suffix)}(?![\w-])", command))
    config.available_features.add(f"{suffix}-{compiler}")


def add_checker(config: Any, program: str) -> None:
    """Lets RUN: lines call mlir-builder-check, if it is there."""
    if not os.path.isfile(program):
        return
    # Appended, so that the folder's other programs hide none of the suite's.
    path = config.environment.get("PATH", os.defpath)
    config.environment["PATH"] = os.pathsep.join([path, os.path.dirname(program)])
    config.available_features.add("mlir-builder-check")
    # lit clears the environment, and these say where the devices are.
    for name in DEVICE_VARIABLES:
        if name in os.environ:
            config.environment.setdefault(name, os.environ[name])


def expand_response_files(command: List[str]) -> Iterator[str]:
    # Ninja deletes a response file once its command has run.
    for word in command:
        if word.startswith("@") and os.path.isfile(word[1:]):
            yield from shlex.split(Path(word[1:]).read_text(encoding="utf-8"))
        else:
            yield word


def replayable(command: List[str]) -> List[str]:
    """The command without the probe's files, and valid in any folder."""
    kept = command[:1]
    words = expand_response_files(command[1:])
    for word in words:
        if word in PROBE_FLAGS_WITH_VALUE:
            next(words)
        elif "--dependency-file=" in word:
            if kept[-1] == "-Xlinker":
                kept.pop()
        elif word not in PROBE_FLAGS | COLOUR_FLAGS and PROBE not in word:
            kept.append(os.path.abspath(word) if os.path.isfile(word) else word)
    return kept


def record(file: Path, command: List[str]) -> int:
    # The compiler's launcher also sees the precompiled header go by.
    if any(PROBE in word for word in command):
        file.write_text(json.dumps(replayable(command), indent=0), encoding="utf-8")
    return subprocess.call(command)


def recorded(file: Path) -> List[str]:
    if not file.is_file():
        sys.exit(f"error: the test harness isn't built: build the target '{file.parent.stem}'")
    command: List[str] = json.loads(file.read_text(encoding="utf-8"))
    return command


def become(command: List[str]) -> NoReturn:
    os.execvp(command[0], command)


def main(action: str, folder: str, *rest: str) -> int:
    compile_file, link_file = Path(folder, "compile.json"), Path(folder, "link.json")
    arguments = list(rest)
    if action == "record-compile":
        return record(compile_file, arguments)
    if action == "record-link":
        return record(link_file, arguments)
    if action == "check":
        become(recorded(compile_file) + ["-fsyntax-only"] + arguments)
    if action == "build":
        # CMake repeats the language flags when it links. Said again after the
        # test's own flags, they would override those.
        compiler = recorded(compile_file)
        linker = [w for w in recorded(link_file)[1:] if not (is_flag(w) and w in compiler)]
        become(compiler + arguments + linker)
    sys.exit(f"error: unknown action '{action}'")


def is_flag(word: str) -> bool:
    """Whether the word is a whole compiler option, with no value after it."""
    return word.startswith(("-O", "-W", "-f", "-g", "-D", "-std=")) and not word.startswith("-Wl,")


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
