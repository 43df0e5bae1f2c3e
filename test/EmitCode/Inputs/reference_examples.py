"""usage: reference_examples.py FOLDER PAGE...: the examples of those pages, as one C++ file.

Fails if an op has none.
"""

import re
import sys
from pathlib import Path

for name in sys.argv[2:]:
    print(f'#include "mlir-builders/{name}.h"')
print('#include "mlir/AsmParser/AsmParser.h"\nusing namespace mlir;\nusing builders::make;')
lacking = []
for name in sys.argv[2:]:
    page = Path(sys.argv[1], f"{name}.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## `(\w+\.[^`]+)`\n(.*?)(?=^## |\Z)", page, re.M | re.S)
    assert sections, f"{name} has no op"
    for index, (op, text) in enumerate(sections):
        example = re.search(r"^```mlir\n.*?^```\n\n```c\+\+\n(.*?)^```$", text, re.M | re.S)
        if example:
            print(f"namespace example_{name}{index} {{\n{example[1]}}}")
        else:
            lacking.append(op)
sys.exit("no example: " + " ".join(lacking) if lacking else None)
