// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the kernels of a SPIR-V binary, and what each must be given. Judging
// the rest of the module is the validation layer's job.

#include "SpirvKernels.h"

#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace llvm;

namespace mlir::builders::run {
namespace {

// Only enums and constants: the program links no MLIR.
using spirv::Decoration;
using spirv::Opcode;

constexpr uint32_t version14 = 0x10400;

struct Instruction {
  Opcode opcode = Opcode::OpNop;
  ArrayRef<uint32_t> operands;

  /// A missing operand reads as 0, which is no ID.
  uint32_t operator[](size_t index) const {
    return index < operands.size() ? operands[index] : 0;
  }
};

struct Kernel {
  std::string name;
  uint32_t function = 0;
  ArrayRef<uint32_t> interface;
};

class Reflection {
public:
  Error read(ArrayRef<uint32_t> words);
  Error check(Launch &launch, ArrayRef<Argument> arguments) const;

  bool usesCooperativeMatrices = false;

private:
  void add(const Instruction &instruction);
  Instruction definition(uint32_t id, Opcode opcode) const;
  std::optional<uint32_t> decoration(uint32_t id, Decoration kind) const;
  uint64_t bytesNeeded(uint32_t variable) const;

  /// From 1.4 on, a kernel lists the buffers that it uses.
  bool interfacesListBuffers = false;
  std::vector<Kernel> kernels;
  std::map<uint32_t, Dim3> localSizes;
  std::map<uint32_t, Instruction> definitions;
  std::map<std::pair<uint32_t, Decoration>, uint32_t> decorations;
};
} // namespace

static Kernel readEntryPoint(const Instruction &entryPoint) {
  Kernel kernel;
  kernel.function = entryPoint[1];
  auto letter = [&](size_t i) -> char {
    return entryPoint[2 + i / 4] >> (i % 4 * 8);
  };
  for (size_t i = 0; letter(i) != 0; ++i)
    kernel.name += letter(i);
  size_t interfaceStart = 2 + kernel.name.size() / 4 + 1;
  if (interfaceStart < entryPoint.operands.size())
    kernel.interface = entryPoint.operands.drop_front(interfaceStart);
  return kernel;
}

void Reflection::add(const Instruction &instruction) {
  switch (instruction.opcode) {
  case Opcode::OpCapability:
    usesCooperativeMatrices |= spirv::Capability(instruction[0]) ==
                               spirv::Capability::CooperativeMatrixKHR;
    break;
  case Opcode::OpEntryPoint:
    if (spirv::ExecutionModel(instruction[0]) ==
        spirv::ExecutionModel::GLCompute)
      kernels.push_back(readEntryPoint(instruction));
    break;
  case Opcode::OpExecutionMode:
    if (spirv::ExecutionMode(instruction[1]) == spirv::ExecutionMode::LocalSize)
      localSizes[instruction[0]] = {instruction[2], instruction[3],
                                    instruction[4]};
    break;
  case Opcode::OpDecorate:
    decorations[{instruction[0], Decoration(instruction[1])}] = instruction[2];
    break;
  case Opcode::OpTypeArray:
  case Opcode::OpTypeStruct:
  case Opcode::OpTypePointer:
    definitions[instruction[0]] = instruction;
    break;
  case Opcode::OpConstant:
  case Opcode::OpFunction:
  case Opcode::OpVariable:
    definitions[instruction[1]] = instruction;
    break;
  default:
    break;
  }
}

Error Reflection::read(ArrayRef<uint32_t> words) {
  Opcode lastOpcode = Opcode::OpNop;
  size_t position = spirv::kHeaderWordCount;
  while (position < words.size()) {
    uint32_t length = words[position] >> 16;
    if (length == 0 || length > words.size() - position)
      return createStringError(
          formatv("the SPIR-V is truncated or damaged at byte {0}",
                  position * sizeof(uint32_t)));
    lastOpcode = Opcode(words[position] & 0xFFFF);
    add({lastOpcode, words.slice(position + 1, length - 1)});
    position += length;
  }
  if (lastOpcode != Opcode::OpFunctionEnd ||
      any_of(kernels, [&](const Kernel &kernel) {
        return definition(kernel.function, Opcode::OpFunction).operands.empty();
      }))
    return createStringError(
        "the SPIR-V is truncated: it ends before its functions do");
  interfacesListBuffers = words[1] >= version14;
  return Error::success();
}

/// An empty instruction unless `id` is defined by `opcode`.
Instruction Reflection::definition(uint32_t id, Opcode opcode) const {
  auto found = definitions.find(id);
  if (found == definitions.end() || found->second.opcode != opcode)
    return {};
  return found->second;
}

std::optional<uint32_t> Reflection::decoration(uint32_t id,
                                               Decoration kind) const {
  auto found = decorations.find({id, kind});
  if (found == decorations.end())
    return std::nullopt;
  return found->second;
}

/// Known for a struct that starts with an array of fixed length, which is what
/// a static memref becomes. Otherwise 0.
uint64_t Reflection::bytesNeeded(uint32_t variable) const {
  uint32_t pointer = definition(variable, Opcode::OpVariable)[0];
  uint32_t block = definition(pointer, Opcode::OpTypePointer)[2];
  uint32_t array = definition(block, Opcode::OpTypeStruct)[1];
  uint64_t length = definition(definition(array, Opcode::OpTypeArray)[2],
                               Opcode::OpConstant)[2];
  return length * decoration(array, Decoration::ArrayStride).value_or(0);
}

Error Reflection::check(Launch &launch, ArrayRef<Argument> arguments) const {
  Expected<const Kernel &> kernel = findKernel(kernels, launch);
  if (!kernel)
    return kernel.takeError();
  launch.entry = kernel->name;
  auto fault = [&](const Twine &text) {
    return createStringError("kernel '" + kernel->name + "' " + text);
  };

  if (auto size = localSizes.find(kernel->function); size != localSizes.end()) {
    if (launch.block && *launch.block != size->second)
      return fault(formatv("has the workgroup size {0:$[,]}, not {1:$[,]}",
                           iterator_range(size->second),
                           iterator_range(*launch.block)));
    launch.block = size->second;
  } else if (launch.block) {
    return fault("has no plain LocalSize to check a block size against");
  }

  for (uint32_t id : make_first_range(definitions)) {
    std::optional<uint32_t> binding = decoration(id, Decoration::Binding);
    if (!binding ||
        (interfacesListBuffers && !is_contained(kernel->interface, id)))
      continue;
    if (uint32_t set = decoration(id, Decoration::DescriptorSet).value_or(0))
      return fault(
          formatv("uses descriptor set {0}; only set 0 is bound", set));
    if (*binding >= arguments.size())
      return fault(formatv("needs argument {0}: {1} given, counted from 0",
                           *binding, arguments.size()));
    // Before 1.4, the variable may be another kernel's.
    if (!interfacesListBuffers && kernels.size() > 1)
      continue;
    // Narrow elements may be packed into whole words.
    size_t given = arguments[*binding].bytes.size();
    if (bytesNeeded(id) > alignTo(given, sizeof(uint32_t)))
      return fault(formatv("needs {0} bytes in argument {1}, which has {2}",
                           bytesNeeded(id), *binding, given));
  }
  return Error::success();
}

bool hasSpirvMagic(StringRef code) {
  return code.size() >= sizeof(uint32_t) &&
         support::endian::read32le(code.data()) == spirv::kMagicNumber;
}

Expected<SpirvModule> prepareSpirv(Job &job) {
  if (job.code.size() % sizeof(uint32_t) != 0)
    return createStringError("the SPIR-V is truncated or damaged: its " +
                             Twine(job.code.size()) +
                             " bytes are not a whole number of words");
  SpirvModule module;
  for (size_t i = 0; i < job.code.size(); i += sizeof(uint32_t))
    module.words.push_back(support::endian::read32le(&job.code[i]));

  Reflection reflection;
  if (Error error = reflection.read(module.words))
    return error;
  for (Launch &launch : job.launches)
    if (Error error = reflection.check(launch, job.arguments))
      return error;
  module.usesCooperativeMatrices = reflection.usesCooperativeMatrices;
  return module;
}

} // namespace mlir::builders::run
