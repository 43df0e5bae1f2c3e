"""Reads the cases of the op table, and expands each into MLIR.

A case is a line "// CASE <form> <op>..." and the text after it. Where it has a line
"// ON THE CPU", what follows is the body of its reference. The forms are:

function  A signature, and a body that defines the result %r.
thread    The same in a launch of one thread, with each vector passed in a memref. It may use the
          index %two and the vector<8xi1> %mask, which the compiler can't know.
lanes     The body of a kernel of 3 blocks of 2 subgroups. It has %block, %thread, and that thread's
          element %x of the buffer %in; it defines the i32 %r or the index %i.
subgroup  The signature and body of a kernel of one subgroup, with %c0 and the i32 %zero.
whole     All of the IR, in which @case is to be checked.
host      All of the IR, for --lower-to-llvm.
"""

import re
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
REBUILD = HERE.parent.parent / "Rebuild" / "Inputs"
# Vulkan leaves these undefined below zero.
NEEDS_POSITIVE = {"log", "powf", "rsqrt", "sqrt"}


class Case(NamedTuple):
    form: str
    ops: list
    text: str

    @property
    def name(self):
        return self.ops[0].replace(".", "_")


def without_attributes(signature):
    return re.sub(r" \{[^}]*\}", "", signature)


def function(body, reference=None):
    signature, body = body.split("\n", 1)
    tail = f"\nreturn %r : {signature.split(' -> ')[1]}\n}}\n"
    if reference is None:
        return f"func.func @case{signature} {{\n{body}{tail}"
    return (
        f"func.func @case{signature} attributes {{$REFERENCE}} {{\n{body}{tail}"
        f"func.func @case_reference{without_attributes(signature)} {{\n{reference}{tail}"
    )


def thread(body):
    signature, body = body.split("\n", 1)
    inputs, _, result = signature.partition(" -> ")
    arguments = ['%key: i32 {mlir_builders.input = "2"}']
    before, after = "", ""

    def transfer(name, vector):
        memref, rank = vector.replace("vector", "memref"), vector.count("x")
        arguments.append(f"{name}_buffer: {memref}")
        place = f"{name}_buffer[{', '.join(['%c0'] * rank)}]"
        return memref, place, f"{{in_bounds = [{', '.join(['true'] * rank)}]}}"

    for name, kind in re.findall(r"(%\w+): ([\w<>]+)", inputs):
        if not kind.startswith("vector"):
            arguments.append(f"{name}: {kind}")
            continue
        memref, place, bounds = transfer(name, kind)
        element = kind.rpartition("x")[2][:-1]
        before += f"{name}_pad = arith.constant {'0.0' if 'f' in element else 0} : {element}\n"
        before += f"{name} = vector.transfer_read {place}, {name}_pad {bounds} : {memref}, {kind}\n"
    if "%mask" in body and "%mask =" not in body:
        before += """%keys = vector.broadcast %key : i32 to vector<8xi32>
            %pattern = arith.constant dense<[2, 0, 2, 2, 0, 0, 2, 0]> : vector<8xi32>
            %mask = arith.cmpi eq, %keys, %pattern : vector<8xi32>
            """
    if result:
        memref, place, bounds = transfer("%r", result)
        after = f"vector.transfer_write %r, {place} {bounds} : {result}, {memref}"
    return f"""func.func @case({", ".join(arguments)}) {{
      %c1 = arith.constant 1 : index
      gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1)
                 threads(%tx, %ty, %tz) in (%sx = %c1, %sy = %c1, %sz = %c1) {{
        %c0 = arith.constant 0 : index
        %two = arith.index_cast %key : i32 to index
        {before}{body}
        {after}
        gpu.terminator
      }}
      return
    }}
    """


def kernel(signature, threads, blocks, body, reference):
    return f"""gpu.module @case_module {{
      gpu.func @case{signature} kernel attributes {{$REFERENCE,
          known_block_size = array<i32: {threads}, 1, 1>,
          known_grid_size = array<i32: {blocks}, 1, 1>}} {{
        {body}
        gpu.return
      }}
    }}
    func.func @case_reference{signature} {{
      {reference}
      return
    }}
    """


def lanes(body, reference):
    def finish(text):
        return text + ("\n%r = arith.index_cast %i : index to i32" if "%i =" in text else "")

    body = f"""%block = gpu.block_id x
      %thread = gpu.thread_id x
      %x = memref.load %in[%block, %thread] : $BUFFER
      {finish(body)}
      memref.store %r, %out[%block, %thread] : $BUFFER"""
    reference = f"""linalg.map ins(%in : $BUFFER) outs(%out : $BUFFER) (%x: i32, %old: i32) {{
      %block = linalg.index 0 : index
      %thread = linalg.index 1 : index
      {finish(reference)}
      linalg.yield %r : i32
    }}"""
    return kernel("(%in: $BUFFER, %out: $BUFFER)", "$THREADS", 3, body, reference)


def subgroup(body, reference):
    signature, body = body.split("\n", 1)
    constants = "%c0 = arith.constant 0 : index\n%zero = arith.constant 0 : i32\n"
    return kernel(signature, "$W", 1, constants + body, constants + reference)


def whole(body):
    return body


FORMS = dict(
    function=function, thread=thread, lanes=lanes, subgroup=subgroup, whole=whole, host=whole
)


def expand(case, lanes, tile):
    """The case's MLIR, for subgroups of `lanes` and square matrices of `tile` rows."""
    text = FORMS[case.form](*case.text.split("// ON THE CPU\n"))
    macros = {
        "REFERENCE": "mlir_builders.reference = @case_reference",
        "SHARED": "#gpu.address_space<workgroup>",
        "BUFFER": f"memref<3x{2 * lanes}xi32>",
        "THREADS": 2 * lanes,
        "TILE": f"{tile}x{tile}",
        "AREA": tile * tile,
        "ROWS": f"{{leadDimension = {tile} : index}}",
        "A": f'!gpu.mma_matrix<{tile}x{tile}xf16, "AOp">',
        "B": f'!gpu.mma_matrix<{tile}x{tile}xf16, "BOp">',
        "C": f'!gpu.mma_matrix<{tile}x{tile}xf32, "COp">',
        "W": lanes,
        "T": tile,
    }
    text = re.sub(r"\$([A-Z]+)", lambda match: str(macros[match[1]]), text)
    return text.replace("@case", f"@{case.name}")


def functions_of(path):
    return re.findall(r"^func\.func @\w+.*?^}", path.read_text(encoding="utf-8"), re.M | re.S)


def named_linalg_cases():
    """Each op on tensors and on memrefs, with its sizes fixed and its result returned."""
    for path in (REBUILD / "linalg-named.mlir", REBUILD / "until-23" / "linalg-named.mlir"):
        for text in functions_of(path):
            op = re.search(r"%0 = linalg\.(\w+)", text)[1]
            text = re.sub(r"@\w+", "@case", text.replace("?", "5"))
            result = re.search(r"%tOut: (tensor<[\w<>]+)", text)[1]
            text = text.replace(") {", f") -> {result} {{", 1)
            text = text.replace("  return", f"  return %0 : {result}")
            if op in NEEDS_POSITIVE:
                text = re.sub(r"%[tm]0: \w+<\w+>", r'\g<0> {mlir_builders.input = "0.1..3"}', text)
            yield Case("whole", [f"linalg.{op}"], text)


def read_cases():
    """One case for each op: of those in the rebuild test, the first."""
    cases = []
    for path in sorted(HERE.glob("*.cases")):
        for piece in path.read_text(encoding="utf-8").split("// CASE ")[1:]:
            head, text = piece.split("\n", 1)
            form, *ops = head.split()
            cases.append(Case(form, ops, text))
    # MLIR lowers an async op only if it waits for one token, which another op made.
    sparse = functions_of(REBUILD / "gpu-sparse.mlir")[1].replace(", %other]", "]")
    sparse = re.sub(r", %t0: .*", ") {\n%t0 = gpu.wait async", sparse)
    cases.append(Case("host", sorted(set(re.findall(r"= (gpu\.\w+)", sparse))), sparse))
    for case in named_linalg_cases():
        if all(case.ops[0] not in other.ops for other in cases):
            cases.append(case)
    return cases
