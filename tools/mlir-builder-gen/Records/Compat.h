// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Hides the differences between commits of LLVM from the generator. It tests
// for features, because LLVM's main branch changes its version number long
// before it changes its API.

#ifndef MLIR_BUILDER_GEN_RECORDS_COMPAT_H
#define MLIR_BUILDER_GEN_RECORDS_COMPAT_H

#include "mlir/TableGen/AttrOrTypeDef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/TableGen/Record.h"
#include "llvm/TableGen/TableGenBackend.h"

#if __has_include("mlir/TableGen/EnumInfo.h")
#include "mlir/TableGen/EnumInfo.h"
#else
#include "mlir/TableGen/Attribute.h"
#endif

namespace mlir::builders::gen {

/// The major version of the .td files that are read. -mlir-version sets it.
inline unsigned mlirVersion = LLVM_VERSION_MAJOR;

/// The oldest version that has a `MLIR_<N>_OR_LATER` macro.
inline constexpr unsigned kOldestMLIRVersion = 19;

/// What TableGen hands to a backend.
using BackendRecords = std::conditional_t<
    std::is_constructible_v<llvm::TableGen::Emitter::Opt, llvm::StringRef,
                            void (*)(const llvm::RecordKeeper &,
                                     llvm::raw_ostream &),
                            llvm::StringRef>,
    const llvm::RecordKeeper, llvm::RecordKeeper>;

/// MLIR's wrapper for an enum, and the TableGen class that all enums have.
#if __has_include("mlir/TableGen/EnumInfo.h")
using EnumInfo = tblgen::EnumInfo;
inline constexpr llvm::StringLiteral kEnumClass = "EnumInfo";
#else
using EnumInfo = tblgen::EnumAttr;
inline constexpr llvm::StringLiteral kEnumClass = "EnumAttrInfo";
#endif

template <typename Def>
using VerifiesInvariants =
    decltype(std::declval<const Def &>().genVerifyInvariantsImpl());

/// Whether mlir-tblgen gives the attribute or type a `getChecked`.
template <typename Def>
bool hasVerifier(const Def &def) {
  if constexpr (llvm::is_detected<VerifiesInvariants, Def>::value)
    return def.genVerifyDecl() || def.genVerifyInvariantsImpl();
  else
    return def.genVerifyDecl();
}

/// The definitions of a class, in the order of the source. The class may be
/// undefined.
inline std::vector<const llvm::Record *>
definitionsOf(const llvm::RecordKeeper &records, llvm::StringRef className) {
  auto found = records.getAllDerivedDefinitionsIfDefined(className);
  std::vector<const llvm::Record *> result(found.begin(), found.end());
  llvm::sort(result, llvm::LessRecordByID());
  return result;
}

/// Returns `text` trimmed and with Unix line endings, so that the output
/// doesn't depend on how an editor saved the .td file.
inline std::string normalized(std::optional<llvm::StringRef> text) {
  std::string result;
  for (llvm::StringRef rest = text.value_or("").trim(); !rest.empty();
       rest = rest.drop_front())
    if (!rest.starts_with("\r\n"))
      result += rest.front() == '\r' ? '\n' : rest.front();
  return result;
}

/// A string field, normalized. Empty if the record has none.
inline std::string textOf(const llvm::Record &record, llvm::StringRef field) {
  const llvm::RecordVal *value = record.getValue(field);
  const auto *text =
      value ? llvm::dyn_cast<llvm::StringInit>(value->getValue()) : nullptr;
  return text ? normalized(text->getValue()) : "";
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
