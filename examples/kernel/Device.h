// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds a Vulkan device and runs the matmul on it, through mlir-builder-run.

#ifndef MLIR_BUILDERS_EXAMPLES_KERNEL_DEVICE_H
#define MLIR_BUILDERS_EXAMPLES_KERNEL_DEVICE_H

#include "Matmul.h"
#include "llvm/Support/Error.h"

struct Device {
  /// The path of the device's profile.
  std::string profile;
  /// The device's best cooperative-matrix size for the problem.
  Sizes tile;
};

/// Finds the default Vulkan device, and writes its profile into `folder`.
llvm::Expected<Device> findDevice(mlir::MLIRContext &context, Sizes problem,
                                  const std::string &folder);

/// Runs `folder`/matmul.spv on random matrices, and prints the device and how
/// far its result is from the CPU's.
llvm::Error runMatmul(const Device &device, Sizes problem,
                      const std::string &folder);

#endif // MLIR_BUILDERS_EXAMPLES_KERNEL_DEVICE_H
