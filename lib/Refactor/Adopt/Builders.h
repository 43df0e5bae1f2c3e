// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the generated headers that a file can include, so that `adopt` knows
// each op's setters and which #include to add. It reads the manifest that the
// generator writes beside each header, which also covers a project's own hints.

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

  /// Returns the header of the same name in a `Light` directory, or an empty
  /// string if there is none.
  std::string findLightHeader() const;
};

/// Returns null if the op has no such setter.
const manifest::Setter *findSetter(const manifest::Op &op, StringRef name);

/// Whether one of the user's own hints, as opposed to those that ship with this
/// project, adds code to the field.
bool hasUsersHint(const manifest::Setter &setter);

/// The builders on one unit's include path.
class AvailableBuilders {
public:
  /// Chooses a header for the op. `opClass` is its fully qualified class,
  /// starting with `::`. `includer` is the path of the file that will include
  /// the header.
  std::optional<OpBuilders> find(StringRef opClass, StringRef includer) const;

private:
  friend class ManifestCache;

  std::vector<std::string> searchPath;
  llvm::StringMap<std::vector<OpBuilders>> byClass;
};

/// Caches the manifests of each include directory, so that it is searched only
/// once. All threads share one cache.
class ManifestCache {
public:
  llvm::Expected<AvailableBuilders> findBuilders(Parsed &parsed);

private:
  /// The manifests in one directory, keyed by the path of their header.
  using Folder = std::map<std::string, manifest::Manifest>;
  llvm::Expected<const Folder &> read(const std::string &folder);

  std::mutex mutex;
  std::map<std::string, Folder> folders;
};

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_BUILDERS_H
