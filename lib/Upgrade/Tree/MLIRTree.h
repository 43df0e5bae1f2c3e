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
  /// The directories to search for included files. These paths, and those in
  /// `files`, are absolute.
  Words includeFolders;
  /// Maps the name by which a file is included, such as "mlir/IR/OpBase.td", to
  /// its path. Headers are listed too, but their paths may be empty.
  std::map<std::string, std::string> files;
};

/// Locates the files of the MLIR tree at `path`. For CHECKOUT@REVISION, it
/// first writes the revision's files under the folder `scratch`.
llvm::Expected<TreeFiles> findTreeFiles(llvm::StringRef path,
                                        const std::string &scratch);

std::string absolutePathOf(llvm::StringRef path);

/// Writes a file in a scratch folder, creating the folders that it needs.
llvm::Error writeScratchFile(const std::string &path, llvm::StringRef text);

} // namespace mlir::builders::upgrade

#endif // MLIR_BUILDERS_UPGRADE_TREE_MLIRTREE_H
