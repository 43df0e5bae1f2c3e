// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the builders that a file can include. It reads the manifest that the
// generator writes beside each header, so a project's own hints are included.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_BUILDERS_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_BUILDERS_H

#include "Manifest/Manifest.h"
#include "Refactor/Driver/Unit.h"
#include "Upgrade/Spelling.h"

#include <mutex>

namespace mlir::builders::refactor::adopt {

using builders::upgrade::lettersOf, llvm::StringRef;

/// The builders of one op, and one way to include them.
struct OpBuilders {
  /// The generated header, as it is written in an #include.
  std::string header;
  /// The include directory that `header` is relative to.
  std::string folder;
  const manifest::Dialect *dialect;
  const manifest::Op *op;
  bool isAlreadyIncluded;

  /// The header of the same name in a directory `Light`, or an empty string.
  std::string findLightHeader() const;
};

/// Null if the op has no such setter.
const manifest::Setter *findSetter(const manifest::Op &op, StringRef name);

/// Whether a hint other than the shipped ones adds code to the field.
bool hasUsersHint(const manifest::Setter &setter);

/// The builders on one unit's include path.
class AvailableBuilders {
public:
  /// `opClass` is qualified, with `::` in front. `includer` is the path of the
  /// file that is to include the header.
  std::optional<OpBuilders> find(StringRef opClass, StringRef includer) const;

private:
  friend class ManifestCache;

  std::vector<std::string> searchPath;
  llvm::StringMap<std::vector<OpBuilders>> byClass;
};

/// Searches each include directory once, for all threads.
class ManifestCache {
public:
  llvm::Expected<AvailableBuilders> findBuilders(Parsed &parsed);

private:
  /// By the header's path.
  using Folder = std::map<std::string, manifest::Manifest>;
  llvm::Expected<const Folder &> read(const std::string &folder);

  std::mutex mutex;
  std::map<std::string, Folder> folders;
};

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_BUILDERS_H
