// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements `preparePtx`, which checks a job's launches and arguments against
// the kernel declarations in its PTX, before anything runs.

#include "Backend.h"
#include "Simulator/Simulator.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {
using simulator::Kernel;
using simulator::Parameter;

/// The text of each comment that has a line to itself.
static std::vector<std::string> readNotes(StringRef code) {
  std::vector<std::string> notes;
  for (StringRef line : split(code, '\n'))
    if (line.consume_front("// "))
      notes.push_back(line.rtrim().str());
  return notes;
}

static uint64_t countThreads(const Dim3 &block) {
  return SaturatingMultiply<uint64_t>(uint64_t(block[0]) * block[1], block[2]);
}

/// Fills in the launch's block size, or checks the one that it has. Returns
/// what is wrong with it, if anything.
static std::string settleBlock(const Kernel &kernel, Launch &launch,
                               bool isOurs) {
  std::optional<Dim3> declared =
      kernel.requiredBlock ? kernel.requiredBlock : kernel.maxBlock;
  if (!launch.block)
    launch.block = declared;
  if (!launch.block)
    return "has no .reqntid or .maxntid; give its size with --block";
  if (!declared || *declared == *launch.block)
    return "";
  // MLIR emits `known_block_size` as .maxntid, which is only an upper bound,
  // but the code assumes exactly that size.
  if (kernel.requiredBlock || isOurs)
    return formatv("has the workgroup size {0:$[,]}, not {1:$[,]}",
                   iterator_range(*declared), iterator_range(*launch.block));
  if (countThreads(*launch.block) > countThreads(*declared))
    return formatv("allows {0} threads in a block, not {1}",
                   countThreads(*declared), countThreads(*launch.block));
  return "";
}

static bool hasTypeOf(const Argument &argument, const Parameter &parameter) {
  if (parameter.isPointer)
    return !argument.isScalar;
  bool isFloat = argument.isScalar && argument.type->element.semantics;
  StringRef type = parameter.type;
  return type.starts_with("b") || type.starts_with("f") == isFloat;
}

static Error check(const Kernel &kernel, Launch &launch, Job &job,
                   std::optional<StringRef> types) {
  auto fault = [&](const Twine &text) {
    return createStringError("kernel '" + kernel.name + "' " + text);
  };
  launch.entry = kernel.name;
  if (std::string why = settleBlock(kernel, launch, types.has_value());
      !why.empty())
    return fault(why);

  // Among several launches, a kernel may need only the first arguments.
  size_t needed = kernel.parameters.size(), given = job.arguments.size();
  if (needed > given || (needed < given && job.launches.size() == 1))
    return fault(formatv(
        "has {0} parameters, and {1} arguments are given{2}", needed, given,
        needed > given ? "; a buffer is passed as one bare pointer" : ""));
  for (auto [index, parameter] : enumerate(kernel.parameters)) {
    Argument &argument = job.arguments[index];
    if (argument.isScalar && argument.type->element.isIndex() &&
        parameter.numBytes == sizeof(uint32_t))
      resizeInteger(argument, 32);
    size_t passed =
        argument.isScalar ? argument.bytes.size() : sizeof(uint64_t);
    if (passed != parameter.numBytes)
      return fault(formatv("takes {0} bytes as parameter {1}, and the {2} "
                           "given has {3}",
                           parameter.numBytes, index,
                           argument.isScalar ? "scalar" : "pointer", passed));
    if (!hasTypeOf(argument, parameter))
      return fault(formatv(
          "takes {0} as parameter {1}, and is given {2}",
          parameter.isPointer ? "a buffer" : "." + parameter.type, index,
          argument.isScalar ? argument.type->str() : "a buffer"));
  }
  if (types)
    if (Error error = checkArgumentTypes(*types, job.arguments, /*isPTX=*/true))
      return fault(toString(std::move(error)));
  return Error::success();
}

Error preparePtx(Job &job) {
  Expected<std::vector<Kernel>> kernels = simulator::readKernels(job.code);
  if (!kernels)
    return handleErrors(
        kernels.takeError(), [](const simulator::SimulationError &error) {
          const simulator::Message &message = error.messages.front();
          return createStringError(
              formatv("line {0}: {1}", message.location.line, message.text));
        });
  std::vector<std::string> notes = readNotes(job.code);
  for (Launch &launch : job.launches) {
    Expected<const Kernel &> kernel = findKernel(*kernels, launch);
    if (!kernel)
      return kernel.takeError();
    if (Error error =
            check(*kernel, launch, job, findArgumentTypes(notes, kernel->name)))
      return error;
  }
  return Error::success();
}

} // namespace mlir::builders::run
