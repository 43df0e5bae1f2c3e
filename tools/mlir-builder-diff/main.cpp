// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-diff: reports how the ODS of two versions of MLIR differs, and
// which of a project's C++ and .mlir files are affected. This file is the
// command line of lib/Upgrade.

#include "Support/VersionOption.h"
#include "Upgrade/Report.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
using namespace mlir::builders::upgrade;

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
           cl::desc("Report only what the C++ and .mlir files at this path "
                    "use, and where; may be repeated"));

static cl::list<std::string>
    unchanged("assume-unchanged", cl::value_desc("name"), cl::CommaSeparated,
              cl::cat(category),
              cl::desc("Don't list this dialect or name as not seen"));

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

  Comparison comparison = compare(*before, *after);
  Report report{*before, *after};
  if (usedBy.empty())
    report.addAll(comparison);
  else if (Error error = scanner::addUsed(report, comparison, usedBy))
    return error;
  for (const std::string &name : unchanged)
    report.assumeUnchanged(name);

  if (outputFormat == Format::Text)
    printText(report, outs());
  else if (outputFormat == Format::Markdown)
    printMarkdown(report, outs());
  else
    printJSON(report, outs());
  // Handle a failed write here. LLVM would exit with status 1, which this tool
  // uses to report a breaking change.
  outs().flush();
  if (std::error_code error = outs().error()) {
    outs().clear_error();
    return createStringError(error,
                             "cannot write the report: " + error.message());
  }
  bool isClear = report.count(Severity::Breaking) == 0 &&
                 report.count(Severity::Silent) == 0 &&
                 report.numBlindSpots() == 0;
  return isClear ? Compatible : NeedsAttention;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  mlir::builders::support::reportVersionAs("mlir-builder-diff");
  cl::HideUnrelatedOptions({&category, &getColorCategory()});
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Reports how the ODS of two versions of MLIR differs.\n\n"
          "OLD and NEW are each an install prefix, a build folder, a checkout "
          "of\n"
          "llvm-project, CHECKOUT@REVISION, a manifest or a folder of "
          "manifests.\n\n"
          "Exits with 0 if every change is compatible, 1 if one is breaking or "
          "silent or\nsomething was not seen, and 2 for bad input.\n",
          &errs()))
    return BadInput;
  Expected<ExitStatus> status = run();
  if (status)
    return *status;
  WithColor::error() << toString(status.takeError()) << "\n";
  return BadInput;
}
