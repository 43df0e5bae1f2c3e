// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the text files that users hand us.

#ifndef MLIR_BUILDERS_MANIFEST_TEXT_H
#define MLIR_BUILDERS_MANIFEST_TEXT_H

#include "llvm/Support/Error.h"

#include <string>

namespace mlir::builder_manifest {

/// An error that says "<path>: <problem>".
llvm::Error errorIn(llvm::StringRef path, const llvm::Twine &problem);

/// The file without its byte-order mark, converted if that says UTF-16, and
/// with each kind of line end as a line feed.
llvm::Expected<std::string> readText(llvm::StringRef path);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_TEXT_H
