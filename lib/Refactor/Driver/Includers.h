// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds out which other files of the build an edit to a header would affect.
// Run.cpp uses this to avoid editing a header that is included by a file with
// which the edit was not checked.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_INCLUDERS_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_INCLUDERS_H

#include "Refactor/Driver/Unit.h"

namespace mlir::builders::refactor {

struct SharedHeader {
  std::string path;
  /// The paths of the units that were parsed with the edits in this header.
  llvm::StringSet<> checkedUnits;
  /// A file of the build that may include the header and is not in
  /// `checkedUnits`, or empty if there is none.
  std::string uncheckedIncluder = {};
};

/// Sets `uncheckedIncluder` to the first such file in the compilation database.
void findUncheckedIncluders(llvm::MutableArrayRef<SharedHeader> headers,
                            const Scope &scope, unsigned numThreads);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_INCLUDERS_H
