// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where a .mlir file names MLIR's ops, attributes and types, in its IR
// and in the comments that lit, FileCheck and -verify-diagnostics read. It
// doesn't use MLIR's parser, because the file is for another version, and a
// CHECK line is only a fragment.

#ifndef MLIR_BUILDERS_UPGRADE_SCANNER_SCANIR_H
#define MLIR_BUILDERS_UPGRADE_SCANNER_SCANIR_H

#include "Upgrade/Sighting.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builders::upgrade::scanner {

inline bool isIRFile(llvm::StringRef path) { return path.ends_with(".mlir"); }

struct UseInIR {
  Sighting sighting;
  /// The name that was found. It points into the scanned text.
  llvm::StringRef name;
  unsigned line;
};

class IRScanner {
public:
  explicit IRScanner(const Manifests &manifests);

  std::vector<UseInIR> scan(llvm::StringRef text) const;
  /// Returns the numbers of the lines that name an op of `dialect` which isn't
  /// in the manifests.
  std::vector<unsigned> findUnknownOps(llvm::StringRef text,
                                       llvm::StringRef dialect) const;

private:
  /// The known classes, keyed by their names in the IR.
  llvm::StringMap<const Class *> classes;
};

} // namespace mlir::builders::upgrade::scanner

#endif // MLIR_BUILDERS_UPGRADE_SCANNER_SCANIR_H
