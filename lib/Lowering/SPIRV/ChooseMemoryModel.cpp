// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Switches each `spirv.module` that uses cooperative matrices to the Vulkan
// memory model, which they require. That model orders only the accesses that
// ask for it, so this stage adds the flags that keep the meaning of barriers
// and atomics.

#include "SPIRV/SPIRV.h"

namespace mlir::builders::lowering {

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

static void adoptVulkanMemoryModel(spirv::ModuleOp module) {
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
      // QueueFamily means what Device means in the GLSL450 model, and unlike
      // Device it needs no extra device feature.
      if (auto scope = dyn_cast<spirv::ScopeAttr>(entry.getValue());
          scope && scope.getValue() == spirv::Scope::Device)
        op->setAttr(
            entry.getName(),
            spirv::ScopeAttr::get(op->getContext(), spirv::Scope::QueueFamily));
    }
  });
}

#define GEN_PASS_DEF_CHOOSEMEMORYMODEL
#include "Passes.h.inc"

struct ChooseMemoryModel
    : TargetStage<impl::ChooseMemoryModelBase<ChooseMemoryModel>> {
  LogicalResult runOnModule(ModuleOp module) override {
    for (auto code : module.getOps<spirv::ModuleOp>()) {
      code->setAttr(spirv::getTargetEnvAttrName(), target.device);
      if (usesMatrices(code))
        adoptVulkanMemoryModel(code);
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
