// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-run: lists devices, runs a kernel and checks its results. This
// file turns the command line into a request, which lib/Run carries out.

#include "Run/Machine.h"
#include "Run/Request.h"
#include "Support/ByteOrderMark.h"
#include "Support/VersionOption.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"

#include <csignal>
#include <map>

using namespace llvm;
using namespace mlir::builders::run;

static cl::OptionCategory category("mlir-builder-run options");
static const cl::cat ours(category);

static cl::opt<std::string> kernelPath(cl::Positional, ours,
                                       cl::desc("<kernel.spv | kernel.ptx>"));
static cl::opt<bool> listDevices("list-devices", ours,
                                 cl::desc("List the devices"));
static cl::opt<std::string> machinePath(
    "describe-machine", ours, cl::Hidden,
    cl::desc("Write the devices to a file as JSON, for mlir-builder-check"));
static cl::opt<bool> listProfiles("list-profiles", ours,
                                  cl::desc("List the shipped device profiles"));
static cl::opt<std::string> dumpProfile(
    "dump-profile", ours, cl::ValueOptional, cl::value_desc("NAME_OR_FILE"),
    cl::desc("Print as JSON the profile of a Vulkan device, or the one given"));
static cl::opt<bool> compileOnly(
    "compile-only", ours,
    cl::desc("Have the Vulkan driver compile the kernels, and don't run them"));
static cl::opt<std::string>
    device("device", ours, cl::value_desc("N | simulator"),
           cl::desc("The device, as --list-devices numbers it (default: the "
                    "first, preferring one with cooperative matrices; for PTX "
                    "without a GPU, the simulator)"));
static cl::opt<uint64_t>
    maxSteps("max-steps", ours, cl::value_desc("N"),
             cl::desc("The simulator's budget of instructions"));
static cl::opt<bool> checkBounds(
    "check-bounds", ours,
    cl::desc("Have Vulkan's validation layer check each access to a buffer"));
static cl::opt<bool>
    noValidation("no-validation", ours,
                 cl::desc("Run without Vulkan's validation layer"));

static cl::opt<std::string>
    entry("entry", ours, cl::value_desc("NAME"),
          cl::desc("The kernel to run, if the file has several"));
static cl::opt<std::string>
    grid("grid", ours, cl::value_desc("X[,Y[,Z]]"),
         cl::desc("The number of workgroups (default: 1)"));
static cl::opt<std::string>
    block("block", ours, cl::value_desc("X[,Y[,Z]]"),
          cl::desc("The size of a workgroup (default: the kernel's own)"));
static cl::list<std::string>
    launches("launch", ours, cl::value_desc("NAME:GRID[:BLOCK]"),
             cl::desc("One of several launches on the same arguments"));
static cl::opt<unsigned> subgroupSize(
    "subgroup-size", ours, cl::value_desc("N"),
    cl::desc("The subgroup size that SPIR-V from another compiler assumes"));

static cl::list<std::string>
    buffers("buffer", ours, cl::value_desc("FILE"),
            cl::desc("The next argument: a .npy file's array, or raw bytes"));
static cl::list<std::string>
    zeros("zeros", ours, cl::value_desc("BYTES | 4x8xf32"),
          cl::desc("The next argument: a buffer of zeros"));
static cl::list<std::string> scalars("scalar", ours,
                                     cl::value_desc("TYPE:VALUE"),
                                     cl::desc("The next argument: a number"));
static cl::list<std::string>
    scratch("scratch", ours, cl::value_desc("BYTES"),
            cl::desc("A buffer of zeros that comes after all other arguments"));
static cl::opt<unsigned> scratchByte(
    "scratch-byte", ours, cl::Hidden,
    cl::desc("What --scratch is filled with, for mlir-builder-check"));

static cl::list<std::string>
    expects("expect", ours, cl::value_desc("INDEX[:TYPE]:FILE"),
            cl::desc("Compare an argument, counted from 0, with a file"));
static cl::opt<double>
    absTolerance("abs-tolerance", ours, cl::value_desc("X"),
                 cl::desc("The error allowed in a float (default: 0)"));
static cl::opt<double> relTolerance(
    "rel-tolerance", ours, cl::value_desc("X"),
    cl::desc("Additional error allowed, relative to the expected value"));
static cl::list<std::string>
    outputs("output", ours, cl::value_desc("INDEX:FILE"),
            cl::desc("Write an argument to a .npy file, or as raw bytes"));
static cl::list<std::string>
    printouts("print", ours, cl::value_desc("INDEX[:TYPE]"),
              cl::desc("Print an argument's final values"));
static cl::opt<std::string>
    timedRuns("time", ours, cl::ValueOptional, cl::value_desc("N"),
              cl::desc("Time each launch over N more runs (default: 10)"));

static Error inOption(const cl::Option &option, StringRef value, Error error) {
  return createStringError("--" + option.ArgStr + "=" + value + ": " +
                           toString(std::move(error)));
}

static Error parseDim3(StringRef text, Dim3 &sizes) {
  SmallVector<StringRef> parts;
  text.split(parts, ',');
  sizes = {1, 1, 1};
  for (auto [axis, part] : enumerate(parts))
    if (axis >= sizes.size() || part.trim().getAsInteger(10, sizes[axis]) ||
        sizes[axis] == 0)
      return createStringError(
          "expected one to three positive integers, separated by commas");
  return Error::success();
}

static Error parseLaunch(StringRef text, Launch &launch) {
  // A name may have colons too, so the sizes are read from the end.
  auto [name, gridText] = text.rsplit(':');
  StringRef blockText;
  if (auto [start, middle] = name.rsplit(':');
      !middle.empty() && middle.find_first_not_of("0123456789,") == middle.npos)
    std::tie(name, gridText, blockText) = std::tuple(start, middle, gridText);
  if (name.empty() || gridText.empty() || text.ends_with(":"))
    return createStringError("expected NAME:GRID or NAME:GRID:BLOCK");
  launch.entry = name.str();
  if (Error error = parseDim3(gridText, launch.grid))
    return error;
  return blockText.empty() ? Error::success()
                           : parseDim3(blockText, launch.block.emplace());
}

static Error parseLaunches(Job &job) {
  if (!launches.empty()) {
    if (!entry.empty() || grid.getNumOccurrences() || block.getNumOccurrences())
      return createStringError(
          "--launch replaces --entry, --grid and --block; use one way");
    for (StringRef text : launches)
      if (Error error = parseLaunch(text, job.launches.emplace_back()))
        return inOption(launches, text, std::move(error));
    return Error::success();
  }
  Launch &launch = job.launches.emplace_back();
  launch.entry = entry;
  if (grid.getNumOccurrences())
    if (Error error = parseDim3(grid, launch.grid))
      return inOption(grid, grid, std::move(error));
  if (block.getNumOccurrences())
    if (Error error = parseDim3(block, launch.block.emplace()))
      return inOption(block, block, std::move(error));
  return Error::success();
}

static Expected<Argument> parseArgument(const cl::Option &option,
                                        StringRef text) {
  if (option.ArgStr == buffers.ArgStr)
    return parseBuffer(text);
  return option.ArgStr == scalars.ArgStr ? parseScalar(text) : parseZeros(text);
}

static Error parseArguments(Job &job) {
  // The options share one order: the command line's, with scratch at the end.
  std::map<std::pair<bool, unsigned>, std::pair<cl::Option *, StringRef>> given;
  auto collect = [&](cl::list<std::string> &option, bool comesLast) {
    for (unsigned i = 0; i < option.size(); ++i)
      given[{comesLast, option.getPosition(i)}] = {std::addressof(option),
                                                   option[i]};
  };
  collect(buffers, false);
  collect(zeros, false);
  collect(scalars, false);
  collect(scratch, true);
  for (auto [option, text] : make_second_range(given))
    if (Error error =
            parseArgument(*option, text).moveInto(job.arguments.emplace_back()))
      return inOption(*option, text, std::move(error));
  for (Argument &temporary :
       MutableArrayRef(job.arguments).take_back(scratch.size())) {
    temporary.isScratch = true;
    temporary.bytes.assign(temporary.bytes.size(), char(scratchByte));
  }
  return Error::success();
}

template <typename Use>
static Error parseUses(const cl::list<std::string> &option,
                       Expected<Use> (*parse)(StringRef, Job &), Job &job,
                       std::vector<Use> &uses) {
  for (StringRef text : option)
    if (Error error = parse(text, job).moveInto(uses.emplace_back()))
      return inOption(option, text, std::move(error));
  return Error::success();
}

static Error parseSettings(Request &request) {
  Job &job = request.job;
  if (timedRuns.getNumOccurrences()) {
    job.numTimedRuns = 10;
    if (!timedRuns.empty() &&
        (!to_integer(timedRuns, job.numTimedRuns, 10) || job.numTimedRuns == 0))
      return inOption(timedRuns, timedRuns,
                      createStringError("expected a positive number of runs"));
  }
  if (subgroupSize.getNumOccurrences()) {
    if (!isPowerOf2_32(subgroupSize) ||
        request.action != Request::Action::RunSpirv)
      return createStringError(
          "--subgroup-size takes a power of two, and is for SPIR-V");
    job.subgroupSize = subgroupSize;
  }
  if (job.wantsSimulator && request.action == Request::Action::RunSpirv)
    return createStringError("the simulator runs only PTX, and '" + kernelPath +
                             "' is SPIR-V");
  if (maxSteps.getNumOccurrences())
    job.maxSteps = maxSteps;
  if (checkBounds && (noValidation || job.numTimedRuns != 0))
    return createStringError(
        "--check-bounds can't be used with --no-validation or --time");
  job.checksBounds = checkBounds;
  request.tolerance = {absTolerance, relTolerance};
  return verifyTolerance(request.tolerance);
}

/// Decodes the file contents in `code`, in place, to the PTX text that is
/// passed to the driver.
static Error decodePtx(std::string &code) {
  std::optional<std::string> text = mlir::builders::support::decodeText(code);
  if (!text || !StringRef(*text).contains(".version"))
    return createStringError("'" + kernelPath +
                             "' is neither a SPIR-V binary nor PTX text");
  // The driver would treat a NUL as the end of the text, so reject one in the
  // middle. Trailing NULs are fine, and some compilers emit them.
  if (size_t at = text->find('\0');
      !StringRef(*text).substr(at).trim(StringRef("\0 \t\r\n", 5)).empty())
    return createStringError(formatv(
        "'{0}' is damaged: line {1} holds a NUL byte", kernelPath.getValue(),
        StringRef(*text).take_front(at).count('\n') + 1));
  code = std::move(*text);
  return Error::success();
}

static Error parseRun(Request &request) {
  Job &job = request.job;
  request.kernelPath = kernelPath;
  if (Error error = readFile(kernelPath).moveInto(job.code))
    return error;
  request.action = Request::Action::RunSpirv;
  if (!hasSpirvMagic(job.code)) {
    request.action = Request::Action::RunPtx;
    if (Error error = decodePtx(job.code))
      return error;
  }

  job.onlyCompiles = compileOnly;
  if (compileOnly && request.action != Request::Action::RunSpirv)
    return createStringError("--compile-only is for SPIR-V, and '" +
                             kernelPath + "' is PTX");
  if (Error error = parseLaunches(job))
    return error;
  if (Error error = parseArguments(job))
    return error;
  if (Error error =
          parseUses(expects, parseExpectation, job, request.expectations))
    return error;
  if (Error error = parseUses(outputs, parseOutput, job, request.outputs))
    return error;
  if (Error error = parseUses(printouts, parsePrintout, job, request.printouts))
    return error;
  return parseSettings(request);
}

/// Checks everything that needs neither the kernel nor a device.
static Expected<Request> parseCommandLine(int argc, char **argv) {
  cl::HideUnrelatedOptions(category);
  mlir::builders::support::reportVersionAs("mlir-builder-run");
  if (!cl::ParseCommandLineOptions(argc, argv,
                                   "Runs a SPIR-V kernel through Vulkan or a "
                                   "PTX kernel through CUDA or the simulator, "
                                   "and checks its results\n",
                                   &errs()))
    return createStringError("the command line is not valid");
  bool dumpsProfile = dumpProfile.getNumOccurrences();
  if (int(listDevices || !machinePath.empty()) + int(listProfiles) +
          int(dumpsProfile) + int(!kernelPath.empty()) !=
      1)
    return createStringError(
        "give one of a kernel file, --list-devices, --list-profiles and "
        "--dump-profile[=NAME_OR_FILE]; see --help");
  if (!dumpProfile.empty() && device.getNumOccurrences())
    return createStringError(
        "--device chooses among this machine's devices; to choose one in a "
        "file, write its name as in 'report.txt#GPU1'");
  if (compileOnly)
    for (const cl::Option *option : std::initializer_list<const cl::Option *>{
             std::addressof(buffers), std::addressof(zeros),
             std::addressof(scalars), std::addressof(scratch),
             std::addressof(expects), std::addressof(outputs),
             std::addressof(printouts), &timedRuns, std::addressof(launches),
             &grid, &block})
      if (option->getNumOccurrences())
        return createStringError(
            "--compile-only runs nothing, so it can't be used with --" +
            option->ArgStr);

  Request request;
  request.job.validate = !noValidation;
  request.job.wantsSimulator = device == simulatorName && !kernelPath.empty();
  if (device.getNumOccurrences() && !request.job.wantsSimulator &&
      !to_integer(device, request.job.device.emplace(), 10))
    return inOption(device, device,
                    createStringError("expected a number from --list-devices, "
                                      "or 'simulator' to run PTX"));
  request.machinePath = machinePath;
  request.profile = dumpProfile;
  if (listProfiles)
    request.action = Request::Action::ListProfiles;
  if (dumpsProfile)
    request.action = Request::Action::DumpProfile;
  if (!kernelPath.empty())
    if (Error error = parseRun(request))
      return error;
  return request;
}

int main(int argc, char **argv) {
  InitLLVM init(argc, argv);
  prepareForMemoryLimit();
  // Ignore the signal, so that exceeding the file size limit makes the write
  // fail instead of killing the program.
  std::signal(SIGXFSZ, SIG_IGN);
  // Unbuffered output stays in order with the validation layer's messages, and
  // is not lost if a driver crashes.
  outs().SetUnbuffered();
  Expected<Request> request = parseCommandLine(argc, argv);
  return finish(request ? perform(*request) : report(request.takeError()));
}
