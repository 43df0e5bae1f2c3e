// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What manifests hold. docs/manifests.md describes the format.

#ifndef MLIR_BUILDERS_MANIFEST_MANIFEST_H
#define MLIR_BUILDERS_MANIFEST_MANIFEST_H

#include "llvm/Support/Error.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace mlir::builder_manifest {

using Words = std::vector<std::string>;

struct Setter {
  std::string name;
  std::string kind;
  std::string arity;
  std::optional<int64_t> position;
  bool isRequired = false;
  Words alternatives;
  Words takes;
  std::string constraint;
  std::string defaultValue;
  std::string workedOut;
  std::string conversion;
  std::string blockArguments;
  Words sets;
  Words formerNames;
};

struct Op {
  std::string name;
  /// Qualified, without the leading `::`.
  std::string cppClass;
  std::string dialect;
  bool isSubclass = false;
  /// Sorted by name.
  std::vector<Setter> setters;

  const Setter *findSetter(llvm::StringRef setterName) const;
};

/// One side of a comparison: a manifest, or all those of a folder.
struct Manifests {
  std::set<int64_t> mlirVersions;
  /// By C++ class, since that is how callers name an op.
  std::map<std::string, Op> ops;
};

llvm::Expected<Manifests> readManifests(llvm::StringRef path);

} // namespace mlir::builder_manifest

#endif // MLIR_BUILDERS_MANIFEST_MANIFEST_H
