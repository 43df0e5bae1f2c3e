// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Handles stale hints, which are those that don't match their op. A user's
// stale hint is an error. The hints in dialects/ must cope with MLIR changing,
// so a stale one is skipped with a warning.

#ifndef MLIR_BUILDER_GEN_MODEL_STALEHINTS_H
#define MLIR_BUILDER_GEN_MODEL_STALEHINTS_H

#include "Model/Hints.h"

namespace mlir::builders::gen {

/// Collects one warning for each skipped hint, however many ops it applies to.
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

/// Calls `applyHints`, removing stale hints and their dependents from `hints`
/// until it succeeds. The fields that they would have computed become required.
void completeOp(Op &op, std::vector<Hint> &hints, SkippedHints &skipped);

/// Applies the hints for a hand-written subclass. Returns false if one is
/// stale, because the builder would then create an op that is not of that
/// subclass.
bool completeSubclass(Op &op, llvm::ArrayRef<Hint> hints,
                      SkippedHints &skipped);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_STALEHINTS_H
