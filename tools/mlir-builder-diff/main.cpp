// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-diff: says what an upgrade means for the code that builds ops.

#include "Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace mlir::builder_diff;

namespace {

enum class Format { Text, Markdown, JSON };

enum ExitStatus { Compatible = 0, NeedsAttention = 1, BadInput = 2 };

} // namespace

static cl::OptionCategory category("mlir-builder-diff options");

static cl::opt<std::string> oldPath(cl::Positional, cl::Required,
                                    cl::desc("OLD"), cl::cat(category));
static cl::opt<std::string> newPath(cl::Positional, cl::Required,
                                    cl::desc("NEW"), cl::cat(category));

static cl::list<std::string>
    usedBy("used-by", cl::value_desc("path"), cl::cat(category),
           cl::desc("Keep only what this C++ file or folder uses, and say "
                    "where; may be repeated"));

static cl::opt<Format> outputFormat(
    "format", cl::desc("How to print the report"), cl::cat(category),
    cl::values(clEnumValN(Format::Text, "text", "for a terminal (the default)"),
               clEnumValN(Format::Markdown, "markdown", "for a pull request"),
               clEnumValN(Format::JSON, "json", "for tools")));

static Expected<ExitStatus> run() {
  Expected<Manifests> before = readManifests(oldPath);
  if (!before)
    return before.takeError();
  Expected<Manifests> after = readManifests(newPath);
  if (!after)
    return after.takeError();

  std::vector<Change> changes = compare(*before, *after);
  std::optional<size_t> numUnused;
  if (!usedBy.empty()) {
    size_t numChanges = changes.size();
    if (Error error = keepUsed(changes, *before, usedBy))
      return error;
    numUnused = numChanges - changes.size();
  }

  Report report{*before, *after, changes, numUnused};
  if (outputFormat == Format::Text)
    printText(report, outs());
  else if (outputFormat == Format::Markdown)
    printMarkdown(report, outs());
  else
    printJSON(report, outs());
  // Left to LLVM, a failed write would exit with the status of a breaking
  // change.
  outs().flush();
  if (std::error_code error = outs().error()) {
    outs().clear_error();
    return createStringError(error,
                             "cannot write the report: " + error.message());
  }
  bool isCompatible = all_of(changes, [](const Change &change) {
    return change.severity == Severity::Compatible;
  });
  return isCompatible ? Compatible : NeedsAttention;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  cl::HideUnrelatedOptions({&category, &getColorCategory()});
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Compares two manifests of op builders, or two folders of them.\n\n"
          "Exits with 0 if every change is compatible, 1 if one is breaking or "
          "silent,\nand 2 for bad input.\n",
          &errs()))
    return BadInput;
  Expected<ExitStatus> status = run();
  if (status)
    return *status;
  WithColor::error() << toString(status.takeError()) << "\n";
  return BadInput;
}
