# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes 200 call sites over 50 ops, with the builders or with Op::create."""

from typing import List, NamedTuple, Sequence

SITES_PER_OP = 4
HEADERS = {
    "Arith": "Arith/IR/Arith.h",
    "GPU": "GPU/IR/GPUDialect.h",
    "Linalg": "Linalg/IR/Linalg.h",
    "MemRef": "MemRef/IR/MemRef.h",
    "SCF": "SCF/IR/SCF.h",
    "SPIRV": "SPIRV/IR/SPIRVOps.h",
    "Tensor": "Tensor/IR/Tensor.h",
    "Vector": "Vector/IR/VectorOps.h",
}
# The sites name enumerators, for which a light header isn't enough.
ENUM_HEADERS = (
    "mlir/Dialect/Arith/IR/ArithOpsEnums.h.inc",
    "mlir/Dialect/GPU/IR/GPUOpsEnums.h.inc",
    "mlir/Dialect/Vector/IR/VectorEnums.h.inc",
)


class Site(NamedTuple):
    """In both forms, x is the previous site's result and y and z are other values."""

    op: str
    setters: str
    arguments: str


def alike(dialect: str, names: str, setters: str, arguments: str) -> List[Site]:
    return [Site(f"{dialect}::{name}Op", setters, arguments) for name in names.split()]


SITES = [
    *alike("arith", "AddF SubF MulF DivF AddI SubI MulI AndI OrI MaxSI", ".lhs(x).rhs(y)", "x, y"),
    *alike("arith", "ExtF ExtSI TruncI IndexCast", ".out(type).in(x)", "type, x"),
    Site("arith::CmpIOp", ".predicate(arith::CmpIPredicate::slt).lhs(x).rhs(y)",
         "arith::CmpIPredicate::slt, x, y"),
    Site("arith::SelectOp", ".condition(x).trueValue(y).falseValue(z)", "x, y, z"),
    Site("arith::ConstantIndexOp", ".value(number)", "number"),
    *alike("spirv", "IAdd ISub IMul FAdd FMul BitwiseAnd", ".operand1(x).operand2(y)", "x, y"),
    *alike("spirv", "Bitcast FConvert", ".result(type).operand(x)", "type, x"),
    Site("spirv::LoadOp", ".ptr(x)", "x"),
    Site("spirv::KHRCooperativeMatrixMulAddOp", ".a(x).b(y).c(z)", "x, y, z"),
    *alike("gpu", "ThreadId BlockId", ".dimension(gpu::Dimension::x)", "gpu::Dimension::x"),
    Site("gpu::SubgroupMmaComputeOp", ".opA(x).opB(y).opC(z)", "x, y, z, UnitAttr(), UnitAttr()"),
    Site("gpu::SDDMMOp", ".asyncToken(type).dnmatA(x).dnmatB(y).spmatC(z).computeType(type)"
         ".buffer(y)", "type, ValueRange(), x, y, z, type, y"),
    Site("memref::LoadOp", ".memref(x).indices({y, z})", "x, ValueRange{y, z}"),
    Site("memref::CastOp", ".dest(type).source(x)", "type, x"),
    Site("memref::DimOp", ".source(x).index(y)", "x, y"),
    Site("tensor::ExtractOp", ".tensor(x).indices({y, z})", "x, ValueRange{y, z}"),
    Site("tensor::InsertOp", ".scalar(x).dest(y).indices(values)", "x, y, values"),
    Site("tensor::DimOp", ".source(x).index(number)", "x, number"),
    Site("tensor::EmptyOp", ".mixedSizes(mixed).elementType(type)", "mixed, type"),
    Site("tensor::ExtractSliceOp", ".source(x).mixedOffsets(mixed).mixedSizes(mixed)"
         ".mixedStrides(mixed)", "x, mixed, mixed, mixed"),
    Site("vector::BroadcastOp", ".vector(type).source(x)", "type, x"),
    Site("vector::FMAOp", ".lhs(x).rhs(y).acc(z)", "x, y, z"),
    Site("vector::ShapeCastOp", ".result(type).source(x)", "type, x"),
    Site("vector::TransposeOp", ".vector(x).permutation({1, 0})", "x, ArrayRef<int64_t>{1, 0}"),
    Site("vector::ReductionOp", ".kind(vector::CombiningKind::ADD).vector(x)",
         "vector::CombiningKind::ADD, x"),
    Site("vector::TransferReadOp", ".vector(vectorType).base(x).indices(values).padding(y)",
         "vectorType, x, values, y"),
    Site("linalg::FillOp", ".inputs({x}).outputs({y})", "ValueRange{x}, ValueRange{y}"),
    Site("linalg::MatmulOp", ".inputs({x, y}).outputs({z})", "ValueRange{x, y}, ValueRange{z}"),
    Site("linalg::UnPackOp", ".source(x).dest(y).innerDimsPos({0, 1}).mixedInnerTiles(mixed)",
         "x, y, ArrayRef<int64_t>{0, 1}, mixed"),
    Site("scf::ForOp", ".lowerBound(x).upperBound(y).step(z).initArgs(values).region()",
         "x, y, z, values"),
    Site("scf::IfOp", ".results(type).condition(x).thenRegion().elseRegion()",
         "TypeRange(type), x, true"),
]
assert len(SITES) == 50


def includes(way: str, names: Sequence[str]) -> str:
    """`way` is "mlir", "full" or "light"."""
    folder = "mlir-builders/Light" if way == "light" else "mlir-builders"
    headers = (f"mlir/Dialect/{HEADERS[name]}" if way == "mlir" else f"{folder}/{name}.h"
               for name in names)
    return "".join(f'#include "{header}"\n' for header in headers)


def conversion_includes(way: str) -> str:
    """A pass needs the classes of the ops that it matches, but not of those that it creates."""
    framework = '#include "mlir/Transforms/DialectConversion.h"\n'
    return framework + includes("mlir", ["Arith"]) + includes(way, ["SPIRV"])


def source(way: str) -> str:
    lines = [includes(way, list(HEADERS))]
    if way == "light":
        lines += [f'#include "{header}"' for header in ENUM_HEADERS]
    lines.append("using namespace mlir;")
    for index, site in enumerate(SITES):
        lines.append(
            f"Value sites{index}(OpBuilder &b, Location loc, Value x, Value y, Value z, Type type,"
            " VectorType vectorType, int64_t number, ValueRange values,"
            " ArrayRef<OpFoldResult> mixed) {"
        )
        chain = f"builders::make<{site.op}>(b, loc){site.setters}"
        call = {
            "mlir": f"{site.op}::create(b, loc, {site.arguments})->getResult(0)",
            "full": f"{chain}.build()->getResult(0)",
            "light": f"{chain}.build<Operation *>()->getResult(0)",
        }[way]
        lines += [f"  x = {call};"] * SITES_PER_OP + ["  return x;", "}"]
    return "\n".join(lines) + "\n"
