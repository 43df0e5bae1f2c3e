// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the hints that apply to each op. A set of hints names one op, or
// applies to all ops with a given TableGen class or trait.

#ifndef MLIR_BUILDER_GEN_RECORDS_HINTINDEX_H
#define MLIR_BUILDER_GEN_RECORDS_HINTINDEX_H

#include "Model/StaleHints.h"
#include "Records/Conditions.h"
#include "Records/Readers.h"
#include "llvm/ADT/StringMap.h"

namespace mlir::builders::gen {

/// Every hint in the file, arranged by what it applies to.
class HintIndex {
public:
  /// `dialect` is the one being generated. A hint that refers to something
  /// undefined is an error, or is added to `skipped` if it may be stale.
  HintIndex(const llvm::RecordKeeper &records, llvm::StringRef dialect,
            const Conditions &conditions, SkippedHints &skipped);

  std::vector<Hint> hintsFor(const tblgen::Operator &op);
  /// Returns true if a set of hints names this op, even if the set is empty.
  bool hasOwnHints(llvm::StringRef opName) const { return own.count(opName); }
  llvm::ArrayRef<const llvm::Record *> subclassesOf(llvm::StringRef opName) {
    return subclasses[opName];
  }
  /// Reports the hints for a trait that no op has, which is probably a mistake.
  void checkAllUsed() const;

private:
  struct SharedHints {
    const llvm::Record *record;
    std::vector<Hint> hints;
    bool isUsed = false;
  };

  void reportStale(const llvm::Record &set, const llvm::Twine &problem) const;
  bool checkOpExists(const llvm::Record &set, llvm::StringRef opName) const;
  bool checkShared(const llvm::Record &set) const;

  std::string dialect;
  const Conditions &conditions;
  SkippedHints &skipped;
  std::vector<SharedHints> shared;
  llvm::StringMap<std::vector<Hint>> own;
  llvm::StringMap<llvm::SmallVector<const llvm::Record *, 0>> subclasses;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_RECORDS_HINTINDEX_H
