// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the interface of each kernel in a SPIR-V binary: its buffer bindings
// and its workgroup size. SpirvKernels.cpp checks a job against this, and
// VulkanRun.cpp builds pipelines from it. Validating the rest of the module is
// left to the validation layer.

#ifndef MLIR_BUILDERS_LIB_RUN_VULKAN_SPIRVREFLECTION_H
#define MLIR_BUILDERS_LIB_RUN_VULKAN_SPIRVREFLECTION_H

#include "Run/Job.h"

namespace mlir::builders::run {

struct SpirvBinding {
  uint32_t set = 0, index = 0;
  /// The size of a scalar or of a fixed-length array, which is what a static
  /// memref lowers to. It is 0 for any other binding.
  uint64_t numBytes = 0;
  /// Set if the binding holds numbers of a single type. Integers are signless.
  std::optional<ElementType> element;

  /// The buffer's size is rounded up to a multiple of this, since a kernel may
  /// access narrow elements through whole words. It is no larger than needed,
  /// because a kernel may compute an array's length from the buffer's size.
  unsigned getUnit() const {
    return element ? std::min(element->getNumBytes(), 4u) : 4;
  }
};

struct SpirvKernel {
  std::string name;
  std::optional<Dim3> block;
  std::vector<SpirvBinding> bindings;
  /// Whether the kernel's results can depend on the subgroup size.
  bool usesSubgroups = false;
  bool usesAtomics = false;
};

struct SpirvModule {
  std::vector<uint32_t> words;
  std::vector<SpirvKernel> kernels;
  bool usesCooperativeMatrices = false;
  /// The subgroup size that the module was lowered for, if it records one.
  std::optional<uint32_t> subgroupSize;
  /// The text of each OpSourceExtension.
  std::vector<std::string> notes;
};

llvm::Expected<SpirvModule> readSpirv(llvm::StringRef code);

/// Reads `job.code`, checks each launch against its kernel, and fills in the
/// names and block sizes that the launches left out.
llvm::Expected<SpirvModule> prepareSpirv(Job &job);

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_VULKAN_SPIRVREFLECTION_H
