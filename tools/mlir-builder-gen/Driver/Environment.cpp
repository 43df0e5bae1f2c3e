// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Environment.h. An installed generator finds the project's .td
// files relative to its own executable. In a build tree it uses the directories
// that CMake passes in as macros.

#include "Driver/Environment.h"

#include "Driver/Options.h"
#include "Records/Compat.h"
#include "Support/ByteOrderMark.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

// The default include directories, separated by `|`. A build that passes every
// directory with -I needs to define neither macro.
#ifndef MLIR_BUILDERS_OWN_INCLUDE_DIRS
#define MLIR_BUILDERS_OWN_INCLUDE_DIRS ""
#endif
#ifndef MLIR_BUILDERS_MLIR_INCLUDE_DIRS
#define MLIR_BUILDERS_MLIR_INCLUDE_DIRS ""
#endif

using namespace llvm;

namespace mlir::builders::gen {

static cl::opt<unsigned, /*ExternalStorage=*/true> versionOption(
    "mlir-version", cl::location(mlirVersion), cl::value_desc("number"),
    cl::desc("The major version of the MLIR whose .td files are read, if the "
             "generator was built with another"));

void addDefaultOptions(const char *argv0) {
  std::vector<std::string> folders = {
      sys::path::parent_path(inputFile()).str()};

  // An installed generator finds its files wherever it has been moved to.
  std::string program = sys::fs::getMainExecutable(
      argv0, reinterpret_cast<void *>(&addDefaultOptions));
  std::string prefix =
      sys::path::parent_path(sys::path::parent_path(program)).str();
  bool isInstalled =
      sys::fs::exists(prefix + "/include/mlir-builders/Hints.td");
  if (isInstalled)
    folders.insert(folders.end(), {prefix + "/include",
                                   prefix + "/share/mlir-builders/dialects"});
  else
    for (StringRef folder : split(MLIR_BUILDERS_OWN_INCLUDE_DIRS, '|'))
      folders.push_back(folder.str());
  for (StringRef folder : split(MLIR_BUILDERS_MLIR_INCLUDE_DIRS, '|'))
    folders.push_back(folder.str());
  for (const std::string &folder : folders)
    if (!folder.empty())
      tableGenList("I").push_back(folder);

  cl::list<std::string> &macros = tableGenList("D");
  macros.push_back("MLIR_" + utostr(mlirVersion));
  for (unsigned version = kOldestMLIRVersion;
       version <= std::min(mlirVersion, 999U); ++version)
    macros.push_back("MLIR_" + utostr(version) + "_OR_LATER");
}

static void printDiagnostic(const SMDiagnostic &diagnostic, void *) {
  // With no handler, the source manager also prints the stack of includes.
  SrcMgr.setDiagHandler(nullptr);
  if (diagnostic.getLineNo() == 1 && diagnostic.getColumnNo() < 3 &&
      builders::support::hasByteOrderMark(diagnostic.getLineContents()))
    SrcMgr.PrintMessage(diagnostic.getLoc(), diagnostic.getKind(),
                        "the file starts with a byte-order mark, which "
                        "TableGen can't read; save it as UTF-8 without one");
  else
    SrcMgr.PrintMessage(errs(), diagnostic);
  SrcMgr.setDiagHandler(printDiagnostic);
}

void explainByteOrderMarks() { SrcMgr.setDiagHandler(printDiagnostic); }

} // namespace mlir::builders::gen
