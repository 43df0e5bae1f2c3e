"""usage: op_table.py [--write | --quarter=N]

Finds out what becomes of each op, and fails unless docs/reference/op-table.md and the totals in
README.md say so. --write rewrites them instead. --quarter=N, from 1 to 4, tries every fourth case
and checks only the rows of those ops, and of spirv.
"""

import argparse
import difflib
import re
import sys
import textwrap

import serialization
import verdicts
from cases import read_cases
from tools import SOURCE_ROOT, ops_of

PAGE = SOURCE_ROOT / "docs/reference/op-table.md"
README = SOURCE_ROOT / "README.md"
DIALECTS = ("GPU", "Linalg", "Tensor", "Vector")
# Ops with these verdicts on both targets are only listed. The others get a row each.
LISTS = {("right", "right"): "Right on both targets", ("host code", "host code"): "Host code"}
GENERATED = re.compile(r"(?<=<!-- op table: begin -->\n).*(?=<!-- op table: end -->)", re.S)


def table(heads, rows):
    lines = [" | ".join(map(str, row)) for row in (heads, *rows)]
    rule = "|" + "---|" * len(heads) + "\n"
    return f"| {lines[0]} |\n{rule}" + "".join(f"| {line} |\n" for line in lines[1:])


def to_cell(verdict):
    """Messages have types in angle brackets, which Markdown would take for tags."""
    return re.sub(r"(?<!\\)([<|*])", r"\\\1", verdict)


def count(results):
    """The ops, those that are host code, and of the others those that pass on each target."""
    spirv, ptx = ([pair[target] for pair in results] for target in (0, 1))
    return len(results), ptx.count("host code"), spirv.count("right"), ptx.count("right")


def write_page(results, spirv):
    names = sorted({op.partition(".")[0] for op in results})
    groups = {name: [op for op in results if op.startswith(f"{name}.")] for name in names}
    totals = [(name, *count([results[op] for op in ops])) for name, ops in groups.items()]
    totals.append(("All", *count(results.values())))
    text = "## Totals\n\n"
    text += table(("Dialect", "Ops", "Host code", "Right on SPIR-V", "Right on PTX"), totals)
    for name, ops in groups.items():
        text += f"\n## {name}\n" + write_verdicts({op: tuple(results[op]) for op in ops})
    return text + write_spirv_section(spirv)


def write_verdicts(results):
    text = ""
    for listed, title in LISTS.items():
        if names := ", ".join(f"`{op}`" for op, pair in results.items() if pair == listed):
            text += "\n" + textwrap.fill(f"**{title}:** {names}", width=120) + "\n"
    rows = [(f"`{op}`", *map(to_cell, pair)) for op, pair in results.items() if pair not in LISTS]
    return text + ("\n" + table(("Op", "SPIR-V", "PTX"), rows) if rows else "")


def read_verdicts(page):
    """The inverse of write_verdicts, except that the cells stay escaped."""
    rows = re.findall(r"^\| `(\S+)` \| (.*) \| (.*) \|$", page, re.M)
    found = {op: (spirv, ptx) for op, spirv, ptx in rows}
    for listed, title in LISTS.items():
        for names in re.findall(rf"\*\*{title}:\*\*(.*?)\n\n", page, re.S):
            found.update(dict.fromkeys(re.findall(r"`(\S+)`", names), listed))
    return found


def write_spirv_section(spirv):
    faults = [(f"`{op}`", to_cell(why)) for op, why in spirv.items() if why != "read back"]
    text = f"\n## spirv\n\n{len(spirv) - len(faults)} of its {len(spirv)} ops are read back.\n"
    return text + ("\n" + table(("Op", "Why not"), faults) if faults else "")


def write_totals(results, spirv):
    total, host, on_spirv, on_ptx = count(results.values())
    read_back = list(spirv.values()).count("read back")
    return (
        f"Of the {total} ops of gpu, linalg, tensor and vector, {host} are host code. Of the other "
        f"{total - host},\n{on_spirv} compute the right numbers on SPIR-V, and {on_ptx} on the PTX "
        f"simulator. {read_back} of spirv's {len(spirv)} ops are\nserialized and read back. "
        "[The op table](docs/reference/op-table.md) has each, and the reason for each refusal.\n"
    )


def select(found, ops):
    if missing := set(ops) - set(found):
        sys.exit(f"there is no case for {', '.join(sorted(missing))}")
    return {op: found[op] for op in ops}


def check_rows(results, spirv):
    page = PAGE.read_text(encoding="utf-8")
    stated = read_verdicts(page)
    stale = [f"{op}: {' | '.join(pair)}" for op, pair in results.items()
             if stated.get(op) != tuple(map(to_cell, pair))]
    lines = page.splitlines()
    stale += [row for row in write_spirv_section(spirv).splitlines() if row not in lines]
    if stale:
        sys.exit("docs/reference/op-table.md lacks these verdicts:\n" + "\n".join(stale))
    print(f"the rows of {len(results)} ops and of spirv are current; no others were tried")


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--quarter", type=int, choices=range(1, 5))
    options = parser.parse_args()

    cases = read_cases()
    if options.quarter:
        cases = cases[options.quarter - 1:: 4]
    verdicts.require_ops(cases)
    results = verdicts.judge(cases)
    if faulty := [op for op, pair in results.items() if any(map(str.isupper, pair))]:
        sys.exit(f"neither right nor refused: {', '.join(faulty)}")
    spirv = select(serialization.judge(), ops_of("SPIRV"))
    if options.quarter:
        return check_rows(results, spirv)
    results = select(results, [op for dialect in DIALECTS for op in ops_of(dialect)])

    is_stale = False
    for path, text in ((PAGE, write_page(results, spirv)), (README, write_totals(results, spirv))):
        old = path.read_text(encoding="utf-8")
        begin, end = GENERATED.search(old).span()
        new = old[:begin] + text + old[end:]
        if options.write:
            path.write_text(new, encoding="utf-8")
        elif new != old:
            sys.stdout.writelines(
                difflib.unified_diff(old.splitlines(True), new.splitlines(True), path.name, "now")
            )
            is_stale = True
    if is_stale:
        sys.exit("docs/reference/op-table.md is out of date; it says how to regenerate it")


if __name__ == "__main__":
    main()
