"""Takes the cases of gpu, linalg, tensor and vector through their builders to each target."""

import json
import re
import sys

from cases import expand
from tools import GENERIC, call, first_error, ops_in, rebuild

CHIP = "sm_90"


def in_module(text):
    return f"module attributes {{gpu.container_module}} {{\n{text}\n}}\n"


def require_ops(cases):
    """A verdict counts only for ops that its case really has."""
    text = "// -----\n".join(in_module(expand(case, 32, 16)) for case in cases)
    for case, generic in zip(cases, rebuild(text, GENERIC, "--split-input-file").split("// -----")):
        if missing := set(case.ops) - ops_in(generic):
            sys.exit(f"the case of {case.name} has no {', '.join(missing)}")


def check(target, cases, lanes, tile, device):
    """Yields each case's name and verdict. Anything but a pass or a refusal is in capitals."""
    rebuilt = rebuild(in_module("\n".join(expand(case, lanes, tile) for case in cases)))
    left = [case.name for case in cases]
    while left:
        entries = [f"--entry={name}" for name in left]
        command = ["mlir-builder-check", "-", f"--target={target}", f"--chip={CHIP}", *entries]
        _, log = call(*command, text=rebuilt)
        errors = ""
        for line in log.replace(device, "lavapipe").splitlines():
            found = re.match(rf"@(\w+): {target}: (\w+)", line)
            if not found:
                errors += line + "\n"
                continue
            if found[2] == "right":
                yield found[1], "right"
            elif found[2] == "refused":
                yield found[1], "refused: " + first_error(errors)
            else:
                yield found[1], "WRONG" if found[2] == "WRONG" else "FAILED"
            left.remove(found[1])
            errors = ""
        if left or re.search(r"^@.*: (WRONG|INVALID|not )", log, re.M):
            print(log, file=sys.stderr)
        if left:
            yield left.pop(0), "CRASHED"


def lower_for_host(case):
    rebuilt = rebuild(in_module(expand(case, 32, 16)))
    status, log = call("mlir-builder-opt", "--lower-to-llvm", text=rebuilt)
    return {0: "host code", 1: "refused: " + first_error(log)}.get(status, "CRASHED")


def judge(cases):
    """Maps each op to its verdicts for SPIR-V and for PTX."""
    device = json.loads(call("mlir-builder-run", "--dump-profile")[1])
    kernels = [case for case in cases if case.form != "host"]
    sizes = device["subgroupSize"], device["cooperativeMatrices"][0]["mSize"]
    spirv = dict(check("spirv", kernels, *sizes, device["name"]))
    ptx = dict(check("ptx", kernels, 32, 16, device["name"]))
    for case in cases:
        if case.form == "host":
            spirv[case.name] = ptx[case.name] = lower_for_host(case)
    return {op: (spirv[case.name], ptx[case.name]) for case in cases for op in case.ops}
