# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Reads a manifest, and prints a line for each builder: its setters, with ! after required ones."""

import json
import sys

manifest = json.load(sys.stdin)
for op in manifest["ops"] + manifest.get("subclasses", []):
    setters = sorted(each["name"] + "!" * each["required"] for each in op["setters"])
    print(op["class"], *setters)
