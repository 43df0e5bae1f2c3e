"""usage: reference_calls.py FOLDER PAGE...: the starting calls of those pages, as one C++ file.

A PAGE is named as its header is, or by a pattern.
"""

import re
import sys
from pathlib import Path

folder = Path(sys.argv[1])
pages = sorted(page for name in sys.argv[2:] for page in folder.glob(f"{name}.md"))
assert len(pages) >= len(sys.argv[2:]), "a page is missing"

for page in pages:
    print(f'#include "mlir-builders/{page.relative_to(folder).with_suffix(".h")}"')
for number, page in enumerate(pages):
    text = page.read_text(encoding="utf-8")
    calls = re.findall(r"^```cpp\n(.*?)^```$", text, re.M | re.S)
    # An op's heading has its name in the IR. An attribute's or a type's has its class.
    assert "\n## " in text, f"{page} is empty"
    assert len(calls) == len(re.findall(r"^## .*\.", text, re.M)), f"{page} lacks a call"
    # Ops of several dialects share a class name, and so their functions do.
    for index, call in enumerate(calls):
        print(re.sub(r" (build\w+)\(\n", rf" \g<1>{number}_{index}(\n", call))
