// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The audio dialect and its ops.

#ifndef AUDIO_H
#define AUDIO_H

#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpImplementation.h"

#include "AudioOpsDialect.h.inc"

#define GET_OP_CLASSES
#include "AudioOps.h.inc"

namespace audio {

/// The element type of each signal.
llvm::SmallVector<mlir::Type> getSampleTypes(mlir::ValueRange signals);

} // namespace audio

#endif // AUDIO_H
