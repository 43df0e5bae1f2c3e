// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-check: lowers a file's kernels, runs them on each device, and
// compares with the CPU.

#include "Check.h"
#include "Support/ByteOrderMark.h"
#include "Support/VersionOption.h"
#include "Support/WriteFile.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Support/FileUtilities.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/TargetSelect.h"
#include "llvm/Support/WithColor.h"

using namespace mlir;
using namespace mlir::builders::check;
using llvm::createStringError;
using llvm::Error;
namespace cl = llvm::cl;
namespace fs = llvm::sys::fs;

static cl::OptionCategory category("mlir-builder-check options");
static const cl::cat ours(category);

static cl::opt<std::string> path(cl::Positional, ours, cl::Required,
                                 cl::desc("<file.mlir | ->"));
static cl::list<builders::check::Target> targets(
    "target", ours, cl::CommaSeparated,
    cl::desc("What to check (default: both, as far as the machine can)"),
    cl::values(clEnumValN(builders::check::Target::SPIRV, "spirv",
                          "On each Vulkan device"),
               clEnumValN(builders::check::Target::PTX, "ptx",
                          "On each NVIDIA GPU, or else with ptxas")));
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
    cl::desc("Further error allowed, as a share of the expected value"));
static cl::opt<std::string>
    chip("chip", ours, cl::value_desc("NAME"), cl::init("sm_80"),
         cl::desc("What to assemble for without a GPU (default: sm_80)"));
static cl::opt<unsigned>
    timeout("timeout", ours, cl::value_desc("SECONDS"), cl::init(300),
            cl::desc("The limit for each run (default: 300; 0 for none)"));
static cl::opt<std::string>
    keep("keep", ours, cl::value_desc("FOLDER"),
         cl::desc("Keep the binaries, buffers and commands there"));

static Status report(Error error) {
  llvm::WithColor::error() << StringRef(toString(std::move(error))).rtrim()
                           << "\n";
  return Status::CouldNotCheck;
}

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
  options.targets = targets;
  for (StringRef entry : entries)
    options.entries.push_back(entry.ltrim('@').str());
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
          builders::run::verifyTolerance({absTolerance, relTolerance}))
    return error;
  if (Error error = readByArgument(inputs, options.inputs))
    return error;
  return readByArgument(shapes, options.shapes);
}

static Error readSource(llvm::SourceMgr &sources) {
  std::string why;
  std::unique_ptr<llvm::MemoryBuffer> file = openInputFile(path, &why);
  if (!file)
    return createStringError(why);
  if (builders::support::hasByteOrderMark(file->getBuffer()))
    if (auto text = builders::support::decodeText(file->getBuffer()))
      file = llvm::MemoryBuffer::getMemBufferCopy(*text,
                                                  file->getBufferIdentifier());
  sources.AddNewSourceBuffer(std::move(file), llvm::SMLoc());
  return Error::success();
}

static Status checkFile(const char *argv0, const Options &options) {
  llvm::SourceMgr sources;
  if (Error error = readSource(sources))
    return report(std::move(error));
  DialectRegistry registry;
  registerAllDialects(registry);
  registerAllExtensions(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  // A reference runs in a fork, which would have none of the other threads.
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.printOpOnDiagnostic(false);
  SourceMgrDiagnosticHandler diagnostics(sources, &context);

  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(sources, &context);
  if (!module)
    return Status::CouldNotCheck;
  FailureOr<SmallVector<Operation *>> found = findSubjects(*module, options);
  if (failed(found))
    return Status::CouldNotCheck;
  llvm::Expected<Machine> machine = inspectMachine(argv0, options);
  if (!machine)
    return report(machine.takeError());

  Status status = Status::Success;
  for (auto [index, op] : llvm::enumerate(*found)) {
    FailureOr<Subject> subject = describeSubject(op, options);
    // By number, as a name may be anything, and two kernels may share one.
    std::string folder = options.folder + "/" + llvm::utostr(index);
    status = worseOf(status, failed(subject)
                                 ? Status::CouldNotCheck
                                 : check(*subject, *machine, options, folder));
  }
  if (status == Status::Success && machine->ptxas.empty() &&
      machine->cuda.present.empty() &&
      (!options.wants(builders::check::Target::SPIRV) ||
       machine->vulkan.present.empty()))
    return report(createStringError("nothing was run or assembled"));
  return status;
}

static Status run(int argc, char **argv) {
  cl::HideUnrelatedOptions(category);
  builders::support::reportVersionAs("mlir-builder-check");
  if (!cl::ParseCommandLineOptions(
          argc, argv,
          "Lowers a file's kernels, runs them on seeded inputs on each device, "
          "and compares with the CPU\n",
          &llvm::errs()))
    return Status::CouldNotCheck;
  Options options;
  if (Error error = readOptions(options))
    return report(std::move(error));

  SmallString<128> folder(keep);
  if (std::error_code error =
          keep.empty() ? fs::createUniqueDirectory("mlir-builder-check", folder)
                       : fs::create_directories(folder))
    return report(createStringError("cannot create the folder '" + folder +
                                    "': " + error.message()));
  options.folder = folder.str();
  Status status = checkFile(argv[0], options);
  if (keep.empty())
    if (std::error_code error = fs::remove_directories(folder))
      return report(llvm::createFileError(folder, error));
  return status;
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  registerAllPasses();
  // Keeps each verdict after the diagnostics that explain it.
  llvm::outs().SetUnbuffered();
  Status status = run(argc, argv);
  // Left to LLVM, a failed write would exit with the status of a wrong kernel.
  if (Error error = builders::support::writeFile("-", ""))
    status = report(std::move(error));
  llvm::errs().clear_error();
  return int(status);
}
