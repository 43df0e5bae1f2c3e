// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Adapts a compile command for clang. Instead of keeping a list of gcc's flags,
// this asks clang which flags it accepts, by starting it without parsing
// anything.

#include "Refactor/Driver/Flags.h"

#include "Refactor/Driver/Unit.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Tooling/ArgumentsAdjusters.h"
#include "llvm/Support/Path.h"

#include <set>

using namespace clang;

namespace mlir::builders::refactor {

bool definesNDEBUG(const tooling::CompileCommand &command) {
  return llvm::any_of(command.CommandLine,
                      [](StringRef word) { return word.contains("NDEBUG"); });
}

/// A build's precompiled header may be another compiler's, stale or missing.
/// The header that it was made from is read instead.
static std::vector<std::string>
withoutPrecompiledHeader(ArrayRef<std::string> words) {
  std::vector<std::string> kept;
  for (size_t i = 0; i < words.size(); ++i) {
    ArrayRef<std::string> rest = words.drop_front(i);
    if (rest.size() >= 4 && rest[0] == "-Xclang" && rest[1] == "-include-pch")
      i += 3;
    else if (rest.size() >= 2 && rest[0] == "-Xclang")
      kept.insert(kept.end(), {rest[0], words[++i]});
    else if (rest.size() >= 2 && rest[0] == "-include")
      kept.insert(kept.end(), {"-Xclang", rest[0], "-Xclang", words[++i]});
    else
      kept.push_back(rest[0]);
  }
  return kept;
}

static bool isAcceptedByClang(const tooling::CompileCommand &command) {
  struct DoNothing : PreprocessOnlyAction {
    void ExecuteAction() override {}
  };
  struct ErrorDetector : DiagnosticConsumer {
    void HandleDiagnostic(DiagnosticsEngine::Level level,
                          const Diagnostic &) override {
      sawError |= level >= DiagnosticsEngine::Error;
    }
    bool sawError = false;
  } detector;
  return runClang(command, llvm::vfs::createPhysicalFileSystem(),
                  std::make_unique<DoNothing>(), detector) &&
         !detector.sawError;
}

/// A flag that selects the language, the target, the macros or the headers is
/// never dropped. If clang refuses one of those, the user must see the error.
static bool mayBeDropped(StringRef flag, StringRef previous) {
  static constexpr llvm::StringLiteral kEssential[] = {
      "-I",           "-D",        "-U",
      "-i",           "-x",        "-X",
      "-std",         "-nostd",    "-mllvm",
      "--gcc",        "--sysroot", "--driver-mode",
      "--target",     "-target",   "-resource-dir",
      "-fsyntax-only"};
  return flag.starts_with("-") && flag != "--" && flag != "-w" &&
         !previous.starts_with("-X") && previous != "-mllvm" &&
         llvm::none_of(kEssential,
                       [&](StringRef each) { return flag.starts_with(each); });
}

/// Starts from the essential flags, and adds each other one that clang accepts.
static tooling::CompileCommand
withoutRefusedFlags(tooling::CompileCommand command) {
  if (isAcceptedByClang(command))
    return command;
  const std::vector<std::string> words = command.CommandLine;
  // For each word, the index of the flag that it is dropped with, or 0. A flag
  // such as `--param` has its value in the next word.
  std::vector<size_t> flagOf(words.size(), 0);
  std::set<size_t> dropped;
  for (size_t i = 1; i != words.size(); ++i) {
    if (mayBeDropped(words[i], words[i - 1]))
      dropped.insert(flagOf[i] = i);
    else if (flagOf[i - 1] == i - 1 && !StringRef(words[i]).starts_with("-") &&
             llvm::sys::path::filename(words[i]) !=
                 llvm::sys::path::filename(command.Filename))
      flagOf[i] = i - 1;
  }
  auto select = [&]() -> const tooling::CompileCommand & {
    command.CommandLine.clear();
    for (auto [word, flag] : llvm::zip(words, flagOf))
      if (!dropped.count(flag))
        command.CommandLine.push_back(word);
    return command;
  };
  for (size_t flag : std::set(dropped)) {
    dropped.erase(flag);
    if (!isAcceptedByClang(select()))
      dropped.insert(flag);
  }
  return select();
}

tooling::CompileCommand adaptForParsing(tooling::CompileCommand command,
                                        StringRef file) {
  using namespace tooling;
  CommandLineArguments first = {"-resource-dir=" MLIR_BUILDERS_CLANG_RESOURCES};
  if (file.ends_with(".h"))
    first.push_back("-xc++-header");
  for (const ArgumentsAdjuster &adjust :
       {getClangStripOutputAdjuster(), getClangStripDependencyFileAdjuster(),
        getStripPluginsAdjuster(), getClangSyntaxOnlyAdjuster(),
        getInsertArgumentAdjuster(first, ArgumentInsertPosition::BEGIN),
        getInsertArgumentAdjuster(
            {"-w", "-ferror-limit=0", "-ftemplate-backtrace-limit=0"},
            ArgumentInsertPosition::END)})
    command.CommandLine = adjust(command.CommandLine, file);
  command.CommandLine = withoutPrecompiledHeader(command.CommandLine);
  return withoutRefusedFlags(std::move(command));
}

} // namespace mlir::builders::refactor
