"""usage: resave.py MANIFEST FOLDER: saves it again in every form that means the same."""

import json
import sys
from pathlib import Path

text = Path(sys.argv[1]).read_text(encoding="utf-8")
shuffled = json.loads(text)
shuffled["ops"].reverse()
shuffled["aLaterKey"] = {"is": "skipped"}
for op in shuffled["ops"]:
    op["setters"].reverse()

forms = {
    "crlf": text.replace("\n", "\r\n").encode(),
    "bom": text.encode("utf-8-sig"),
    "utf16": text.replace("\n", "\r\n").encode("utf-16"),
    "compact": json.dumps(json.loads(text), separators=(",", ":")).encode(),
    "shuffled": json.dumps(shuffled, indent="\t", sort_keys=True).encode(),
}
for name, content in forms.items():
    Path(sys.argv[2], f"{name}.json").write_bytes(content)
