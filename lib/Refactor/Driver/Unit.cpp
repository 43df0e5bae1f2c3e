// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `Unit` and `Parsed`. It runs clang on one source file, and decides
// which of the files that clang reads may be edited.

#include "Refactor/Driver/Unit.h"

#include "Refactor/Driver/Flags.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "clang/Sema/Sema.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "clang/Tooling/Tooling.h"
#include "llvm/Support/Path.h"

#include <map>

using namespace clang;

namespace mlir::builders::refactor {

std::string realPathOf(llvm::StringRef path) {
  llvm::SmallString<256> real;
  return llvm::sys::fs::real_path(path, real) ? "" : std::string(real);
}

static bool isInside(llvm::StringRef path, llvm::StringRef folder) {
  return !folder.empty() && path.consume_front(folder.rtrim('/')) &&
         path.starts_with("/");
}

std::string shownPath(llvm::StringRef path) {
  static const std::string here = realPathOf(".");
  return isInside(path, here) ? path.drop_front(here.size()).ltrim('/').str()
                              : path.str();
}

/// Returns an empty string for a buffer that is not a file, such as the
/// predefined macros.
static std::string pathOfFile(const SourceManager &sources, FileID id) {
  OptionalFileEntryRef entry = sources.getFileEntryRefForID(id);
  if (!entry)
    return "";
  SmallString<256> path(entry->getName());
  sources.getFileManager().makeAbsolutePath(path);
  return realPathOf(path);
}

//===----------------------------------------------------------------------===//
// Parsed
//===----------------------------------------------------------------------===//

ASTContext &Parsed::context() const { return compiler.getASTContext(); }

Preprocessor &Parsed::preprocessor() const {
  return compiler.getPreprocessor();
}

std::shared_ptr<const SourceFile> Parsed::editableFile(FileID id) {
  auto [entry, isNew] = files.try_emplace(id);
  if (!isNew || id.isInvalid())
    return entry->second;
  const SourceManager &sources = compiler.getSourceManager();
  std::string path = pathOfFile(sources, id);
  StringRef text = sources.getBufferData(id);
  bool isSystem = sources.isInSystemHeader(sources.getLocForStartOfFile(id));
  if (path.empty() || !unit.mayEdit(path, text, isSystem))
    return nullptr;
  unit.mentionsNDEBUG |= text.contains("NDEBUG");
  return entry->second =
             std::make_shared<SourceFile>(SourceFile{path, text.str()});
}

bool Parsed::isEditable(SourceLocation location) {
  const SourceManager &sources = compiler.getSourceManager();
  return location.isValid() &&
         editableFile(sources.getFileID(sources.getFileLoc(location)));
}

std::vector<Decl *> Parsed::declarations() {
  std::vector<Decl *> editable;
  for (Decl *each : context().getTranslationUnitDecl()->noload_decls())
    if (!each->isFromASTFile() && isEditable(each->getLocation()))
      editable.push_back(each);
  return editable;
}

std::optional<Span> Parsed::spanOf(SourceRange tokens) {
  const SourceManager &sources = compiler.getSourceManager();
  CharSourceRange range = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(tokens), sources, compiler.getLangOpts());
  if (range.isInvalid() || !isEditable(range.getBegin()))
    return std::nullopt;
  Span span = placeOf(range.getBegin());
  span.end = sources.getFileOffset(range.getEnd());
  return span;
}

Span Parsed::placeOf(SourceLocation location) {
  const SourceManager &sources = compiler.getSourceManager();
  auto [id, offset] = sources.getDecomposedLoc(sources.getFileLoc(location));
  return {editableFile(id), offset, offset};
}

void Parsed::instantiate(FunctionDecl &function) const {
  if (!function.hasBody() && function.isImplicitlyInstantiable())
    compiler.getSema().InstantiateFunctionDefinition(function.getLocation(),
                                                     &function);
}

std::vector<Parsed::IncludeFolder> Parsed::includeFolders() const {
  std::vector<IncludeFolder> folders;
  std::multimap<frontend::IncludeDirGroup, HeaderSearchOptions::Entry> byGroup;
  for (const auto &entry : compiler.getHeaderSearchOpts().UserEntries)
    byGroup.emplace(entry.Group, entry);
  for (const auto &entry : llvm::make_second_range(byGroup)) {
    SmallString<256> path(entry.Path);
    compiler.getFileManager().makeAbsolutePath(path);
    bool isGiven =
        entry.Group <= frontend::Angled || unit.isOnCommandLine(entry.Path);
    if (std::string real = realPathOf(path); !real.empty())
      folders.push_back({real, !isGiven});
  }
  return folders;
}

//===----------------------------------------------------------------------===//
// Running clang
//===----------------------------------------------------------------------===//

namespace {

class ErrorCollector : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level level,
                        const Diagnostic &diagnostic) override {
    if (level != DiagnosticsEngine::Note) {
      isInError = level >= DiagnosticsEngine::Error;
      if (isInError) {
        SmallString<128> message;
        diagnostic.FormatDiagnostic(message);
        errors.push_back({"", std::string(message), {}});
      }
    }
    if (isInError && diagnostic.getLocation().isValid())
      addToTrail(diagnostic.getSourceManager(), diagnostic.getLocation());
  }

  std::vector<ParseError> errors;

private:
  void addToTrail(const SourceManager &sources, SourceLocation location) {
    auto [id, offset] = sources.getDecomposedLoc(sources.getFileLoc(location));
    std::string path = pathOfFile(sources, id);
    ParseError &error = errors.back();
    if (error.place.empty() && !path.empty())
      error.place =
          (shownPath(path) + ":" + Twine(sources.getLineNumber(id, offset)) +
           ":" + Twine(sources.getColumnNumber(id, offset)))
              .str();
    error.trail.emplace_back(path, offset);
  }

  bool isInError = false;
};

struct ParseRequest {
  const Unit &unit;
  const ParseOptions &options;
  llvm::function_ref<void(Parsed &)> use;
  ErrorCollector collector = {};
  bool wasParsed = false;
};

class ParseConsumer : public ASTConsumer {
public:
  ParseConsumer(ParseRequest &request, CompilerInstance &compiler)
      : request(request), parsed(request.unit, compiler) {}

  bool shouldSkipFunctionBody(Decl *function) override {
    return !request.options.needsBody(parsed, *function);
  }

  void HandleTranslationUnit(ASTContext &) override {
    request.wasParsed = true;
    if (request.collector.errors.empty())
      request.use(parsed);
  }

private:
  ParseRequest &request;
  Parsed parsed;
};

class ParseAction : public ASTFrontendAction {
public:
  explicit ParseAction(ParseRequest &request) : request(request) {}

private:
  bool BeginInvocation(CompilerInstance &compiler) override {
    compiler.getFrontendOpts().SkipFunctionBodies =
        static_cast<bool>(request.options.needsBody);
    for (const auto &[path, text] : request.options.texts)
      compiler.getPreprocessorOpts().addRemappedFile(
          path, llvm::MemoryBuffer::getMemBuffer(text, path).release());
    return true;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &compiler,
                                                 StringRef) override {
    return std::make_unique<ParseConsumer>(request, compiler);
  }

  void ExecuteAction() override {
    Preprocessor &preprocessor = getCompilerInstance().getPreprocessor();
    preprocessor.setPredefines(preprocessor.getPredefines() + "\n" +
                               request.options.prelude);
    ASTFrontendAction::ExecuteAction();
  }

  ParseRequest &request;
};

} // namespace

bool runClang(const tooling::CompileCommand &command,
              IntrusiveRefCntPtr<llvm::vfs::FileSystem> disk,
              std::unique_ptr<FrontendAction> action,
              DiagnosticConsumer &diagnostics) {
  // Each thread's file system has a current directory of its own.
  if (disk->setCurrentWorkingDirectory(command.Directory))
    return false;
  auto files = llvm::makeIntrusiveRefCnt<FileManager>(FileSystemOptions(),
                                                      std::move(disk));
  tooling::ToolInvocation invocation(command.CommandLine, std::move(action),
                                     files.get());
  invocation.setDiagnosticConsumer(&diagnostics);
  return invocation.run();
}

Unit::Unit(std::string path, tooling::CompileCommand command,
           const Scope &scope)
    : path(std::move(path)), givenCommand(std::move(command)), scope(scope),
      root(scope.root), forcesAssertions(definesNDEBUG(givenCommand)) {
  if (!root.empty())
    return;
  root = realPathOf(".");
  if (root == "/" || !isInside(this->path, root))
    root = llvm::sys::path::parent_path(this->path).str();
}

const tooling::CompileCommand &Unit::command() const {
  using namespace tooling;
  if (adaptedCommand)
    return *adaptedCommand;
  CommandLineArguments last = scope.flagsAfter;
  if (forcesAssertions)
    last.insert(last.begin(), "-UNDEBUG");
  CompileCommand extended = givenCommand;
  extended.CommandLine = combineAdjusters(
      getInsertArgumentAdjuster(scope.flagsBefore,
                                ArgumentInsertPosition::BEGIN),
      getInsertArgumentAdjuster(last, ArgumentInsertPosition::END))(
      extended.CommandLine, path);
  return adaptedCommand.emplace(adaptForParsing(std::move(extended), path));
}

std::optional<Unit> Unit::withoutAssertions() const {
  if (!forcesAssertions || !mentionsNDEBUG)
    return std::nullopt;
  Unit unit(path, givenCommand, scope);
  unit.forcesAssertions = false;
  return unit;
}

std::vector<ParseError>
Unit::tryParse(const ParseOptions &options,
               llvm::function_ref<void(Parsed &)> use) const {
  if (!llvm::sys::fs::is_directory(givenCommand.Directory))
    return {{"", "'" + givenCommand.Directory + "' is not a directory", {}}};
  ParseRequest request{*this, options, use};
  runClang(command(), llvm::vfs::createPhysicalFileSystem(),
           std::make_unique<ParseAction>(request), request.collector);
  if (!request.wasParsed && request.collector.errors.empty())
    return {{"", "its command compiles nothing", {}}};
  return request.collector.errors;
}

llvm::Error Unit::parse(const ParseOptions &options,
                        llvm::function_ref<llvm::Error(Parsed &)> use) const {
  std::optional<llvm::Error> result;
  std::vector<ParseError> errors =
      tryParse(options, [&](Parsed &parsed) { result.emplace(use(parsed)); });
  if (result && (*result || errors.empty()))
    return std::move(*result);
  std::string text = "it doesn't parse";
  if (forcesAssertions)
    text += " with assertions on (--extra-arg=-DNDEBUG turns them off)";
  for (const ParseError &error : ArrayRef(errors).take_front(3))
    text += "\n  " + (error.place.empty() ? "" : error.place + ": ") +
            error.message;
  return llvm::createStringError(text);
}

bool Unit::isOnCommandLine(StringRef folder) const {
  return llvm::any_of(command().CommandLine, [&](StringRef word) {
    return word.consume_back(folder) &&
           (word.empty() || word == "-isystem" || word == "-idirafter");
  });
}

//===----------------------------------------------------------------------===//
// Which files may be edited
//===----------------------------------------------------------------------===//

static StringRef repositoryOf(StringRef path) {
  do
    path = llvm::sys::path::parent_path(path);
  while (!path.empty() && !llvm::sys::fs::exists(path + "/.git"));
  return path;
}

bool Unit::mayEdit(StringRef file, StringRef text, bool isSystem) const {
  if (scope.namedFiles.contains(file))
    return true;
  if (isSystem || !isInside(file, root))
    return false;
  bool isLibrary = file.contains("/include/mlir/") ||
                   file.contains("/include/llvm/") ||
                   file.contains("/include/mlir-builders/");
  // Files in the build directory count as generated, unless that directory
  // contains the sources too. It does for an in-source build, or if
  // compile_commands.json was copied there.
  bool isBuilt = isInside(file, scope.buildFolder) &&
                 !isInside(root + "/", scope.buildFolder);
  bool isGenerated = text.take_front(1024).contains_insensitive("do not edit");
  return !isLibrary && !isBuilt && !isGenerated &&
         (repositoryOf(file) == repositoryOf(path) ||
          isInside(root + "/", repositoryOf(file)));
}

} // namespace mlir::builders::refactor
