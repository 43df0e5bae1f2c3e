// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The last stage of -gen-vulkan-builders, which prints the model as a header.

#ifndef MLIR_BUILDER_GEN_VULKAN_EMITTER_H
#define MLIR_BUILDER_GEN_VULKAN_EMITTER_H

#include "Model.h"

#include "llvm/Support/raw_ostream.h"

namespace mlir::builders::gen::vulkan {

void emitHeader(const Model &model, llvm::raw_ostream &os);

} // namespace mlir::builders::gen::vulkan

#endif // MLIR_BUILDER_GEN_VULKAN_EMITTER_H
