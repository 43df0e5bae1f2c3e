// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Checks each `spirv.module` against the device, whether it was in the input or
// converted from a `gpu.module`. It finds errors that validators miss because
// they don't know the device, such as an unsupported matrix tile.

#include "Checks/Checks.h"
#include "SPIRV/SPIRV.h"

namespace mlir::builders::lowering {

static LogicalResult checkMulAdd(MulAdd op, Target target) {
  MulAddFlags flags = op.getMatrixOperands().value_or(MulAddFlags::None);
  if (bitEnumContainsAll(flags, MulAddFlags::AccSat)) {
    target.tiles = target.saturatingTiles;
    target.name += ", with saturation,";
    flags = bitEnumClear(flags, MulAddFlags::AccSat);
  }
  if (cast<spirv::CooperativeMatrixType>(op.getType()).getScope() !=
      spirv::Scope::Subgroup)
    return op.emitOpError("has a scope that can't be checked; use Subgroup");

  Tile tile = getTile(op);
  auto applyFlag = [&](Type &type, MulAddFlags flag) {
    if (type.isSignlessInteger())
      type = IntegerType::get(op.getContext(), type.getIntOrFloatBitWidth(),
                              bitEnumContainsAll(flags, flag)
                                  ? IntegerType::Signed
                                  : IntegerType::Unsigned);
  };
  applyFlag(tile.a, MulAddFlags::ASigned);
  applyFlag(tile.b, MulAddFlags::BSigned);
  applyFlag(tile.c, MulAddFlags::CSigned);
  if (flags != getSignFlags(tile))
    return op.emitOpError("has the matrix operands <")
           << stringifyEnum(flags) << ">, but " << tile.str() << " needs <"
           << stringifyEnum(getSignFlags(tile))
           << ">: SPIR-V takes signedness from these flags, not from the types";
  if (!target.findTile(tile))
    return op.emitOpError("needs the tile ")
           << tile.str() << ", but " << target.describeTiles();
  return success();
}

static LogicalResult checkMatrix(Operation *op, const Target &target) {
  for (Type result : op->getResultTypes())
    if (auto type = dyn_cast<spirv::CooperativeMatrixType>(result))
      if (!target.offersMatrix(unsigned(type.getUse()), type.getShape(),
                               type.getElementType()))
        return op->emitOpError("creates a ")
               << type << ", but no supported tile has such an operand: "
               << target.describeTiles();
  return success();
}

static LogicalResult checkSubgroupOp(Operation *op, const Target &target) {
  StringRef name = op->getName().stripDialect();
  if (!name.starts_with("GroupNonUniform") || op->getNumResults() != 1)
    return success();
  Type type = getElementTypeOrSelf(op->getResult(0));
  if (!target.hasExtendedSubgroupTypes && !type.isInteger(1) &&
      !type.isInteger(32) && !type.isF32() && !type.isF64())
    return op->emitOpError("works on ")
           << type << ", but " << target.name
           << " lacks shaderSubgroupExtendedTypes; use a type of 32 bits";
  auto kind = op->getAttrOfType<spirv::GroupOperationAttr>("group_operation");
  if (kind && kind.getValue() == spirv::GroupOperation::ClusteredReduce)
    if (int64_t size =
            getConstantIntValue(op->getOperands().back()).value_or(0);
        size > target.subgroupSize)
      return op->emitOpError("has a cluster of ")
             << size << " lanes, but a subgroup of " << target.name << " has "
             << target.subgroupSize;
  return success();
}

/// The size of a type in workgroup memory, without padding.
static int64_t countWorkgroupBytes(Type type) {
  if (auto structure = dyn_cast<spirv::StructType>(type))
    return llvm::sum_of(
        llvm::map_range(structure.getElementTypes(), countWorkgroupBytes));
  if (auto composite = dyn_cast<spirv::CompositeType>(type))
    return composite.hasCompileTimeKnownNumElements()
               ? composite.getNumElements() *
                     countWorkgroupBytes(composite.getElementType(0))
               : 0;
  // Vulkan counts a boolean as 32 bits.
  return type.isIntOrFloat() && !type.isInteger(1)
             ? type.getIntOrFloatBitWidth() / 8
             : 4;
}

static LogicalResult checkWorkgroupMemory(spirv::FuncOp function,
                                          const Target &target) {
  int64_t bytes = 0;
  DenseSet<StringRef> seen;
  function.walk([&](spirv::AddressOfOp use) {
    auto pointer = cast<spirv::PointerType>(use.getType());
    if (pointer.getStorageClass() == spirv::StorageClass::Workgroup &&
        seen.insert(use.getVariable()).second)
      bytes += countWorkgroupBytes(pointer.getPointeeType());
  });
  return checkWorkgroupBytes(function, bytes, target);
}

/// Reports missing block sizes and buffer bindings. Vulkan requires them, and
/// only the module's author can supply them.
static LogicalResult checkDeclarations(spirv::ModuleOp module) {
  for (auto entry : module.getOps<spirv::EntryPointOp>())
    if (entry.getExecutionModel() == spirv::ExecutionModel::GLCompute &&
        llvm::none_of(module.getOps<spirv::ExecutionModeOp>(),
                      [&](spirv::ExecutionModeOp mode) {
                        return mode.getFn() == entry.getFn() &&
                               mode.getExecutionMode() ==
                                   spirv::ExecutionMode::LocalSize;
                      }))
      return entry.emitOpError(
          "has no block size; add a spirv.ExecutionMode \"LocalSize\"");
  for (auto variable : module.getOps<spirv::GlobalVariableOp>())
    if (llvm::is_contained(
            {spirv::StorageClass::StorageBuffer, spirv::StorageClass::Uniform},
            variable.storageClass()) &&
        !(variable.getBinding() && variable.getDescriptorSet()))
      return variable.emitOpError(
          "is a buffer without a binding; add 'bind(set, binding)'");
  return success();
}

static LogicalResult checkModule(spirv::ModuleOp module, const Target &target) {
  bool sound = true;
  module.walk([&](MulAdd op) { sound &= succeeded(checkMulAdd(op, target)); });
  if (sound)
    module.walk(
        [&](Operation *op) { sound &= succeeded(checkMatrix(op, target)); });
  module.walk(
      [&](Operation *op) { sound &= succeeded(checkSubgroupOp(op, target)); });
  for (auto function : module.getOps<spirv::FuncOp>())
    sound &= succeeded(checkWorkgroupMemory(function, target));
  if (module.getOps<spirv::EntryPointOp>().empty())
    return module.emitOpError("has no entry point; give a function "
                              "'spirv.entry_point_abi'");
  sound &= succeeded(checkDeclarations(module));
  for (auto mode : module.getOps<spirv::ExecutionModeOp>()) {
    if (mode.getExecutionMode() != spirv::ExecutionMode::LocalSize)
      continue;
    auto size = llvm::map_to_vector(mode.getValues(), [](Attribute extent) {
      return int32_t(cast<IntegerAttr>(extent).getInt());
    });
    Operation *function = module.lookupSymbol(mode.getFn());
    std::string fault =
        findBlockSizeFault(size, function && usesMatrices(function), target);
    if (!fault.empty())
      return (function ? function : mode)->emitOpError(fault);
    // If a module uses matrices, Vulkan requires this of all of its kernels.
    if (size[0] % target.subgroupSize != 0 && usesMatrices(module))
      return (function ? function : mode)->emitOpError("has blocks that are ")
             << size[0] << " threads wide, but in a module with matrices "
             << target.name << " needs x alone to be a multiple of "
             << target.subgroupSize
             << (function && usesMatrices(function)
                     ? ""
                     : "; give this kernel a module of its own");
  }
  return success(sound);
}

#define GEN_PASS_DEF_CHECKSPIRV
#include "Passes.h.inc"

struct CheckSPIRV : TargetStage<impl::CheckSPIRVBase<CheckSPIRV>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto code : module.getOps<spirv::ModuleOp>())
      if (failed(checkModule(code, target)))
        return failure();
    return success();
  }
};

} // namespace mlir::builders::lowering
