"""Runs the `$ ` commands of a page's console blocks, and checks or updates their output."""

import argparse
import difflib
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BLOCK = re.compile(r"(?<=^```console\n).*?(?=^```$)", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.M)


def run_again(block: str, programs: Path, folder: Path) -> str:
    path = os.pathsep.join([str(programs.resolve()), os.environ["PATH"]])
    transcript = ""
    for command in COMMAND.finditer(block):
        done = subprocess.run(
            ["bash", "-c", command[1]],
            cwd=folder,
            env={**os.environ, "PATH": path},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        transcript += command[0] + done.stdout
    return transcript


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true")
    parser.add_argument("--folder", type=Path, default=ROOT, help="where the commands run")
    parser.add_argument("programs", type=Path, help="the folder of the programs")
    parser.add_argument("page", type=Path)
    options = parser.parse_args()

    shown = options.page.read_text(encoding="utf-8")
    real, blocks = BLOCK.subn(
        lambda block: run_again(block[0], options.programs, options.folder), shown)
    if not blocks:
        sys.exit(f"error: {options.page} has no console block")
    if real == shown:
        return 0
    if options.update:
        options.page.write_text(real, encoding="utf-8")
        return 0
    sys.stdout.writelines(difflib.unified_diff(shown.splitlines(True), real.splitlines(True)))
    sys.exit(f"error: {options.page} shows other output; run scripts/regenerate.sh")


if __name__ == "__main__":
    sys.exit(main())
