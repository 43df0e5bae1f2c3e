"""Serializes each spirv op, as its builder makes it, and reads it back."""

import re

from cases import HERE, REBUILD
from tools import GENERIC, call, first_error, ops_in, rebuild

READ_BACK = "read back"
# SPIR-V has these outside functions, so they come back only where they are used.
MADE_AT_USE = {"spirv.Constant", "spirv.EXT.ConstantCompositeReplicate", "spirv.Undef"}
MODULE = """"spirv.module"() <{{addressing_model = #spirv.addressing_model<Physical64>,
    memory_model = #spirv.memory_model<OpenCL>,
    vce_triple = #spirv.vce<v1.6, [Addresses, Kernel, Linkage], []>}}> ({{
{}
}}) : () -> ()
"""
# An op on one line of the generic form: its name, operands, attributes, operand and result types.
OP = re.compile(r'^ *(?:(%\S+) = )?"(spirv\.[\w.]+)"\((.*?)\)(.*) : \((.*)\) -> (.*)$', re.M)


def round_trip(text):
    """Returns what comes back and None, or None and why nothing does."""
    flags = ["--test-spirv-roundtrip", "--no-implicit-module", GENERIC]
    status, log = call("mlir-translate", *flags, "--mlir-print-local-scope", text=text)
    if status == 0:
        return log, None
    return None, "MLIR fails: " + first_error(log) if status == 1 else "MLIR crashes"


def split_types(text):
    types, depth = [""], 0
    for letter in text:
        depth += (letter in "<(") - (letter in ">)")
        if letter == "," and depth == 0:
            types.append("")
        else:
            types[-1] += letter
    return [kind.strip() for kind in types if kind]


def isolate(generic):
    """Yields each op's name, and a function that has just it and the constants that it takes."""
    constants = {}
    for number, found in enumerate(OP.finditer(generic)):
        result, name, operands, attributes, types, result_type = found.groups()
        constants[result] = found[0] if name == "spirv.Constant" else None
        if name == "spirv.Return":
            continue
        arguments, lines, values = [], [], []
        for value, kind in zip(operands.split(", "), split_types(types)):
            values.append(f"%v{len(values)}")
            if constants.get(value):
                lines.append(constants[value].replace(value, values[-1], 1))
            else:
                arguments.append(f"{values[-1]}: {kind}")
        lines.append(f'"{name}"({", ".join(values)}){attributes} : ({types}) -> {result_type}')
        head = f'spirv.func @f{number}({", ".join(arguments)}) "None" {{'
        yield name, "\n".join([head, *lines, "spirv.Return", "}"])


def meaning(function):
    """Its ops, with each operand as the constant that it is, or its place among the arguments."""
    values = {name: index for index, name in enumerate(re.findall(r"(%\w+): ", function))}
    ops = []
    for result, name, operands, *rest in OP.findall(function):
        if name == "spirv.Constant":
            values[result] = rest
        elif name != "spirv.Return":
            ops.append((name, [values.get(value) for value in operands.split(", ")], rest))
    return ops


def try_together(instances):
    """Yields a verdict for each. A module fails as a whole, so a failed one is halved."""
    back, fault = round_trip(MODULE.format("\n".join(function for _, function in instances)))
    if fault and len(instances) > 1:
        yield from try_together(instances[: len(instances) // 2])
        yield from try_together(instances[len(instances) // 2:])
    elif fault:
        yield instances[0][0], fault
    else:
        functions = back.split('"spirv.func"')[1:]
        assert len(functions) == len(instances)
        for (name, before), after in zip(instances, functions):
            same = meaning(before) == meaning(after)
            yield name, READ_BACK if same else "MLIR reads it back changed"


def judge():
    """Maps each op to a verdict: the worst of its instances'."""
    verdicts = {}
    for stem in ("spirv-arithmetic", "spirv-groups", "spirv-memory", "until-22/spirv"):
        text = (REBUILD / f"{stem}.mlir").read_text(encoding="utf-8")
        instances = isolate(rebuild(text, GENERIC, "--mlir-print-local-scope"))
        instances = [pair for pair in instances if pair[0] not in MADE_AT_USE]
        for name, verdict in try_together(instances):
            if verdicts.get(name, READ_BACK) == READ_BACK:
                verdicts[name] = verdict

    text = (HERE / "spirv-structure.mlir").read_text(encoding="utf-8")
    for source in text.split("// -----"):
        module = rebuild(source, "--no-implicit-module", GENERIC)
        # MLIR can't parse the generic form of a graph.
        back, fault = round_trip(rebuild(source, "--no-implicit-module"))
        for name in ops_in(module) - set(verdicts):
            kept = not fault and back.count(f'"{name}"(') >= module.count(f'"{name}"(')
            verdicts[name] = fault or (READ_BACK if kept else "MLIR reads it back as other ops")
    return verdicts
