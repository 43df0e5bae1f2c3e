// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Chooses the pairs of names that are worth comparing.

#ifndef MLIR_BUILDERS_MANIFEST_NEARNAMES_H
#define MLIR_BUILDERS_MANIFEST_NEARNAMES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace mlir::builder_manifest {

/// Calls `visit` with indices into the two lists: for every pair if either list
/// is short. Otherwise each old name meets only the new ones that start or end
/// most like it, and the one in its own place.
void forEachNearPair(llvm::ArrayRef<llvm::StringRef> olds,
                     llvm::ArrayRef<llvm::StringRef> news,
                     llvm::function_ref<void(size_t, size_t)> visit);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_NEARNAMES_H
