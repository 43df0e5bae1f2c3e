// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Handles a hint that doesn't match its op, which is called stale. A user's
// stale hint is an error. One of this project's is skipped with a warning.

#ifndef MLIR_BUILDER_GEN_MODEL_STALEHINTS_H
#define MLIR_BUILDER_GEN_MODEL_STALEHINTS_H

#include "Model/Hints.h"

namespace mlir::builders::gen {

/// The warnings about skipped hints: one for each, however many ops it reached.
class SkippedHints {
public:
  void add(llvm::ArrayRef<llvm::SMLoc> loc, const std::string &hint,
           const std::string &problem);
  std::vector<Warning> warnings() const;

private:
  struct Entry {
    llvm::ArrayRef<llvm::SMLoc> loc;
    std::string hint;
    std::string firstProblem;
    unsigned numOtherOps = 0;
  };
  std::vector<Entry> entries;
};

/// `applyHints`, less the stale ones and those that depend on them. What they
/// would have computed must be given instead.
void completeOp(Op &op, std::vector<Hint> &hints, SkippedHints &skipped);

/// The same for a subclass. Returns false if a hint is stale: without them all,
/// it would build another op.
bool completeSubclass(Op &op, llvm::ArrayRef<Hint> hints,
                      SkippedHints &skipped);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_STALEHINTS_H
