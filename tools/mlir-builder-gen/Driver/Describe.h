// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The -describe option, with which a user looks up the builder of one op.

#ifndef MLIR_BUILDER_GEN_DRIVER_DESCRIBE_H
#define MLIR_BUILDER_GEN_DRIVER_DESCRIBE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace mlir::builders::gen {

/// Prints the builder of the op whose name, in the IR or in C++, is `name`.
/// This searches the manifests of the headers under `includeFolders`. If there
/// is no such op, the error suggests similar names.
llvm::Error describeOp(llvm::StringRef name,
                       llvm::ArrayRef<std::string> includeFolders,
                       llvm::raw_ostream &os);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_DRIVER_DESCRIBE_H
