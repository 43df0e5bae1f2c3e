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

struct OpBuilders {
  /// The generated header, as it is written in an #include.
  std::string header;
  const manifest::Dialect *dialect;
  const manifest::Op *op;
};

/// By the op's qualified class, with `::` in front.
using BuildersByClass = llvm::StringMap<OpBuilders>;

/// Searches each include folder once, for all threads.
class ManifestCache {
public:
  llvm::Expected<BuildersByClass> findBuilders(Parsed &parsed);

private:
  /// By the header's path.
  using Folder = std::map<std::string, manifest::Manifest>;
  llvm::Expected<const Folder &> read(const std::string &folder);

  std::mutex mutex;
  std::map<std::string, Folder> folders;
};

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_BUILDERS_H
