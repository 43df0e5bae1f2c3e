// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the ops, attributes, types and enums of one manifest.

#ifndef MLIR_BUILDERS_MANIFEST_READCLASSES_H
#define MLIR_BUILDERS_MANIFEST_READCLASSES_H

#include "Manifest/Manifest.h"

namespace mlir::builder_manifest {

/// Returns false after reporting to `path` what is wrong.
bool readClasses(const llvm::json::Value &manifest, llvm::json::Path path,
                 const std::shared_ptr<const Dialect> &dialect,
                 std::vector<Class> &classes);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_READCLASSES_H
