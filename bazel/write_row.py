# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Usage: write_row.py NAME TABLE TEMPLATE TD_FILE...

Prints a dialect's row of dialects/Dialects.cmake as TableGen, as dialects/CMakeLists.txt does for
CMake. The row's op files that are not among the TD_FILEs belong to another version of MLIR, and are
left out.
"""

import re
import sys
from pathlib import Path


def as_included(path: str) -> str:
    return path if path.startswith("mlir/") else "mlir/Dialect/" + path


def main(name: str, table: str, template: str, *td_files: str) -> None:
    row = re.search(
        rf"^dialect\({name} (\w+) [^)]*?OPS\s([^)]*?)(?:HEADERS\s([^)]*))?\)",
        Path(table).read_text(encoding="utf-8"),
        re.MULTILINE,
    )
    if not row:
        sys.exit(f"error: {table} has no row for the dialect {name}")
    listed = [as_included(path) for path in row[2].split()]
    ops = [path for path in listed if any(file.endswith("/" + path) for file in td_files)]
    if not ops:
        sys.exit(f"error: this MLIR has none of the op files of {name}: {', '.join(listed)}")
    headers = row[3].split() if row[3] else [path[: -len(".td")] + ".h" for path in ops]
    values = {
        "guard": f"MLIR_BUILDERS_OPS_{name.upper()}_TD",
        "includes": "".join(f'include "{path}"\n' for path in ops),
        "name_in_ir": row[1],
        "quoted_headers": ",".join(f'\n  "{as_included(path)}"' for path in headers),
    }
    text = Path(template).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key}@", value)
    print(text, end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
