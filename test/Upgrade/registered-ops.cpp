// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The checked-in manifests of the MLIR in use list the very ops that its
// library registers, which is a count that owes nothing to the generator.

// REQUIRES: tested-mlir
// RUN: %build-cxx %s -o %t && %t > %t.registered
// RUN: %python %S/Inputs/check_ops.py registered %t.registered %manifests

#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/Config/llvm-config.h"

using namespace mlir;

int main() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context
      .loadDialect<gpu::GPUDialect, linalg::LinalgDialect, spirv::SPIRVDialect,
                   tensor::TensorDialect, vector::VectorDialect>();
  llvm::outs() << LLVM_VERSION_MAJOR << "\n";
  for (RegisteredOperationName name : context.getRegisteredOperations())
    llvm::outs() << name.getStringRef() << "\n";
  return 0;
}
