// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads one side of an upgrade straight from MLIR's .td files, so that neither
// stored manifests nor a build of that MLIR are needed. FindFiles.cpp locates
// the files, and Generate.cpp runs mlir-builder-gen on each dialect.

#ifndef MLIR_BUILDERS_UPGRADE_TREE_MLIRTREE_H
#define MLIR_BUILDERS_UPGRADE_TREE_MLIRTREE_H

#include "Upgrade/Classes.h"

namespace mlir::builders::upgrade {

/// Whether `path` is an install prefix, a build folder or a checkout of
/// llvm-project, or has the form CHECKOUT@REVISION.
bool isMLIRTree(llvm::StringRef path);

llvm::Expected<Manifests> readMLIRTree(llvm::StringRef path);

struct TreeFiles {
  /// MLIR's major version.
  unsigned version = 0;
  /// These, and the paths below, are absolute.
  Words includeFolders;
  /// By the name that includes it, such as "mlir/IR/OpBase.td": where each .td
  /// file is. A header is listed too, but may have no path.
  std::map<std::string, std::string> files;
};

/// A revision's files are written to the folder `scratch`.
llvm::Expected<TreeFiles> findTreeFiles(llvm::StringRef path,
                                        const std::string &scratch);

std::string absolutePathOf(llvm::StringRef path);

/// Writes a file in a scratch folder, creating the folders that it needs.
llvm::Error writeScratchFile(const std::string &path, llvm::StringRef text);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_TREE_MLIRTREE_H
