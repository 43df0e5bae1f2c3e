// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// mlir-builder-fix: rewrites the C++ that builds ops.

#include "Adopt/Adopt.h"
#include "Driver/Paths.h"
#include "Driver/Rewrite.h"
#include "Driver/Run.h"
#include "Support/VersionOption.h"
#include "Upgrade/Upgrade.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/WithColor.h"

namespace mlir::builder_fix {

namespace cl = llvm::cl;
using clang::tooling::CompilationDatabase;

static std::vector<Subcommand> subcommands() {
  return {adoptSubcommand(), upgradeSubcommand()};
}

namespace {

enum ExitStatus { Done = 0, SomeFileFailed = 1, BadCommandLine = 2 };

/// The options of every subcommand.
struct CommandLine {
  cl::cat category{optionCategory()};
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
};

} // namespace

static llvm::Expected<std::string> findPath(llvm::StringRef path,
                                            bool isFolder) {
  if (isFolder ? llvm::sys::fs::is_directory(path)
               : llvm::sys::fs::is_regular_file(path))
    return realPathOf(path);
  return llvm::createStringError("'" + path + "' is no " +
                                 (isFolder ? "folder" : "file"));
}

static llvm::Error readScope(const CommandLine &line,
                             llvm::ArrayRef<std::string> files, Scope &scope) {
  for (const std::string &file : files) {
    llvm::Expected<std::string> path = findPath(file, /*isFolder=*/false);
    if (!path)
      return path.takeError();
    scope.namedFiles.insert(*path);
  }
  for (auto [given, found] : {std::pair(&line.root, &scope.root),
                              {&line.buildFolder, &scope.buildFolder}})
    if (!given->empty())
      if (llvm::Error error =
              findPath(*given, /*isFolder=*/true).moveInto(*found))
        return error;
  return llvm::Error::success();
}

static llvm::Expected<std::unique_ptr<CompilationDatabase>>
findDatabase(const Scope &scope, llvm::StringRef firstFile) {
  std::string problem;
  std::unique_ptr<CompilationDatabase> database =
      scope.buildFolder.empty()
          ? CompilationDatabase::autoDetectFromSource(firstFile, problem)
          : CompilationDatabase::loadFromDirectory(scope.buildFolder, problem);
  if (database)
    return database;
  if (scope.buildFolder.empty())
    return llvm::createStringError(
        "say how the files are compiled, with -p BUILD or -- FLAGS");
  return llvm::createStringError(
      "cannot read compile_commands.json in '" + shownPath(scope.buildFolder) +
      "', which CMake writes with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON\n" +
      llvm::StringRef(problem).trim());
}

static llvm::Expected<std::vector<Unit>>
findUnits(const CommandLine &line, llvm::ArrayRef<std::string> files,
          const CompilationDatabase &database, const Scope &scope) {
  using namespace clang::tooling;
  ArgumentsAdjuster addFlags =
      combineAdjusters(getInsertArgumentAdjuster(
                           {line.flagsBefore.begin(), line.flagsBefore.end()},
                           ArgumentInsertPosition::BEGIN),
                       getInsertArgumentAdjuster(
                           {line.flagsAfter.begin(), line.flagsAfter.end()},
                           ArgumentInsertPosition::END));
  std::vector<Unit> units;
  llvm::StringSet<> seen;
  for (const std::string &file : files) {
    std::string path = realPathOf(file);
    if (!seen.insert(path).second)
      continue;
    // The database may know the file by a path with links.
    llvm::SmallString<256> spelt(file);
    if (std::error_code error = llvm::sys::fs::make_absolute(spelt))
      return llvm::createFileError(file, error);
    std::vector<CompileCommand> commands = database.getCompileCommands(spelt);
    if (commands.empty())
      return llvm::createStringError("'" + file + "' has no compile command");
    for (CompileCommand &command : commands) {
      command.CommandLine = addFlags(command.CommandLine, path);
      units.emplace_back(path, std::move(command), scope);
    }
  }
  return units;
}

/// `database` is null unless there are flags after `--`.
static llvm::Expected<bool>
runSubcommand(const CommandLine &line,
              std::unique_ptr<CompilationDatabase> database) {
  std::vector<Subcommand> all = subcommands();
  auto chosen = llvm::find_if(
      all, [](const Subcommand &each) { return static_cast<bool>(each.name); });
  if (chosen == all.end())
    return llvm::createStringError(
        "the first argument must be a subcommand; --help lists them");
  std::vector<std::string> words(line.arguments.begin(), line.arguments.end());
  if (words.size() <= chosen->leading.size())
    return llvm::createStringError(
        chosen->name.getName() + " needs " + llvm::join(chosen->leading, ", ") +
        (chosen->leading.empty() ? "" : " and ") + "at least one FILE");
  if (database && !line.buildFolder.empty())
    return llvm::createStringError("give -p BUILD or -- FLAGS, but not both");
  if (llvm::Error error = checkStyle(line.style))
    return error;

  auto files = llvm::ArrayRef(words).drop_front(chosen->leading.size());
  Scope scope;
  scope.style = line.style;
  if (llvm::Error error = readScope(line, files, scope))
    return error;
  if (!database)
    if (llvm::Error error = findDatabase(scope, files[0]).moveInto(database))
      return error;
  llvm::Expected<std::vector<Unit>> units =
      findUnits(line, files, *database, scope);
  if (!units)
    return units.takeError();
  llvm::Expected<Inspector> inspect =
      chosen->start(llvm::ArrayRef(words).drop_back(files.size()));
  if (!inspect)
    return inspect.takeError();
  return runOnUnits(
      *units, *inspect,
      {line.isDryRun, line.numThreads, line.style, chosen->skipped});
}

static ExitStatus runProgram(int argc, char **argv) {
  std::string problem;
  std::unique_ptr<CompilationDatabase> database =
      clang::tooling::FixedCompilationDatabase::loadFromCommandLine(argc, argv,
                                                                    problem);
  if (!database && !problem.empty()) {
    llvm::WithColor::error() << "cannot use the flags after --: " << problem;
    return BadCommandLine;
  }
  CommandLine line;
  cl::HideUnrelatedOptions(optionCategory());
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Rewrites the C++ that builds MLIR ops.\n\n"
          "Exits with 1 if a file doesn't parse or can't be written, and 2 for "
          "a bad\ncommand line.\n",
          &llvm::errs()))
    return BadCommandLine;
  llvm::Expected<bool> isDone = runSubcommand(line, std::move(database));
  if (isDone)
    return *isDone ? Done : SomeFileFailed;
  llvm::WithColor::error() << llvm::toString(isDone.takeError()) << "\n";
  return BadCommandLine;
}

} // namespace mlir::builder_fix

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  mlir::builders::support::reportVersionAs("mlir-builder-fix");
  return mlir::builder_fix::runProgram(argc, argv);
}
