// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Implements `prepareSpirv`, which checks a job's launches and arguments
// against the kernels of its SPIR-V binary, before Vulkan is loaded.

#include "Run/Npy.h"
#include "SpirvReflection.h"

#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace mlir::builders::run {

/// Returns whether the argument's element type matches the binding's. An
/// integer scalar is first converted to the binding's width.
static bool fitType(Argument &argument, const SpirvBinding &binding,
                    const SpirvKernel &kernel) {
  const ElementType given = argument.type->element, wanted = *binding.element;
  if (canReadAs(wanted, given) ||
      (!argument.isScalar && canReadAs(given, wanted)))
    return true;
  if (wanted.semantics)
    return false;
  // A kernel may reach narrow elements through whole words, and update a float
  // atomically as an integer.
  if (!argument.isScalar)
    return (wanted.numBits == 32 && given.numBits < 32) ||
           (kernel.usesAtomics && given.numBits == wanted.numBits);
  if (given.semantics)
    return false;
  // A runtime array of 32-bit words can hold a 64-bit scalar as two words.
  if (binding.numBytes == 0 && wanted.numBits == 32 && given.numBits == 64)
    return true;
  return (given.isIndex() || given.numBits < wanted.numBits) &&
         resizeInteger(argument, wanted.numBits);
}

static Error checkDescriptorSets(const SpirvKernel &kernel) {
  for (const SpirvBinding &binding : kernel.bindings)
    if (binding.set != 0)
      return createStringError(
          formatv("kernel '{0}' uses descriptor set {1}; only set 0 is bound",
                  kernel.name, binding.set));
  return Error::success();
}

static Error check(const SpirvKernel &kernel, Launch &launch,
                   MutableArrayRef<Argument> arguments) {
  launch.entry = kernel.name;
  auto fault = [&](const Twine &text) {
    return createStringError("kernel '" + kernel.name + "' " + text);
  };

  if (launch.block && !kernel.block)
    return fault("has no plain LocalSize to check a block size against");
  if (launch.block && *launch.block != *kernel.block)
    return fault(formatv("has the workgroup size {0:$[,]}, not {1:$[,]}",
                         iterator_range(*kernel.block),
                         iterator_range(*launch.block)));
  launch.block = kernel.block;
  if (Error error = checkDescriptorSets(kernel))
    return error;

  for (const SpirvBinding &binding : kernel.bindings) {
    if (binding.index >= arguments.size())
      return fault(formatv("needs argument {0}: {1} given, counted from 0",
                           binding.index, arguments.size()));
    Argument &argument = arguments[binding.index];
    // Several variables may view one buffer as different types.
    auto matches = [&](const SpirvBinding &view) {
      return view.index == binding.index &&
             (!view.element || fitType(argument, view, kernel));
    };
    if (argument.type && none_of(kernel.bindings, matches))
      return fault(formatv("takes {0} in argument {1}, and is given {2}",
                           binding.element->name, binding.index,
                           argument.type->str()));
    size_t given = argument.bytes.size();
    if (binding.numBytes > alignTo(given, binding.getUnit()))
      return fault(formatv("needs {0} bytes in argument {1}, which has {2}",
                           binding.numBytes, binding.index, given));
  }
  return Error::success();
}

/// Gives the job a launch for each kernel, unless it has chosen one.
static Error prepareToCompile(const SpirvModule &module, Job &job) {
  if (job.launches.front().entry.empty() && !module.kernels.empty()) {
    job.launches.clear();
    for (const SpirvKernel &kernel : module.kernels)
      job.launches.emplace_back().entry = kernel.name;
  }
  for (const Launch &launch : job.launches) {
    Expected<const SpirvKernel &> kernel = findKernel(module.kernels, launch);
    if (Error error =
            kernel ? checkDescriptorSets(*kernel) : kernel.takeError())
      return error;
  }
  return Error::success();
}

Expected<SpirvModule> prepareSpirv(Job &job) {
  Expected<SpirvModule> module = readSpirv(job.code);
  if (!module)
    return module;
  if (job.subgroupSize && module->subgroupSize &&
      job.subgroupSize != module->subgroupSize)
    return createStringError(
        formatv("it was lowered for subgroups of {0}, not of {1}",
                *module->subgroupSize, *job.subgroupSize));
  if (!job.subgroupSize)
    job.subgroupSize = module->subgroupSize;
  if (job.onlyCompiles) {
    if (Error error = prepareToCompile(*module, job))
      return error;
    return module;
  }
  for (Launch &launch : job.launches) {
    Expected<const SpirvKernel &> kernel = findKernel(module->kernels, launch);
    if (!kernel)
      return kernel.takeError();
    if (Error error = check(*kernel, launch, job.arguments))
      return error;
    if (auto types = findArgumentTypes(module->notes, kernel->name))
      if (Error error =
              checkArgumentTypes(*types, job.arguments, /*isPTX=*/false))
        return createStringError("kernel '" + kernel->name + "' " +
                                 toString(std::move(error)));
  }
  return module;
}

} // namespace mlir::builders::run
