// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// All that the generator needs to know about LLVM's version.

#ifndef MLIR_BUILDER_GEN_RECORDS_COMPAT_H
#define MLIR_BUILDER_GEN_RECORDS_COMPAT_H

#include "llvm/Config/llvm-config.h"
#include "llvm/TableGen/Record.h"

namespace mlir::builders::gen {

inline constexpr unsigned kMLIRVersion = LLVM_VERSION_MAJOR;

/// The oldest version that has a `MLIR_<N>_OR_LATER` macro.
inline constexpr unsigned kOldestMLIRVersion = 19;

/// Whether mlir-tblgen verifies the constraints on an attribute's parameters.
inline constexpr bool kVerifiesParameters = LLVM_VERSION_MAJOR >= 20;

/// What TableGen hands to a backend.
#if LLVM_VERSION_MAJOR >= 20
using BackendRecords = const llvm::RecordKeeper;
#else
using BackendRecords = llvm::RecordKeeper;
#endif

/// The definitions of a class, in the order of the source. The class may be
/// undefined.
inline std::vector<const llvm::Record *>
definitionsOf(const llvm::RecordKeeper &records, llvm::StringRef className) {
  auto found = records.getAllDerivedDefinitionsIfDefined(className);
  std::vector<const llvm::Record *> result(found.begin(), found.end());
  llvm::sort(result, llvm::LessRecordByID());
  return result;
}

/// A string field with Unix line endings and no outer blanks, so that an editor
/// can't change the output. Empty if the record has none.
inline std::string textOf(const llvm::Record &record, llvm::StringRef field) {
  const llvm::RecordVal *value = record.getValue(field);
  const auto *text =
      value ? llvm::dyn_cast<llvm::StringInit>(value->getValue()) : nullptr;
  llvm::StringRef rest = text ? text->getValue().trim() : "";
  std::string result;
  for (; !rest.empty(); rest = rest.drop_front())
    if (!rest.starts_with("\r\n"))
      result += rest.front() == '\r' ? '\n' : rest.front();
  return result;
}

/// A bit field. False if the record has none.
inline bool isSet(const llvm::Record &record, llvm::StringRef field) {
  const llvm::RecordVal *value = record.getValue(field);
  const auto *bit =
      value ? llvm::dyn_cast<llvm::BitInit>(value->getValue()) : nullptr;
  return bit && bit->getValue();
}

/// A record field, or null if the record has none.
inline const llvm::Record *recordOf(const llvm::Record &record,
                                    llvm::StringRef field) {
  const llvm::RecordVal *value = record.getValue(field);
  const auto *def =
      value ? llvm::dyn_cast<llvm::DefInit>(value->getValue()) : nullptr;
  return def ? def->getDef() : nullptr;
}

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_RECORDS_COMPAT_H
