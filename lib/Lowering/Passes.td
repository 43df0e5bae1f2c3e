// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The three lowering passes, and the stages that they run. Each stage has a
// test of its own name in test/Lowering/Stages.
//
// All stages after the first two here need the target, which one of those
// records on the module, unless they say otherwise.

include "mlir/Pass/PassBase.td"

def ChipOption : Option<"chip", "chip", "std::string", [{"sm_80"}],
                        "The chip; sm_80 unless given">;
def ProfileOption : Option<"profile", "profile", "std::string", "",
    "A shipped device profile's name, or a file; without it, the module's "
    "spirv.target_env is the target">;
def OutputOption : Option<"outputDir", "output-dir", "std::string", "",
                          "The folder to write files to">;

class ModulePass<string flag, string does, list<Option> takes>
    : Pass<flag, "::mlir::ModuleOp"> {
  let summary = does;
  let options = takes;
}

def LowerToPTX : ModulePass<"lower-to-ptx",
    "Check kernels against an NVIDIA chip, and lower them to PTX",
    [ChipOption, OutputOption]>;
def LowerToSPIRV : ModulePass<"lower-to-spirv",
    "Check kernels against a Vulkan device, and lower them to SPIR-V",
    [ProfileOption, OutputOption]>;
def LowerToLLVM : ModulePass<"lower-to-llvm",
    "Lower code for the host to LLVM IR", [OutputOption]>;

class Stage<string name, string does, string contract, list<Option> takes = []>
    : ModulePass<"builders-" # name, does, takes> {
  let description = contract;
}

// A stage that runs on any op, and needs no target.
class NestedStage<string name, string does, string contract>
    : Pass<"builders-" # name> {
  let summary = does;
  let description = contract;
  let dependentDialects = ["arith::ArithDialect", "ub::UBDialect"];
}

def AttachChip : Stage<"attach-chip", "Make an NVIDIA chip the target", [{
  Needs a module without SPIR-V. Guarantees that it names a known chip.
}], [ChipOption]>;
def AttachDevice : Stage<"attach-device", "Make a Vulkan device the target", [{
  Needs a profile or a `spirv.target_env`. Guarantees the latter.
}], [ProfileOption]>;
def WriteFiles : Stage<"write-files", "Write the files of earlier stages", [{
  Needs no target. Guarantees that the stages' own attributes and casts are gone.
}], [OutputOption]>;

// Kernels/

def SelectDeviceFunctions : Stage<"select-device-functions",
    "Mark the functions whose work becomes kernels", [{
  Needs no nested module, and no target. Guarantees that the marked functions
  are one block with their calls inlined, and return numbers as 0-D tensors.
}]>;
def DecomposeTensorOps : Stage<"decompose-tensor-ops",
    "Rewrite the tensor ops that MLIR cannot bufferize", [{
  Needs constant tile sizes, and no target. Guarantees no pack, unpack, softmax
  or pad, and no gather, scatter, reshape or bitcast of static shape.
}]>;
def Bufferize : Stage<"bufferize", "Take functions from tensors to memrefs", [{
  Needs no target. Guarantees that tensor arguments are never written to, and
  that each result has a buffer of its own, after the arguments.
}], [Option<"returnResults", "return-results", "bool", "false",
            "Allocate and return the results instead, as on the host">]>;
def LaunchOps : Stage<"launch-ops", "Put each top-level op in a gpu.launch", [{
  Needs bufferized functions. Guarantees that one that is marked, or has Linalg
  ops, is only launches of constant size and allocations of static shape.
}]>;
def OutlineKernels : Stage<"outline-kernels",
    "Outline each function that is a fixed list of launches", [{
  Needs such functions bufferized. Guarantees for each a `gpu.module`, whose
  kernels take its arguments and then its temporaries, and a `.launch` file.
}]>;
def PassSizes : Stage<"pass-sizes", "Pass dynamic sizes as arguments", [{
  Needs buffer arguments of the default layout and memory space. Guarantees that
  each can be passed as a bare pointer, and updates the launches. Records the
  original types in a note for the runner.
}]>;

// Checks/

def CheckKernels : Stage<"check-kernels",
    "Refuse the ops that the target cannot run as written", [{
  Needs calls inlined. Changes nothing, and guarantees that the target has each
  matrix tile, subgroup width, atomic type and buffer type that is used.
}]>;
def SettleBlockSize : Stage<"settle-block-size", "Set known_block_size", [{
  Needs contractions already on the matrix units. Guarantees a size that the
  target and all launches accept, and grids within the limits. Only a kernel for
  PTX may be left without a size.
}]>;

// Legalize/

def ConvertIndexToArith : Stage<"convert-index-to-arith",
    "Rewrite the index dialect as arith ops", [{
  Needs nothing more. Guarantees that of the index dialect only casts to and
  from signed and unsigned types are left.
}]>;
def DropOverflowFlags : NestedStage<"drop-overflow-flags",
    "Remove nsw and nuw, which MLIR's folds keep where they no longer hold", [{
  Needs to run before any folding. Guarantees that no arith op has those flags.
}]>;
def GuardIndexCasts : Stage<"guard-index-casts",
    "Keep narrowing index casts from being folded away", [{
  Needs to run before any folding. Guarantees that no `index` is cast straight
  to a narrower integer.
}], [Option<"forHost", "for-host", "bool", "false",
            "Take index to have 64 bits, and need no target">]>;
def InlineCalls : Stage<"inline-calls", "Make each kernel one block", [{
  Needs outlined kernels. Guarantees `scf` ops in place of branches, no calls but
  recursive and external ones, and no regions that only group ops.
}]>;
def DistributeLoops : Stage<"distribute-loops",
    "Share parallel loops among blocks and threads", [{
  Needs loops without tensors. Guarantees no `scf.forall` or `scf.parallel`, and
  a barrier after each loop that the threads share.
}]>;
def UseMatrixUnits : Stage<"use-matrix-units",
    "Rewrite vector.contract as gpu.subgroup_mma ops", [{
  Needs vector ops intact. Guarantees that a kernel's contractions all became
  valid matrix ops, or that none did and a remark says why.
}]>;
def OrderMatrixAccesses : Stage<"order-matrix-accesses",
    "Put subgroup barriers around the stores of matrices", [{
  Needs a settled block size. Guarantees that a subgroup's lanes see each
  other's matrix stores, and on PTX that no `leadDimension` is 0.
}]>;
def DistributeWarps : Stage<"distribute-warps",
    "Spread gpu.warp_execute_on_lane_0 over the lanes", [{
  Needs warps as wide as a subgroup. Guarantees that none is left, and that
  subgroup barriers keep each region's accesses in their order.
}]>;
def ExpandCompoundOps : Stage<"expand-compound-ops",
    "Expand copies and scaling casts, and check types", [{
  Needs ranked memrefs. Guarantees no `memref.copy`, scaling cast or scalable
  vector, and only types that the target has or that can be emulated.
}]>;
def ScalarizeVectors : Stage<"scalarize-vectors",
    "Rewrite vector ops as ops on their elements", [{
  Needs memrefs of scalars. Guarantees that no vector is left, unless an op that
  it doesn't know uses one.
}]>;
def ExpandCollectives : Stage<"expand-collectives",
    "Rewrite reductions, broadcasts and rotations as shuffles", [{
  Needs scalar operands and a settled block size. Guarantees that only barriers,
  32-bit shuffles and the device's own subgroup reductions are left.
}]>;
def ExpandDynamicReshapes : NestedStage<"expand-dynamic-reshapes",
    "Rewrite the reshapes that expand-strided-metadata crashes on", [{
  Needs strided memrefs. Guarantees that no `memref.expand_shape` has more than
  one dynamic size.
}]>;
def PlaceMemory : Stage<"place-memory", "Lay out a kernel's allocations", [{
  Needs static shapes, except for a thread's own memory on PTX. Guarantees that
  they are attributions or allocas at the kernel's start, and fit the target,
  and that no atomic is on a thread's own memory.
}]>;
def ExpandArith : Stage<"expand-arith",
    "Expand the exact ops that MLIR's conversions get wrong", [{
  Needs scalar ops. Guarantees that only casts, constants, selects and memory
  use types that the target lacks. Nothing may be canonicalized afterwards.
}]>;
def ExpandMath : Stage<"expand-math", "Compute math ops from arithmetic", [{
  Needs `builders-expand-arith` to have left f32 and f64. Guarantees that only
  `math.floor`, `math.ceil` and `math.sqrt` are left of the dialect.
}]>;
def EmulateTypes : Stage<"emulate-types",
    "Keep values of missing types as bits in integers", [{
  Needs `builders-expand-arith` to have run. Guarantees that kernels use only
  the target's types, and that each `arith.truncf` rounds as MLIR defines.
}]>;

// PTX/

def PrepareForPTX : Stage<"prepare-for-ptx",
    "Rewrite matrix ops, atomics and gpu.printf for NVVM", [{
  Needs checked kernels. Guarantees valid PTX names, no matrix ops but loads,
  stores and products, atomics that order other accesses, and `gpu.printf`
  arguments of the types that the format reads.
}]>;
def ConvertToNVVM : Stage<"convert-to-nvvm", "Convert kernels to NVVM", [{
  Needs the target's own types. Guarantees only `llvm` and `nvvm` ops in each
  `gpu.module`, with buffers as bare pointers.
}]>;
def SerializePTX : Stage<"serialize-ptx", "Compile kernels to PTX", [{
  Needs a converted `gpu.module`. Guarantees a `gpu.binary` and a `.ptx` file
  for each, in which no function of libdevice is undefined. The PTX has `.loc`
  directives if every function has a location in a file.
}]>;

// SPIRV/

def PrepareForSPIRV : Stage<"prepare-for-spirv",
    "Spell out the matrix ops and atomics that SPIR-V lacks", [{
  Needs only kernels, without `gpu.printf`. Guarantees no assertion, no matrix
  minimum or maximum, and a body for each atomic that SPIR-V lacks.
}]>;
def SimplifyControlFlow : Stage<"simplify-control-flow",
    "Rewrite scf.for and scf.index_switch", [{
  Needs structured control flow. Guarantees only `scf.while` and `scf.if`.
}]>;
def ResolveChoices : Stage<"resolve-choices",
    "Replace memrefs that are chosen at run time by numbers", [{
  Needs only `scf.while` and `scf.if`. Guarantees that no select, branch or loop
  forwards a memref.
}]>;
def FlattenMemory : Stage<"flatten-memory", "Make every buffer 1-D", [{
  Needs choices resolved and strided metadata expanded. Guarantees no views or
  globals, and that each buffer is a 1-D memref in a SPIR-V storage class.
}]>;
def WriteSPIRVOps : Stage<"write-spirv-ops",
    "Convert the ops that MLIR's patterns get wrong for Vulkan", [{
  Needs flat buffers of the target's types. Guarantees SPIR-V ops in place of
  barriers, atomics, reductions, constant buffers and buffers' lengths.
}]>;
def ConvertToSPIRV : Stage<"convert-to-spirv", "Convert kernels to SPIR-V", [{
  Needs all stages above. Guarantees a `spirv.module` before each `gpu.module`,
  in which float arithmetic may not be fused.
}]>;
def ChooseMemoryModel : Stage<"choose-memory-model",
    "Use the Vulkan memory model where there are matrices", [{
  Needs `spirv.module`s. Guarantees that each has the target, and that its
  barriers order the same accesses as before.
}]>;
def CheckSPIRV : Stage<"check-spirv", "Check SPIR-V against the device", [{
  Needs entry points. Changes nothing, and guarantees that the device has the
  matrix tiles, block sizes and workgroup memory that are used.
}]>;
def CompleteSPIRV : Stage<"complete-spirv", "Add what MLIR leaves undeclared", [{
  Needs `spirv-update-vce` to have run. Guarantees complete interfaces and
  capabilities, and that kernels keep NaNs and signed zeros if the device can.
}]>;
def SerializeSPIRV : Stage<"serialize-spirv", "Serialize each spirv.module", [{
  Needs complete modules. Guarantees a `.spv` file for each, and a
  `gpu.binary` in place of it and of the `gpu.module` that it came from.
}]>;

// Host/

def LowerVectorOps : NestedStage<"lower-vector-ops",
    "Lower n-D vector ops for LLVM", [{
  Needs memrefs, not tensors. Guarantees no contraction, multi-reduction,
  transpose or shape cast.
}]>;
def MakeGPUOpsAsync : Stage<"make-gpu-ops-async", "Give GPU ops tokens", [{
  Needs no target. Guarantees that each GPU op that has an async form is in it.
}]>;
def ConvertHostToLLVM : Stage<"convert-host-to-llvm",
    "Convert host code to LLVM IR", [{
  Needs loops, 1-D vectors and async GPU ops, and no target. Guarantees a `.ll`
  file, with a `_mlir_ciface_` wrapper for each public function.
}]>;
