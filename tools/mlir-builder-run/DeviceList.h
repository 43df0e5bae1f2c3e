// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints the machine's devices for a person to read.

#ifndef MLIR_BUILDER_RUN_DEVICELIST_H
#define MLIR_BUILDER_RUN_DEVICELIST_H

#include "VulkanInstance.h"

namespace mlir::builders::run {

/// Opens `instance`, and lists its devices and CUDA's. An API without devices
/// gets a line that says why; it is an error if neither has any.
llvm::Error listDevices(VulkanInstance &instance, Validation validation,
                        llvm::raw_ostream &os);

} // namespace mlir::builders::run

#endif // MLIR_BUILDER_RUN_DEVICELIST_H
