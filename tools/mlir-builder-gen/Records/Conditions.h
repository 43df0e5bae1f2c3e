// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which hints apply to the ODS that was read. A set of hints may have
// conditions, such as that an op has a certain field, so that one file of hints
// serves every commit of MLIR.

#ifndef MLIR_BUILDER_GEN_RECORDS_CONDITIONS_H
#define MLIR_BUILDER_GEN_RECORDS_CONDITIONS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/TableGen/Record.h"

namespace mlir::builders::gen {

/// The op's name as `tblgen::Operator` gives it. That class can't be used yet,
/// because it crashes on a record that hasn't been checked.
std::string nameInIR(const llvm::Record &op);

class Conditions {
public:
  explicit Conditions(const llvm::RecordKeeper &records);

  bool hasOp(llvm::StringRef name) const { return ops.count(name); }
  /// Whether all of the record's `conditions` hold.
  bool holdFor(const llvm::Record &record) const;

private:
  bool matches(const llvm::Record &condition) const;

  /// All op records, keyed by their names in the IR.
  llvm::StringMap<const llvm::Record *> ops;
};

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_RECORDS_CONDITIONS_H
