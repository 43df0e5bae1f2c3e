"""Usage: extract_cpp.py ROOT OUTPUT.cpp [--vulkan]

Writes the ```cpp blocks of README.md and docs/*/*.md into one file, for a compiler to check.
A comment on the line above a block says how to read it:

  (none)                                  statements, which may use `b` and `loc`
  <!-- cpp: OpBuilder &b, Value x -->     statements, which may use these parameters
  <!-- cpp: file -->                      declarations, which the rest of the page may use
  <!-- cpp: error "text"; PARAMETERS -->  statements that must not compile, with -DMISTAKES
  <!-- cpp: see PATH -->                  lines of a file that another test compiles

A block in another language is checked in the last way if it has <!-- see PATH --> above it.
Blocks that use Vulkan are left out, unless --vulkan is given.
"""

import pathlib
import re
import sys

BLOCK = re.compile(r"^(?:<!-- cpp: ([^\n]*?) -->\n+)?```(?:cpp|c\+\+)\n(.*?)^```", re.M | re.S)
EXCERPT = re.compile(r"^<!-- see (\S+) -->\n```\w*\n(.*?)^```", re.M | re.S)
HOISTED = re.compile(r"^(?:#include|using namespace) .*", re.M)


def check_excerpt(place, code, file):
    lines = iter(line.strip() for line in file.read_text(encoding="utf-8").splitlines())
    for line in map(str.strip, code.splitlines()):
        if line not in ("", "// ...") and line not in lines:
            sys.exit(f"{place}: {file} lacks this line, or has it out of order: {line}")


def wrap(form, located_code, number):
    if form == "file":
        return located_code
    mistake = re.fullmatch(r'error "(.*)"(?:; (.*))?', form)
    parameters = (mistake[2] if mistake else form) or "OpBuilder &b, Location loc"
    function = f"auto block{number}({parameters}) {{\n{located_code}}}"
    if mistake:
        return f"#ifdef MISTAKES\n// expected-error@*:* {{{{{mistake[1]}}}}}\n{function}\n#endif"
    return function


def main(root, output, *flags):
    root = pathlib.Path(root)
    head = ['#include "mlir-builders/Builders.h"', "using namespace mlir;", "using builders::make;"]
    parts = []
    for page in [*root.glob("README.md"), *sorted(root.glob("docs/*/*.md"))]:
        text = page.read_text(encoding="utf-8")
        blocks = list(BLOCK.finditer(text))
        if len(blocks) != len(re.findall(r"```(?:cpp|c\+\+)", text)):
            sys.exit(f"{page}: a C++ block is indented, or has no end")
        for path, code in EXCERPT.findall(text):
            check_excerpt(page, code, root / path)
        for block in blocks:
            form, code = block[1] or "", block[2]
            line = text.count("\n", 0, block.start(2)) + 1
            if form.startswith("see "):
                check_excerpt(f"{page}:{line}", code, root / form[4:])
            elif "--vulkan" in flags or not re.search(r"Vulkan/|\bVk[A-Z]|vulkan::", form + code):
                head += HOISTED.findall(code)
                located = f'#line {line} "{page}"\n{HOISTED.sub("", code)}'
                scope = "page_" + re.sub(r"\W", "_", page.stem)
                parts.append(f"namespace {scope} {{\n{wrap(form, located, len(parts))}\n}}")
    if not parts:
        sys.exit("found no C++ in the docs")
    head.sort(key=lambda line: line.startswith("using"))
    pathlib.Path(output).write_text("\n".join(head + parts) + "\n", encoding="utf-8")


main(*sys.argv[1:])
