// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds where one C++ file uses ops, from its text alone: after an upgrade, it
// may no longer compile.

#ifndef MLIR_BUILDER_DIFF_SCANSOURCE_H
#define MLIR_BUILDER_DIFF_SCANSOURCE_H

#include "Manifest/Manifest.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builder_diff {

using namespace builder_manifest;

/// The ops that have each unqualified class name.
using OpsByClass = llvm::StringMap<llvm::SmallVector<const Op *, 1>>;

/// The ops that a piece of source may mean.
struct Subject {
  llvm::SmallVector<const Op *, 1> ops;
  bool isCertain = false;
  /// Nothing says which, as in a template.
  bool isAnyOp = false;

  explicit operator bool() const { return isAnyOp || !ops.empty(); }
};

struct Sighting {
  enum class Kind {
    /// The op's class is named.
    Mention,
    /// `make<Op>`, whose chain calls `setters`.
    Make,
    /// One of MLIR's own builders.
    Create,
    /// A call of one setter, or of its getter.
    Call,
  };

  Kind kind;
  Subject subject;
  unsigned line;
  Words setters;
};

std::vector<Sighting> scanSource(llvm::StringRef source,
                                 const OpsByClass &opsByClass);

} // namespace mlir::builder_diff

#endif // MLIR_BUILDER_DIFF_SCANSOURCE_H
