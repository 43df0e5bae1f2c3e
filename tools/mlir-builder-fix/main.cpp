// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-fix: rewrites C++ that builds MLIR ops. `adopt` turns positional
// calls into builders, and `upgrade` applies the changes between two versions
// of MLIR. This file is the command line of lib/Refactor.
//
// It doesn't use clang's CommonOptionsParser, which would take `upgrade`'s OLD
// and NEW for source files, and goes on without any flags when it can't read
// the compilation database.

#include "Refactor/Refactor.h"
#include "Support/VersionOption.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

using namespace llvm;
namespace refactor = mlir::builders::refactor;

namespace {

enum ExitStatus { Done = 0, SomeFileFailed = 1, BadCommandLine = 2 };

struct CommandLine {
  cl::SubCommand adopt{"adopt",
                       "Turn positional calls that create ops into builders"};
  cl::SubCommand upgrade{"upgrade",
                         "Apply what changed between two versions of MLIR"};
  cl::OptionCategory ours{"mlir-builder-fix options"};
  cl::cat category{ours};
  cl::sub all{cl::SubCommand::getAll()};

  cl::list<std::string> arguments{cl::Positional, category, all,
                                  cl::desc("FILE... [-- FLAGS]")};
  cl::opt<std::string> buildFolder{
      "p", category, all, cl::value_desc("folder"),
      cl::desc("The build folder, which has compile_commands.json")};
  cl::opt<bool> isDryRun{"dry-run", category, all,
                         cl::desc("Print a diff, and change no file")};
  cl::opt<std::string> root{
      "root", category, all, cl::value_desc("folder"),
      cl::desc("Edit included files in this folder, not the current one")};
  cl::opt<std::string> style{
      "style", category, all, cl::init("file"),
      cl::desc("How to format changed lines, as for clang-format")};
  cl::opt<unsigned> numThreads{
      "j", category, all, cl::Prefix,
      cl::desc("How many files to parse at once; by default one on each core")};
  cl::list<std::string> flagsBefore{
      "extra-arg-before", category, all,
      cl::desc("A flag to put at the start of each compile command")};
  cl::list<std::string> flagsAfter{
      "extra-arg", category, all,
      cl::desc("A flag to put at the end of each compile command")};
  cl::opt<bool> takesAll{
      "all", category, cl::sub(adopt),
      cl::desc("Rewrite even the calls in which names add little")};
  cl::opt<std::string> only{
      "only", category, cl::sub(adopt), cl::value_desc("regex"),
      cl::desc("Rewrite only the ops whose names in the IR match")};
  cl::opt<std::string> skip{
      "skip", category, cl::sub(adopt), cl::value_desc("regex"),
      cl::desc("Don't rewrite the ops whose names in the IR match")};
};

} // namespace

static Expected<bool> run(const CommandLine &line, refactor::Options &options) {
  if (!line.adopt && !line.upgrade)
    return createStringError(
        "the first argument must be a subcommand; --help lists them");
  size_t numLeading = line.upgrade ? 2 : 0;
  if (line.arguments.size() <= numLeading)
    return createStringError(
        line.upgrade ? "upgrade needs OLD, NEW and at least one FILE"
                     : "adopt needs at least one FILE");
  options.files.assign(line.arguments.begin() + numLeading,
                       line.arguments.end());
  options.flagsBefore.assign(line.flagsBefore.begin(), line.flagsBefore.end());
  options.flagsAfter.assign(line.flagsAfter.begin(), line.flagsAfter.end());
  options.buildFolder = line.buildFolder;
  options.root = line.root;
  options.style = line.style;
  options.isDryRun = line.isDryRun;
  options.numThreads = line.numThreads;
  if (line.upgrade)
    return runUpgrade(options, line.arguments[0], line.arguments[1]);
  return runAdopt(options, {line.only, line.skip, line.takesAll});
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  mlir::builders::support::reportVersionAs("mlir-builder-fix");
  std::string problem;
  refactor::Options options;
  options.flags = clang::tooling::FixedCompilationDatabase::loadFromCommandLine(
      argc, argv, problem);
  if (!options.flags && !problem.empty()) {
    WithColor::error() << "cannot use the flags after --: " << problem;
    return BadCommandLine;
  }
  CommandLine line;
  cl::HideUnrelatedOptions(line.ours);
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Rewrites the C++ that builds MLIR ops.\n\n"
          "If a file doesn't parse or can't be written, no file is changed and "
          "the exit\nstatus is 1. It is 2 for a bad command line.\n",
          &errs()))
    return BadCommandLine;
  Expected<bool> isDone = run(line, options);
  if (isDone)
    return *isDone ? Done : SomeFileFailed;
  WithColor::error() << toString(isDone.takeError()) << "\n";
  return BadCommandLine;
}
