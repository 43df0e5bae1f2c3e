// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `findUnits`, the first step of a run. It checks the options, and
// finds the compile commands of the files that the user names.

#include "Refactor/Driver/Unit.h"
#include "llvm/Support/FileSystem.h"

namespace mlir::builders::refactor {

using clang::tooling::CompilationDatabase;

static llvm::Expected<std::string> findPath(llvm::StringRef path,
                                            bool isFolder) {
  if (isFolder ? llvm::sys::fs::is_directory(path)
               : llvm::sys::fs::is_regular_file(path))
    return realPathOf(path);
  return llvm::createStringError("'" + path + "' is not a " +
                                 (isFolder ? "directory" : "file"));
}

static llvm::Error readScope(const Options &options, Scope &scope) {
  for (const std::string &file : options.files) {
    llvm::Expected<std::string> path = findPath(file, /*isFolder=*/false);
    if (!path)
      return path.takeError();
    scope.namedFiles.insert(*path);
  }
  for (auto [given, found] : {std::pair(&options.root, &scope.root),
                              {&options.buildFolder, &scope.buildFolder}})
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
        "no compile_commands.json was found; name its directory with -p, or "
        "give the compiler's flags after --");
  return llvm::createStringError(
      "cannot read compile_commands.json in '" + shownPath(scope.buildFolder) +
      "', which CMake writes with -DCMAKE_EXPORT_COMPILE_COMMANDS=ON\n" +
      llvm::StringRef(problem).trim());
}

llvm::Expected<std::vector<Unit>> findUnits(const Options &options,
                                            Scope &scope) {
  using namespace clang::tooling;
  if (options.flags && !options.buildFolder.empty())
    return llvm::createStringError("give -p BUILD or -- FLAGS, but not both");
  if (llvm::Error error = checkStyle(scope.style = options.style))
    return error;
  if (llvm::Error error = readScope(options, scope))
    return error;
  scope.flagsBefore = options.flagsBefore;
  scope.flagsAfter = options.flagsAfter;
  scope.database = options.flags;
  if (!scope.database)
    if (llvm::Error error =
            findDatabase(scope, options.files[0]).moveInto(scope.database))
      return error;
  std::vector<Unit> units;
  llvm::StringSet<> seen;
  for (const std::string &file : options.files) {
    std::string path = realPathOf(file);
    if (!seen.insert(path).second)
      continue;
    // The database may list the file under a path that contains symlinks.
    llvm::SmallString<256> spelt(file);
    if (std::error_code error = llvm::sys::fs::make_absolute(spelt))
      return llvm::createFileError(file, error);
    std::vector<CompileCommand> commands =
        scope.database->getCompileCommands(spelt);
    if (commands.empty())
      return llvm::createStringError("'" + file + "' has no compile command");
    for (CompileCommand &command : commands)
      units.emplace_back(path, std::move(command), scope);
  }
  return units;
}

} // namespace mlir::builders::refactor
