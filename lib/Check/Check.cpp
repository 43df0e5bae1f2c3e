// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The driver of mlir-builder-check. It parses the input files, and checks each
// of their subjects in a child process.

#include "Check.h"
#include "Machine.h"
#include "Process.h"
#include "Subjects.h"
#include "Support/ByteOrderMark.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Support/ToolUtilities.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"

using llvm::createStringError;
using llvm::Error;
using mlir::builders::run::report;

namespace mlir::builders::check {

using Pieces = std::vector<std::unique_ptr<llvm::MemoryBuffer>>;

/// Adds the file to `sources`, and returns its pieces: the parts between the
/// `// -----` markers if `split` is set, or else the whole file.
static llvm::Expected<Pieces> readPieces(StringRef path, bool split,
                                         llvm::SourceMgr &sources) {
  std::string why;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &why);
  if (!file)
    return createStringError(why);
  if (support::hasByteOrderMark(file->getBuffer()))
    if (auto text = support::decodeText(file->getBuffer()))
      file = llvm::MemoryBuffer::getMemBufferCopy(*text,
                                                  file->getBufferIdentifier());
  Pieces pieces;
  std::string name = file->getBufferIdentifier().str();
  // Empty lines take the place of the earlier pieces, so that locations are
  // those of the whole file.
  std::string earlierLines;
  auto addPiece = [&](std::unique_ptr<llvm::MemoryBuffer> piece,
                      raw_ostream &) {
    pieces.push_back(llvm::MemoryBuffer::getMemBufferCopy(
        earlierLines + piece->getBuffer().str(), name));
    earlierLines.append(piece->getBuffer().count('\n'), '\n');
    return success();
  };
  (void)splitAndProcessBuffer(
      llvm::MemoryBuffer::getMemBuffer(file->getMemBufferRef()), addPiece,
      llvm::nulls(), split ? kDefaultSplitMarker : "");
  sources.AddNewSourceBuffer(std::move(file), llvm::SMLoc());
  return pieces;
}

namespace {
/// The file to check and the one to compare with, parsed piece by piece.
struct Files {
  std::vector<OwningOpRef<ModuleOp>> modules;
  std::vector<Pair> pairs;
  /// Whether a piece or a function had to be left out, after an error.
  bool hasErrors = false;
};
} // namespace

static llvm::Expected<Files> readFiles(const Options &options,
                                       llvm::SourceMgr &sources,
                                       MLIRContext &context) {
  Pieces pieces, originals;
  if (Error error = readPieces(options.path, options.splitsInput, sources)
                        .moveInto(pieces))
    return error;
  if (!options.against.empty()) {
    if (Error error = readPieces(options.against, options.splitsInput, sources)
                          .moveInto(originals))
      return error;
    if (pieces.size() != originals.size())
      return createStringError(llvm::formatv(
          "the input has {0} pieces, but '{1}' has {2}; pass "
          "--split-input-file to the program that wrote the input too",
          pieces.size(), options.against, originals.size()));
  }

  Files files;
  auto parse = [&](std::unique_ptr<llvm::MemoryBuffer> &piece) {
    llvm::SourceMgr source;
    source.AddNewSourceBuffer(std::move(piece), llvm::SMLoc());
    // The parser suggests registering the dialect, which a user can't do here.
    ScopedDiagnosticHandler advise(&context, [](Diagnostic &error) {
      if (StringRef(error.str()).contains("not found for custom op"))
        error.attachNote() << adviceForOwnDialect;
      return failure();
    });
    return *files.modules.emplace_back(
        parseSourceFile<ModuleOp>(source, &context));
  };
  for (auto [index, piece] : llvm::enumerate(pieces)) {
    ModuleOp module = parse(piece);
    ModuleOp original = originals.empty() ? nullptr : parse(originals[index]);
    files.hasErrors |=
        !module || (!originals.empty() && !original) ||
        failed(findSubjects(module, original, options, files.pairs));
  }
  return files;
}

/// Checks one subject in a child process, so that a crash in MLIR's passes does
/// not stop the others.
static Status checkInChild(const Pair &pair, const Machine &machine,
                           const Options &options, const std::string &folder) {
  // Added to the child's status, to distinguish it from the exit status of a
  // fatal error in LLVM.
  constexpr int base = 64;
  Exit exit = runInChild(
      [&](raw_ostream &) {
        FailureOr<Subject> subject = describeSubject(pair, options);
        return base + run::finish(failed(subject) ? Status::Failed
                                                  : check(*subject, machine,
                                                          options, folder));
      },
      /*timeout=*/0);
  if (exit.status >= base && exit.status <= base + int(Status::Failed))
    return Status(exit.status - base);
  pair.subject->emitError()
      << "@" << SymbolTable::getSymbolName(pair.subject).strref()
      << " is not checked: the process that compiles it " << exit.ending;
  return Status::Failed;
}

static Status checkSubjects(const char *argv0, const Options &options) {
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  // Subjects are checked in forked processes, which inherit no threads.
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  // An unknown op can't run, but the file's other functions can.
  context.allowUnregisteredDialects();
  context.loadAllAvailableDialects();
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics(sources, &context);

  llvm::Expected<Files> files = readFiles(options, sources, context);
  if (!files)
    return report(files.takeError());
  if (files->hasErrors && files->pairs.empty())
    return Status::Failed;
  if (Error error = verifySelection(files->pairs, options))
    return report(std::move(error));

  Machine machine;
  if (llvm::any_of(files->pairs, [&](const Pair &pair) {
        return chooseTargets(pair, options) != std::vector{Target::CPU};
      }))
    if (Error error = inspectMachine(argv0, options).moveInto(machine))
      return report(std::move(error));

  Status status = files->hasErrors ? Status::Failed : Status::Success;
  // The directories are numbered, because a symbol name may contain any
  // character, and two subjects may have the same name.
  for (auto [index, pair] : llvm::enumerate(files->pairs))
    status = worseOf(status,
                     checkInChild(pair, machine, options,
                                  options.folder + "/" + llvm::utostr(index)));
  return status;
}

Status checkFile(const char *argv0, Options options) {
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerAllPasses();
  if (!options.folder.empty()) {
    if (std::error_code error =
            llvm::sys::fs::create_directories(options.folder))
      return report(createStringError("cannot create the directory '" +
                                      options.folder +
                                      "': " + error.message()));
    return checkSubjects(argv0, options);
  }
  Status status = Status::Success;
  if (Error error = withTemporaryFolder([&](StringRef folder) {
        options.folder = folder;
        status = checkSubjects(argv0, options);
      }))
    return worseOf(status, report(std::move(error)));
  return status;
}

} // namespace mlir::builders::check
