"""Usage: select_ir.py OUTPUT FOLDER...

Copies the .mlir files under the folders, which hold MLIR's own tests, to the folder OUTPUT. Many of
those tests are invalid on purpose, or need MLIR's test dialect. So each copy has only the chunks
that mlir-builder-opt parses and verifies when it runs no pass. Prints how many were left out.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

SEPARATOR = "// -----\n"


def accepted(chunks):
    result = subprocess.run(
        ["mlir-builder-opt", "--split-input-file", "--allow-unregistered-dialect"]
        + ["--mlir-print-op-generic"],
        input=SEPARATOR.join(chunks),
        capture_output=True,
        encoding="latin-1",
    )
    # A chunk that is refused prints nothing.
    if result.returncode in (0, 1):
        outputs = result.stdout.split(SEPARATOR)
        assert len(outputs) == len(chunks), result.stderr
        return [chunk for chunk, output in zip(chunks, outputs) if output.strip()]
    # One of the chunks crashes MLIR's parser or verifier.
    return [chunk for chunk in chunks if len(chunks) > 1 and accepted([chunk])]


def main(output, *folders):
    shutil.rmtree(output, ignore_errors=True)
    num_chunks = num_kept = 0
    for index, folder in enumerate(map(Path, folders)):
        for file in sorted(folder.rglob("*.mlir")):
            chunks = re.split(r"// -----.*", file.read_text(encoding="latin-1"))
            chunks = [re.sub(r"(?m)^\s*//.*", "", chunk) + "\n" for chunk in chunks]
            chunks = [chunk for chunk in chunks if chunk.strip()]
            kept = accepted(chunks) if chunks else []
            num_chunks += len(chunks)
            num_kept += len(kept)
            if kept:
                copy = Path(output, str(index), file.relative_to(folder))
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(SEPARATOR.join(kept), encoding="latin-1")
    print(f"left out {num_chunks - num_kept} of {num_chunks} chunks")
    if not num_kept:
        sys.exit(f"there is no valid IR in {', '.join(folders)}")


main(*sys.argv[1:])
