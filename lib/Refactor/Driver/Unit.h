// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The driver that both subcommands share. A `Unit` is one source file with one
// compile command. A subcommand inspects each unit and returns findings, and
// `runOnFiles` merges those, prints the warnings and edits the files.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_UNIT_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_UNIT_H

#include "Refactor/Driver/Edits.h"
#include "Refactor/Refactor.h"
#include "clang/Basic/SourceLocation.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class ASTContext;
class CompilerInstance;
class Decl;
class DiagnosticConsumer;
class FrontendAction;
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace mlir::builders::refactor {

class Unit;

/// Returns the absolute path with symlinks resolved, or an empty string if
/// `path` doesn't exist.
std::string realPathOf(llvm::StringRef path);
/// Returns `path` as messages show it: relative to the current directory if it
/// is inside that directory.
std::string shownPath(llvm::StringRef path);

/// Runs clang in the command's directory. Returns whether it succeeded.
bool runClang(const clang::tooling::CompileCommand &command,
              llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk,
              std::unique_ptr<clang::FrontendAction> action,
              clang::DiagnosticConsumer &diagnostics);

/// The settings that all units share. All paths are absolute, with symlinks
/// resolved.
struct Scope {
  llvm::StringSet<> namedFiles;
  /// The directory whose headers may be edited. If it is empty, each unit
  /// chooses a default.
  std::string root;
  std::string buildFolder;
  /// The formatting style for edited lines, such as "LLVM" or "file".
  std::string style;
  std::shared_ptr<clang::tooling::CompilationDatabase> database;
  /// The flags that the user adds at the start and the end of each command.
  std::vector<std::string> flagsBefore, flagsAfter;
};

/// A unit's AST. It is valid only during the callback that receives it.
class Parsed {
public:
  Parsed(const Unit &unit, clang::CompilerInstance &compiler)
      : unit(unit), compiler(compiler) {}

  clang::ASTContext &context() const;
  clang::Preprocessor &preprocessor() const;

  /// The top-level declarations of the files that may be edited.
  std::vector<clang::Decl *> declarations();

  /// Whether `location` is in a file that may be edited. For a location in a
  /// macro expansion, this checks the place where the macro is used.
  bool isEditable(clang::SourceLocation location);

  /// Returns the span of a range of tokens, or `std::nullopt` if the range may
  /// not be edited or is only a part of a macro's expansion.
  std::optional<Span> spanOf(clang::SourceRange tokens);

  /// Returns an empty span at the file position of `location`, which must be
  /// editable.
  Span placeOf(clang::SourceLocation location);

  /// Instantiates the body of a template specialization, if clang hasn't yet.
  void instantiate(clang::FunctionDecl &function) const;

  struct IncludeFolder {
    std::string path;
    /// Whether the compiler searches it by default, as it does /usr/include.
    bool isImplicit;
  };
  /// Returns the include directories, in the compiler's search order.
  std::vector<IncludeFolder> includeFolders() const;

private:
  /// Returns null if the file may not be edited.
  std::shared_ptr<const SourceFile> editableFile(clang::FileID id);

  const Unit &unit;
  clang::CompilerInstance &compiler;
  llvm::DenseMap<clang::FileID, std::shared_ptr<const SourceFile>> files;
};

struct ParseOptions {
  /// If set, clang skips the function bodies for which this returns false,
  /// which halves the parse time. Templates that only the skipped bodies use
  /// are then not instantiated.
  std::function<bool(Parsed &, const clang::Decl &)> needsBody;
  /// Maps a file's path to a text that is parsed instead of its contents.
  llvm::StringMap<std::string> texts;
  /// Code to read before the file.
  std::string prelude;
};

struct ParseError {
  /// The error's position, as "file:line:column".
  std::string place;
  std::string message;
  /// The path and offset of the error, and then those of its notes.
  std::vector<std::pair<std::string, unsigned>> trail;
};

class Unit {
public:
  Unit(std::string path, clang::tooling::CompileCommand command,
       const Scope &scope);

  /// Parses the file, and calls `use` unless there are errors.
  std::vector<ParseError>
  tryParse(const ParseOptions &options,
           llvm::function_ref<void(Parsed &)> use) const;

  /// Like `tryParse`, but combines the first few parse errors into one error.
  /// If there are none, returns the result of `use`.
  llvm::Error parse(const ParseOptions &options,
                    llvm::function_ref<llvm::Error(Parsed &)> use) const;

  /// Whether `file`, the unit's main file or one of its headers, may be edited.
  bool mayEdit(llvm::StringRef file, llvm::StringRef text, bool isSystem) const;

  llvm::StringRef style() const { return scope.style; }

  /// Whether the command names this include folder.
  bool isOnCommandLine(llvm::StringRef folder) const;

  /// The command as it is given to clang.
  const clang::tooling::CompileCommand &command() const;

  /// A unit is parsed with assertions on, so that the code in `assert(...)` is
  /// seen. If its command turns them off and the parsed code tests NDEBUG, this
  /// returns a second unit with assertions off, which covers the remaining #if
  /// branches.
  std::optional<Unit> withoutAssertions() const;

  /// The absolute path of the source file, with symlinks resolved.
  const std::string path;

private:
  friend class Parsed;

  clang::tooling::CompileCommand givenCommand;
  const Scope &scope;
  std::string root;
  bool forcesAssertions;
  // Only one thread at a time uses a unit.
  mutable std::optional<clang::tooling::CompileCommand> adaptedCommand;
  mutable bool mentionsNDEBUG = false;
};

/// A subcommand's callback, which returns a unit's findings. If it fails for
/// any unit, no file is edited. Several threads call it at once.
using Inspector =
    llvm::function_ref<llvm::Expected<std::vector<Finding>>(const Unit &)>;

/// Which of the headers that the user didn't name may be edited.
enum class HeaderPolicy {
  /// Any header that a named file includes.
  Included,
  /// A header may be edited only if the user named every file of the build that
  /// includes it. This is for edits that may not compile with another file's
  /// flags.
  AllIncludersNamed
};

/// Inspects the files, prints the warnings, and edits the files or prints a
/// diff. `skipped` is the text that follows the count of skipped findings
/// without a `reason` in the summary.
llvm::Expected<bool> runOnFiles(const Options &options, Inspector inspect,
                                llvm::StringRef skipped,
                                HeaderPolicy headers = HeaderPolicy::Included);

/// Returns one unit for each compile command of each file, and fills in
/// `scope`.
llvm::Expected<std::vector<Unit>> findUnits(const Options &options,
                                            Scope &scope);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_UNIT_H
