"""Calls the programs that the op table rests on."""

import json
import re
import subprocess
import sys
from pathlib import Path

SOURCE_ROOT = Path(__file__).parents[3]
GENERIC = "--mlir-print-op-generic"


def call(*command, text=""):
    """Returns the exit status, and stdout with stderr."""
    done = subprocess.run(
        command,
        input=text.encode(),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout.decode(errors="replace")


def rebuild(text, *flags):
    """The IR, with each op made anew by its builder."""
    command = ["mlir-builder-opt", "--rebuild-with-builders", "--rebuild-report", *flags]
    done = subprocess.run(command, input=text, capture_output=True, text=True)
    if done.returncode or re.search("no-builder (gpu|linalg|spirv|tensor|vec)", done.stderr):
        sys.exit(f"the cases can't be rebuilt:\n{done.stderr}")
    return done.stdout


def ops_in(generic):
    return set(re.findall(r'"([\w.]+)"\(', generic))


def ops_of(dialect):
    source = SOURCE_ROOT / "dialects" / f"{dialect}.td"
    manifest = subprocess.check_output(["mlir-builder-gen", "-gen-manifest", source])
    return sorted(op["name"] for op in json.loads(manifest)["ops"])


def first_error(log):
    found = re.search(r"error: (.*)", log)
    return found[1] if found else log.strip().partition("\n")[0]
