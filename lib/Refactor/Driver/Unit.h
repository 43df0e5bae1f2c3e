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

/// Absolute, and without links. Empty if there is nothing at `path`.
std::string realPathOf(llvm::StringRef path);
/// Relative to the current folder, if it is inside that.
std::string shownPath(llvm::StringRef path);

/// Runs clang in the command's directory. Returns whether it succeeded.
bool runClang(const clang::tooling::CompileCommand &command,
              llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk,
              std::unique_ptr<clang::FrontendAction> action,
              clang::DiagnosticConsumer &diagnostics);

/// The settings that all units share. All paths are absolute, and have no
/// links.
struct Scope {
  llvm::StringSet<> namedFiles;
  /// Empty for the default, which depends on the unit.
  std::string root;
  std::string buildFolder;
  /// As clang-format's option of that name.
  std::string style;
  std::shared_ptr<clang::tooling::CompilationDatabase> database;
  /// What the user adds to each command.
  std::vector<std::string> flagsBefore, flagsAfter;
};

/// A unit's syntax tree. It lives only as long as the call that is given it.
class Parsed {
public:
  Parsed(const Unit &unit, clang::CompilerInstance &compiler)
      : unit(unit), compiler(compiler) {}

  clang::ASTContext &context() const;
  clang::Preprocessor &preprocessor() const;

  /// The top-level declarations of the files that may be edited.
  std::vector<clang::Decl *> declarations();

  /// Whether `location`, or the macro's use that it comes from, may be edited.
  bool isEditable(clang::SourceLocation location);

  /// The text of a range of tokens. None if it may not be edited, or is only a
  /// part of what a macro expands to.
  std::optional<Span> spanOf(clang::SourceRange tokens);

  /// An empty span where the user sees `location`, which must be editable.
  Span placeOf(clang::SourceLocation location);

  /// Gives a body to a template's specialization that nothing has needed yet.
  void instantiate(clang::FunctionDecl &function) const;

  struct IncludeFolder {
    std::string path;
    /// One that the compiler searches by itself, such as /usr/include.
    bool isImplicit;
  };
  /// In the order in which the compiler searches them.
  std::vector<IncludeFolder> includeFolders() const;

private:
  /// Null if the file may not be edited.
  std::shared_ptr<const SourceFile> editableFile(clang::FileID id);

  const Unit &unit;
  clang::CompilerInstance &compiler;
  llvm::DenseMap<clang::FileID, std::shared_ptr<const SourceFile>> files;
};

struct ParseOptions {
  /// If set, the function bodies that it refuses are skipped, which saves half
  /// the time. Templates that only those use are then not instantiated.
  std::function<bool(Parsed &, const clang::Decl &)> needsBody;
  /// Texts to read in place of those of the files at these paths.
  llvm::StringMap<std::string> texts;
  /// Code to read before the file.
  std::string prelude;
};

struct ParseError {
  /// As in "file:line:column".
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

  /// The same, with the first few errors as one, or else the error of `use`.
  llvm::Error parse(const ParseOptions &options,
                    llvm::function_ref<llvm::Error(Parsed &)> use) const;

  /// Whether a file that this one is or includes may be edited.
  bool mayEdit(llvm::StringRef file, llvm::StringRef text, bool isSystem) const;

  llvm::StringRef style() const { return scope.style; }

  /// Whether the command names this include folder.
  bool isOnCommandLine(llvm::StringRef folder) const;

  /// The command as it is given to clang.
  const clang::tooling::CompileCommand &command() const;

  /// A unit is parsed with assertions on, so that the code in `assert(...)` is
  /// seen. If its command turns them off and the parsed code tests NDEBUG, this
  /// returns a unit for the other branches.
  std::optional<Unit> withoutAssertions() const;

  /// Absolute, and without links.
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

/// Returns a unit's findings. After an error for any unit, no file is edited.
/// Several threads call it at once.
using Inspector =
    llvm::function_ref<llvm::Expected<std::vector<Finding>>(const Unit &)>;

/// Which of the headers that the user didn't name may be edited.
enum class HeaderPolicy {
  /// Any that a named file includes.
  Included,
  /// Only if all of the build's files that include the header are named. This
  /// is for edits that may not compile with another file's flags.
  AllIncludersNamed
};

/// Inspects the files, prints the warnings, and edits the files or prints a
/// diff. The summary puts `skipped` after the number of skipped findings that
/// have no `reason`.
llvm::Expected<bool> runOnFiles(const Options &options, Inspector inspect,
                                llvm::StringRef skipped,
                                HeaderPolicy headers = HeaderPolicy::Included);

/// One unit for each compile command of each file. It also fills in `scope`.
llvm::Expected<std::vector<Unit>> findUnits(const Options &options,
                                            Scope &scope);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_UNIT_H
