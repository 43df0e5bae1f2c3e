// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Makes a SPIR-V module's barriers order its accesses, under either of Vulkan's
// memory models.

#include "Stages.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"

namespace mlir::builders::detail {

static bool isShared(Type pointer) {
  spirv::StorageClass storage =
      cast<spirv::PointerType>(pointer).getStorageClass();
  return storage == spirv::StorageClass::StorageBuffer ||
         storage == spirv::StorageClass::Workgroup;
}

static spirv::MemorySemantics withVisibility(spirv::MemorySemantics semantics) {
  using Bit = spirv::MemorySemantics;
  if (bitEnumContainsAny(semantics, Bit::SequentiallyConsistent))
    semantics = bitEnumClear(semantics, Bit::SequentiallyConsistent) |
                Bit::AcquireRelease;
  if (bitEnumContainsAny(semantics, Bit::Release | Bit::AcquireRelease))
    semantics = semantics | Bit::MakeAvailable;
  if (bitEnumContainsAny(semantics, Bit::Acquire | Bit::AcquireRelease))
    semantics = semantics | Bit::MakeVisible;
  return semantics;
}

void adoptVulkanMemoryModel(spirv::ModuleOp module) {
  if (module.getMemoryModel() == spirv::MemoryModel::Vulkan)
    return;
  module.setMemoryModel(spirv::MemoryModel::Vulkan);
  auto nonPrivate = [](std::optional<spirv::MemoryAccess> access) {
    return access.value_or(spirv::MemoryAccess::None) |
           spirv::MemoryAccess::NonPrivatePointer;
  };
  module.walk([&](Operation *op) {
    if (auto load = dyn_cast<spirv::LoadOp>(op);
        load && isShared(load.getPtr().getType()))
      load.setMemoryAccess(nonPrivate(load.getMemoryAccess()));
    if (auto store = dyn_cast<spirv::StoreOp>(op);
        store && isShared(store.getPtr().getType()))
      store.setMemoryAccess(nonPrivate(store.getMemoryAccess()));
    if (auto load = dyn_cast<spirv::KHRCooperativeMatrixLoadOp>(op))
      load.setMemoryOperand(nonPrivate(load.getMemoryOperand()));
    if (auto store = dyn_cast<spirv::KHRCooperativeMatrixStoreOp>(op))
      store.setMemoryOperand(nonPrivate(store.getMemoryOperand()));

    for (NamedAttribute entry : op->getAttrDictionary()) {
      if (auto order = dyn_cast<spirv::MemorySemanticsAttr>(entry.getValue()))
        op->setAttr(entry.getName(),
                    spirv::MemorySemanticsAttr::get(
                        op->getContext(), withVisibility(order.getValue())));
      // This is what Device means in the other model, and needs no feature.
      if (auto scope = dyn_cast<spirv::ScopeAttr>(entry.getValue());
          scope && scope.getValue() == spirv::Scope::Device)
        op->setAttr(
            entry.getName(),
            spirv::ScopeAttr::get(op->getContext(), spirv::Scope::QueueFamily));
    }
  });
}

void makeBuffersCoherent(spirv::ModuleOp module) {
  auto orders = [](Operation *op) {
    return isa<spirv::ControlBarrierOp>(op) ||
                   op->getName().stripDialect().starts_with("Atomic")
               ? WalkResult::interrupt()
               : WalkResult::advance();
  };
  if (module.getMemoryModel() == spirv::MemoryModel::Vulkan ||
      !module.walk(orders).wasInterrupted())
    return;
  for (auto variable : module.getOps<spirv::GlobalVariableOp>())
    if (variable.storageClass() == spirv::StorageClass::StorageBuffer)
      variable->setAttr("coherent", UnitAttr::get(module.getContext()));
}

} // namespace mlir::builders::detail
