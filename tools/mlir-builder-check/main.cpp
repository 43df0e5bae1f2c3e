// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-check: runs a file's kernels and functions, and compares their
// results with a reference. This file is the command line of lib/Check.

#include "Check/Check.h"
#include "Support/VersionOption.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Regex.h"

using namespace mlir::builders::check;
using llvm::createStringError;
using llvm::Error;
using llvm::StringRef;
namespace cl = llvm::cl;

static cl::OptionCategory category("mlir-builder-check options");
static const cl::cat ours(category);

static cl::opt<std::string> path(cl::Positional, ours, cl::Required,
                                 cl::desc("<file.mlir | ->"));
static cl::opt<std::string> against(
    "against", ours, cl::value_desc("FILE"),
    cl::desc("Compare each function with the one of the same name in FILE"));
static cl::opt<bool> splitInputFile(
    "split-input-file", ours,
    cl::desc("Split the files at '// -----', and check each piece by itself"));
static cl::list<Target> targets(
    "target", ours, cl::CommaSeparated,
    cl::desc("Where to run (default: cpu with --against, and spirv and ptx for "
             "kernels)"),
    cl::values(clEnumValN(Target::CPU, "cpu",
                          "On the CPU, lowered by MLIR's own passes"),
               clEnumValN(Target::SPIRV, "spirv", "On each Vulkan device"),
               clEnumValN(Target::PTX, "ptx",
                          "On the simulator, and on each NVIDIA GPU")));
static cl::list<std::string>
    entries("entry", ours, cl::value_desc("@NAME"),
            cl::desc("A function or kernel to check (default: all)"));
static cl::opt<std::string>
    reference("reference", ours, cl::value_desc("@NAME"),
              cl::desc("The func.func to compare with (default: the function "
                       "itself)"));
static cl::opt<uint64_t> seed("seed", ours, cl::value_desc("N"), cl::init(1),
                              cl::desc("Chooses the inputs (default: 1)"));
static cl::list<std::string>
    inputs("input", ours, cl::value_desc("INDEX:VALUES"),
           cl::desc("An argument's values: LOW..HIGH, a number or FILE.npy"));
static cl::list<std::string>
    shapes("shape", ours, cl::value_desc("INDEX:4x8"),
           cl::desc("The shape of an argument with dynamic sizes"));
static cl::opt<std::string> grid("grid", ours, cl::value_desc("X[,Y[,Z]]"),
                                 cl::desc("A gpu.func's number of blocks"));
static cl::opt<std::string> block("block", ours, cl::value_desc("X[,Y[,Z]]"),
                                  cl::desc("The size of a gpu.func's blocks"));
static cl::opt<double>
    absTolerance("abs-tolerance", ours, cl::value_desc("X"),
                 cl::desc("The error allowed in a float (default: by type)"));
static cl::opt<double> relTolerance(
    "rel-tolerance", ours, cl::value_desc("X"),
    cl::desc("Further error allowed, as a fraction of the expected value"));
static cl::opt<std::string>
    chip("chip", ours, cl::value_desc("NAME"), cl::init("sm_80"),
         cl::desc("The chip that the simulator's PTX is for (default: sm_80)"));
static cl::opt<unsigned>
    timeout("timeout", ours, cl::value_desc("SECONDS"), cl::init(300),
            cl::desc("The limit for each run (default: 300; 0 for none)"));
static cl::opt<uint64_t>
    maxSteps("max-steps", ours, cl::value_desc("N"),
             cl::desc("The simulator's budget of instructions for each run"));
static cl::opt<std::string>
    keep("keep", ours, cl::value_desc("FOLDER"),
         cl::desc("Keep the binaries, buffers and commands there"));

static Error readByArgument(const cl::list<std::string> &option,
                            std::map<unsigned, std::string> &values) {
  for (StringRef text : option) {
    auto [indexText, value] = text.split(':');
    unsigned index = 0;
    if (indexText.getAsInteger(10, index) || value.empty())
      return createStringError("--" + option.ArgStr + "=" + text +
                               ": expected " + option.ValueStr);
    if (!values.emplace(index, value).second)
      return createStringError("--" + option.ArgStr +
                               " is given twice for argument " + indexText);
  }
  return Error::success();
}

static Error readOptions(Options &options) {
  options.path = path;
  options.against = against;
  options.splitsInput = splitInputFile;
  options.folder = keep;
  if (maxSteps.getNumOccurrences())
    options.maxSteps = maxSteps;
  // Reject an empty `--against`, as from an unset variable in a script. It
  // would otherwise make the file be compared with itself.
  if (against.getNumOccurrences() && against.empty())
    return createStringError("--against needs the name of a file");
  if (against == "-" && path == "-")
    return createStringError("the input and --against can't both be stdin");
  options.targets = targets;
  for (StringRef entry : entries)
    options.entries.push_back(entry.ltrim('@').str());
  if (StringRef(reference).ends_with(".mlir"))
    return createStringError("--reference takes the name of a function; to "
                             "compare with a file, use --against=" +
                             reference);
  options.reference = StringRef(reference).ltrim('@');
  options.seed = seed;
  options.grid = grid;
  options.block = block;
  options.chip = chip;
  options.timeout = timeout;
  for (const cl::opt<std::string> *sizes : {&grid, &block})
    if (sizes->getNumOccurrences() &&
        !llvm::Regex("^[1-9][0-9]{0,8}(,[1-9][0-9]{0,8}){0,2}$").match(*sizes))
      return createStringError("--" + sizes->ArgStr + "=" + sizes->getValue() +
                               ": expected one to three positive integers, "
                               "separated by commas");
  if (absTolerance.getNumOccurrences() || relTolerance.getNumOccurrences())
    options.tolerance = {absTolerance, relTolerance};
  if (Error error =
          mlir::builders::run::verifyTolerance({absTolerance, relTolerance}))
    return error;
  if (Error error = readByArgument(inputs, options.inputs))
    return error;
  return readByArgument(shapes, options.shapes);
}

static Status run(int argc, char **argv) {
  cl::HideUnrelatedOptions(category);
  mlir::builders::support::reportVersionAs("mlir-builder-check");
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Runs a file's kernels and functions on seeded inputs, and compares "
          "the results with those of a reference on the CPU\n",
          &llvm::errs()))
    return Status::Failed;
  Options options;
  if (Error error = readOptions(options))
    return mlir::builders::run::report(std::move(error));

  return checkFile(argv[0], options);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  // Unbuffered output keeps each verdict after the diagnostics that explain it.
  llvm::outs().SetUnbuffered();
  return mlir::builders::run::finish(run(argc, argv));
}
