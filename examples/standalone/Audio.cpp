// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The audio dialect's definitions.

#include "Audio.h"

#include "mlir/IR/TypeUtilities.h"

#include "AudioOpsDialect.cpp.inc"

#define GET_OP_CLASSES
#include "AudioOps.cpp.inc"

void audio::AudioDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "AudioOps.cpp.inc"
      >();
}

llvm::SmallVector<mlir::Type> audio::getSampleTypes(mlir::ValueRange signals) {
  llvm::SmallVector<mlir::Type> types;
  for (mlir::Value signal : signals)
    types.push_back(mlir::getElementTypeOrSelf(signal));
  return types;
}
