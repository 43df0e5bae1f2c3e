// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What the generator adds around LLVM's TableGen driver. That keeps its
// options to itself, so they are reached by name.

#include "Driver/Environment.h"

#include "Records/Compat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/TableGen/Error.h"

#include <set>

using namespace llvm;

namespace mlir::builder_gen {

static void appendOption(StringRef name, const Twine &value) {
  cl::getRegisteredOptions()[name]->addOccurrence(0, name, value.str());
}

static std::string valueOf(cl::Option *option) {
  return *static_cast<cl::opt<std::string> *>(option);
}

static std::string inputFile() {
  return valueOf(cl::SubCommand::getTopLevel().PositionalOpts.front());
}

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
    folders.insert(folders.end(), {MLIR_BUILDERS_SOURCE_DIR "/include",
                                   MLIR_BUILDERS_SOURCE_DIR "/dialects",
                                   MLIR_BUILDERS_BINARY_DIR "/include",
                                   MLIR_BUILDERS_BINARY_DIR "/share/dialects"});
  for (StringRef folder : split(MLIR_BUILDERS_MLIR_INCLUDE_DIRS, '|'))
    folders.push_back(folder.str());
  for (const std::string &folder : folders)
    if (!folder.empty())
      appendOption("I", folder);

  appendOption("D", "MLIR_" + Twine(kMLIRVersion));
  for (unsigned version = kOldestMLIRVersion; version <= kMLIRVersion;
       ++version)
    appendOption("D", "MLIR_" + Twine(version) + "_OR_LATER");
}

bool checkOutputsSpareInput() {
  for (StringRef option : {"o", "d"}) {
    if (sys::fs::equivalent(valueOf(cl::getRegisteredOptions()[option]),
                            inputFile())) {
      PrintError("-" + option + " would overwrite the input, '" + inputFile() +
                 "'");
      return false;
    }
  }
  return true;
}

static void printDiagnostic(const SMDiagnostic &diagnostic, void *) {
  // With no handler, the source manager also prints the stack of includes.
  SrcMgr.setDiagHandler(nullptr);
  StringRef line = diagnostic.getLineContents();
  if (diagnostic.getLineNo() == 1 && diagnostic.getColumnNo() < 3 &&
      (line.starts_with("\xEF\xBB\xBF") ||
       hasUTF16ByteOrderMark(ArrayRef(line.data(), line.size()))))
    SrcMgr.PrintMessage(diagnostic.getLoc(), diagnostic.getKind(),
                        "the file starts with a byte-order mark, which "
                        "TableGen can't read; save it as UTF-8 without one");
  else
    SrcMgr.PrintMessage(errs(), diagnostic);
  SrcMgr.setDiagHandler(printDiagnostic);
}

void explainByteOrderMarks() { SrcMgr.setDiagHandler(printDiagnostic); }

static void writeEscaped(StringRef path, raw_ostream &os) {
  for (char c : path) {
    if (c == ' ' || c == '#')
      os << '\\';
    else if (c == '$')
      os << '$';
    os << c;
  }
}

bool escapeDepfile() {
  std::string depfile = valueOf(cl::getRegisteredOptions()["d"]);
  if (depfile.empty())
    return true;
  std::set<StringRef> inputs;
  for (unsigned id = 1; id <= SrcMgr.getNumBuffers(); ++id)
    inputs.insert(SrcMgr.getMemoryBuffer(id)->getBufferIdentifier());
  inputs.erase("<stdin>");

  Error error = writeToOutput(depfile, [&](raw_ostream &os) {
    writeEscaped(valueOf(cl::getRegisteredOptions()["o"]), os);
    os << ':';
    for (StringRef input : inputs)
      writeEscaped(input, os << ' ');
    os << '\n';
    return Error::success();
  });
  if (!error)
    return true;
  PrintError("cannot write the depfile: " + toString(std::move(error)));
  return false;
}

} // namespace mlir::builder_gen
