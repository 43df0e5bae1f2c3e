// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Outputs.h. The backends' output is buffered, and only written
// after TableGen has succeeded and the paths have been checked.

#include "Driver/Outputs.h"

#include "Driver/Options.h"
#include "Support/WriteFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/TableGen/Error.h"

#include <deque>
#include <filesystem>
#include <set>

using namespace llvm;
using namespace mlir::builders::support;

namespace mlir::builders::gen {

static std::string text, mainOutput;
static std::vector<std::pair<std::string, std::string>> otherOutputs;
static std::set<std::string> inputs;

OutputPaths takeOutputPaths() {
  mainOutput = std::exchange(tableGenOption<std::string>("o").getValue(), "-");
  return {mainOutput,
          std::exchange(tableGenOption<std::string>("d").getValue(), "")};
}

raw_ostream &generatedText() {
  static raw_string_ostream os(text);
  return os;
}

void addInput(StringRef path) { inputs.insert(path.str()); }

const std::string &outputPath() { return mainOutput; }

void addOutput(std::string path, std::string contents) {
  otherOutputs.emplace_back(std::move(path), std::move(contents));
}

/// Whether writing to `output` replaces `other`. Neither need exist yet.
static bool overwrites(const std::string &output, const std::string &other) {
  if (output.empty() || output == "-")
    return false;
  if (sys::fs::exists(output))
    return sys::fs::is_regular_file(output) &&
           sys::fs::equivalent(output, other);
  auto resolve = [](const std::string &path) {
    std::error_code error;
    std::filesystem::path file = findReplaceable(path).value_or(path);
    return weakly_canonical(absolute(file, error), error);
  };
  std::filesystem::path file = resolve(output);
  return !file.empty() && file == resolve(other);
}

static Error checkPaths(const OutputPaths &paths) {
  if (!paths.depfile.empty() && paths.output == "-")
    return createStringError("the option -d must be used together with -o");
  if (overwrites(paths.depfile, paths.output))
    return createStringError("-o and -d name the same file, '" + paths.output +
                             "'");
  for (const std::string &input : inputs) {
    if (overwrites(paths.output, input))
      return createStringError("-o would overwrite the input, '" + input + "'");
    if (overwrites(paths.depfile, input))
      return createStringError("-d would overwrite the input, '" + input + "'");
  }
  std::vector<std::string> others(inputs.begin(), inputs.end());
  append_range(others, ArrayRef<std::string>{paths.output, paths.depfile});
  for (const std::string &path : make_first_range(otherOutputs)) {
    for (const std::string &other : others)
      if (!other.empty() && overwrites(path, other))
        return createStringError("the output '" + Twine(path) +
                                 "' would overwrite '" + other + "'");
    others.push_back(path);
  }
  return Error::success();
}

/// Escapes `path` for a Make or Ninja depfile.
static void writeEscaped(StringRef path, raw_ostream &os) {
  for (char c : path) {
    if (c == ' ' || c == '#')
      os << '\\';
    else if (c == '$')
      os << '$';
    os << c;
  }
}

static std::string makeDepfile(StringRef output) {
  std::string rule;
  raw_string_ostream os(rule);
  writeEscaped(output, os);
  os << ':';
  for (StringRef input : inputs)
    writeEscaped(input, os << ' ');
  os << '\n';
  return rule;
}

static Error writeIfWanted(StringRef path, StringRef contents) {
  // Only compare with a regular file, since reading a FIFO would block forever.
  if (tableGenOption<bool>("write-if-changed") && path != "-" &&
      sys::fs::is_regular_file(path))
    if (auto old = MemoryBuffer::getFile(path);
        old && (*old)->getBuffer() == contents)
      return Error::success();
  return writeFile(path, contents);
}

Error writeOutputs(const OutputPaths &paths) {
  for (unsigned id = 1; id <= SrcMgr.getNumBuffers(); ++id)
    addInput(SrcMgr.getMemoryBuffer(id)->getBufferIdentifier());
  inputs.erase("<stdin>");
  if (Error error = checkPaths(paths))
    return error;
  // Write the depfile first, so that a failure leaves the main output alone.
  if (!paths.depfile.empty())
    if (Error error = writeFile(paths.depfile, makeDepfile(paths.output)))
      return error;
  // On failure, remove the extra files, which wouldn't match the old output.
  std::deque<FileRemover> written;
  for (const auto &[path, contents] : otherOutputs) {
    if (Error error = writeIfWanted(path, contents))
      return error;
    written.emplace_back(path);
  }
  if (Error error = writeIfWanted(paths.output, text))
    return error;
  for (FileRemover &each : written)
    each.releaseFile();
  return Error::success();
}

} // namespace mlir::builders::gen
