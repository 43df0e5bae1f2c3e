"""Checks of the manifests and of reports, by plain sets of names.

usage: check_ops.py registered LIST MANIFESTS    LIST: a version, then op names
       check_ops.py report OLD NEW               two folders of manifests
"""

import json
import subprocess
import sys
from pathlib import Path

DIALECTS = {"gpu", "linalg", "spirv", "tensor", "vector"}
CORE = DIALECTS | {"arith", "builtin", "func", "memref", "scf"}


def setters_by_op(folder):
    manifests = [json.loads(path.read_bytes()) for path in Path(folder).glob("*.json")]
    listed = set(Path(folder, "dialects.txt").read_text(encoding="utf-8").split())
    assert {manifest["dialect"] for manifest in manifests} == listed > CORE
    return {
        op["name"]: {setter["name"] for setter in op["setters"]}
        for manifest in manifests
        for op in manifest["ops"]
    }


def expect_same(what, found, wanted):
    if found != wanted:
        sys.exit(f"{what}: lacks {sorted(wanted - found)}, and adds {sorted(found - wanted)}")


def registered(listing, manifests):
    version, *names = Path(listing).read_text(encoding="utf-8").split()
    wanted = {name for name in names if name.split(".")[0] in DIALECTS}
    ops = setters_by_op(Path(manifests, f"mlir-{version}"))
    expect_same("the manifests", {op for op in ops if op.split(".")[0] in DIALECTS}, wanted)


def report(old_folder, new_folder):
    old, new = setters_by_op(old_folder), setters_by_op(new_folder)
    command = ["mlir-builder-diff", old_folder, new_folder, "--format=json"]
    changes = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["changes"]
    of_ops = [
        each for each in changes
        if not each.keys() & {"setter", "subclass", "attribute", "type", "enum"}
    ]

    def ops(kind, key="op"):
        return {change[key] for change in of_ops if change["kind"] == kind}

    # An op may keep its name in the IR, and change only its class.
    kept = old.keys() & new.keys()

    gone = ops("removed") | ops("moved") | ops("renamed")
    expect_same("gone", gone - kept, old.keys() - kept)
    renamed_to = ops("renamed", "replacement") - old.keys()
    arrived = ops("added") | ops("moved", "replacement") | renamed_to
    expect_same("new", arrived - kept, new.keys() - kept)

    named = {(each["op"], each.get(key)) for each in changes for key in ("setter", "replacement")}
    differing = {(op, name) for op in kept for name in old[op] ^ new[op]}
    expect_same("setters", named & differing, differing)
    for change in changes:
        assert "mb::" not in change["message"], f"shows our own C++: {change}"
        if change["op"].split(".")[0] not in CORE:
            continue
        if change["kind"] == "renamed" and "setter" in change:
            assert "still compiles" in change["message"], f"needs a FormerNameHint: {change}"
        if change["kind"] in ("removed", "moved") and change in of_ops:
            is_hinted = "; use " in change["message"] and "probably" not in change["message"]
            assert is_hinted and change["replacement"] in new, f"needs a successor: {change}"

    print(f"{len(old)} ops became {len(new)}:", end=" ")
    print(*(f"{len(ops(kind))} {kind}" for kind in ("added", "moved", "renamed", "removed")))


{"registered": registered, "report": report}[sys.argv[1]](*sys.argv[2:])
