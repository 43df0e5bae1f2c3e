// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Defines the passes --emit-builder-code, which writes the C++ that builds a
// module, and --emit-builder-examples. Neither changes the IR. This file has
// their options and writes their output. The work is done in four steps:
//
//   1. Recipe.h finds the fewest setter calls that reproduce each op.
//   2. Translator.h turns those into a `Program` (see Program.h).
//   3. Layout.cpp places the variables, and splits long functions.
//   4. Printer.h names the variables, and prints the code.

#include "EmitCode/Outputs.h"
#include "EmitCode/Program.h"
#include "EmitCode/Text.h"
#include "Support/CppSyntax.h"
#include "Support/WriteFile.h"
#include "mlir-builders/Rebuild.h"
#include "mlir/IR/Verifier.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/thread.h"

#include <mutex>

namespace mlir::builders::emit {

/// Whether the file starts like MLIR bytecode or textual IR. No C++ or JSON
/// file starts that way.
static bool holdsIR(StringRef path) {
  auto file = llvm::MemoryBuffer::getFile(path, /*IsText=*/false,
                                          /*RequiresNullTerminator=*/false);
  if (!file)
    return false;
  StringRef text = (*file)->getBuffer().ltrim();
  while (text.starts_with("//"))
    text =
        text.drop_until([](char c) { return c == '\n' || c == '\r'; }).ltrim();
  // Textual IR starts with an op's results, a generic op, file metadata, an
  // alias or an op in custom form.
  static const llvm::Regex start(
      R"(^([%"]|\{-#|[#!][^[:space:]]+[[:space:]]*(=|//)|)"
      R"(module|unrealized_conversion_cast|[[:alpha:]_][[:alnum:]_$]*\.))");
  return text.starts_with("ML\xEFR") || start.match(text.take_front(1024));
}

/// Writes `text` to `path`, unless that would overwrite IR, or the output for
/// another module in the same run.
static LogicalResult writeOutput(ModuleOp module, StringRef path,
                                 StringRef text) {
  static std::mutex mutex;
  static llvm::StringSet<> written;
  std::lock_guard<std::mutex> lock(mutex);
  auto refuse = [&] { return emitError(module.getLoc()); };
  if (path != "-" && llvm::sys::fs::is_regular_file(path)) {
    // A pass doesn't know its input file, and locations can name any file. To
    // protect the input, never overwrite a file that contains IR.
    auto source = dyn_cast<FileLineColLoc>(module.getLoc());
    if (holdsIR(path) || (source && llvm::sys::fs::equivalent(
                                        source.getFilename().getValue(), path)))
      return refuse() << "'" << path
                      << "' is the input or holds other IR, so it is not "
                         "overwritten; choose another file";
    if (written.contains(path))
      return refuse() << "'" << path
                      << "' already has the output for another module; use "
                         "file=- to write all modules to stdout";
  }
  written.insert(path);
  if (llvm::Error error = support::writeFile(path, text))
    return refuse() << toString(std::move(error));
  return success();
}

/// Fails if regions nest more deeply than `kMaxDepth`. It uses a worklist,
/// because `Operation::walk` is recursive and could overflow the stack.
static LogicalResult checkRegionDepth(ModuleOp module) {
  SmallVector<std::pair<Operation *, unsigned>> pending = {{module, 0}};
  while (!pending.empty()) {
    auto [op, depth] = pending.pop_back_val();
    if (depth > kMaxDepth)
      return emitError(op->getLoc(), "cannot write the code for '")
             << op->getName() << "': it is nested in more than " << kMaxDepth
             << " regions";
    for (Region &region : op->getRegions())
      for (Operation &inner : region.getOps())
        pending.emplace_back(&inner, depth + 1);
  }
  return success();
}

/// Runs `work` on a thread with a large stack. An unoptimized build uses about
/// 10 KB of stack for each level of nesting, which soon exhausts an ordinary
/// stack. Pages that aren't touched cost no memory.
static void runWithLargeStack(function_ref<void()> work) {
  constexpr unsigned kBytesPerLevel = 64 * 1024;
  llvm::thread(std::optional<unsigned>(kMaxDepth * kBytesPerLevel), work)
      .join();
}

namespace {

template <typename Self>
class WritingPass : public PassWrapper<Self, OperationPass<ModuleOp>> {
public:
  WritingPass() = default;
  WritingPass(const WritingPass &other)
      : PassWrapper<Self, OperationPass<ModuleOp>>(other) {}

  void runOnOperation() override {
    ModuleOp module = this->getOperation();
    // Verify first, because hints and type inference may crash on invalid ops.
    FailureOr<std::string> text = failure();
    if (succeeded(checkRegionDepth(module)) && succeeded(verify(module)))
      runWithLargeStack(
          [&] { text = static_cast<Self *>(this)->write(module); });
    if (failed(text) || failed(writeOutput(module, file, *text)))
      return this->signalPassFailure();
    this->markAllAnalysesPreserved();
  }

private:
  Pass::Option<std::string> file{
      *this, "file", llvm::cl::desc("The output file, or - for stdout"),
      llvm::cl::init("-")};
};

class EmitCodePass : public WritingPass<EmitCodePass> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EmitCodePass)

  EmitCodePass() = default;
  EmitCodePass(const EmitCodePass &other) : WritingPass(other) {}

  StringRef getArgument() const override { return "emit-builder-code"; }
  StringRef getDescription() const override {
    return "Write the C++ that builds the module";
  }

  FailureOr<std::string> write(ModuleOp module) {
    if (!support::isIdentifier(function) || isReservedName(function) ||
        function == "main")
      return emitError(module.getLoc(), "function='")
             << function.getValue()
             << "' is not a valid function name; use an identifier that is not "
                "a keyword, a macro or 'main'";
    if (harness.empty() || !llvm::all_of(harness, [](char c) {
          return llvm::isAlnum(c) || c == '_' || c == '-';
        }))
      return emitError(module.getLoc(), "harness='")
             << harness.getValue()
             << "' is not a valid test harness suffix; use letters, digits, "
                "'_' and '-'";
    std::map<std::string, size_t> counts;
    FailureOr<std::string> text =
        writeSourceFile(module, {function, test, harness}, counts);
    if (report)
      for (const auto &[line, count] : counts)
        llvm::errs() << line << ' ' << count << '\n';
    return text;
  }

private:
  Option<std::string> function{
      *this, "function", llvm::cl::desc("The name of the generated function"),
      llvm::cl::init("buildModule")};
  Option<bool> test{*this, "test", llvm::cl::desc("Write a complete lit test")};
  Option<std::string> harness{*this, "harness",
                              llvm::cl::desc("The test uses %build-<harness>"),
                              llvm::cl::init("cxx")};
  Option<bool> report{
      *this, "report",
      llvm::cl::desc("Print statistics on the emitted code to stderr")};
};

class EmitExamplesPass : public WritingPass<EmitExamplesPass> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EmitExamplesPass)

  StringRef getArgument() const override { return "emit-builder-examples"; }
  StringRef getDescription() const override {
    return "Write an example of each kind of op, for the builders' reference";
  }

  static FailureOr<std::string> write(ModuleOp module) {
    return writeExamples(module);
  }
};

} // namespace

static void registerPasses() {
  PassRegistration<EmitCodePass>();
  PassRegistration<EmitExamplesPass>();
}

[[maybe_unused]] static const bool kIsLinkedIn =
    (detail::registerEmitPasses = registerPasses);

} // namespace mlir::builders::emit
