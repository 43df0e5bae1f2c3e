// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Scans a SPIR-V binary for its kernels, their bindings and workgroup sizes.

#include "SpirvReflection.h"
#include "Lowering/Notes.h"

#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/FormatVariadic.h"

#include <map>

using namespace llvm;

namespace mlir::builders::run {
namespace {

// Use only MLIR's enums and constants, since the runner links no MLIR library.
using spirv::BuiltIn;
using spirv::Decoration;
using spirv::Opcode;

constexpr uint32_t version14 = 0x10400;

struct Instruction {
  Opcode opcode = Opcode::OpNop;
  ArrayRef<uint32_t> operands;

  /// A missing operand reads as 0, which is not a valid ID.
  uint32_t operator[](size_t index) const {
    return index < operands.size() ? operands[index] : 0;
  }

  std::string stringAt(size_t index) const {
    std::string text;
    while (char letter =
               (*this)[index + text.size() / 4] >> (text.size() % 4 * 8))
      text += letter;
    return text;
  }
};

class Reader {
public:
  Error read(SpirvModule &module);

private:
  void add(const Instruction &instruction, SpirvModule &module);
  Instruction definition(uint32_t id) const;
  std::optional<uint32_t> decoration(uint32_t id, Decoration kind) const;
  SpirvBinding describeBinding(uint32_t variable) const;
  SpirvKernel describeKernel(const Instruction &entryPoint,
                             uint32_t version) const;

  std::vector<Instruction> entryPoints;
  std::map<uint32_t, Dim3> localSizes;
  std::map<uint32_t, Instruction> definitions;
  std::map<std::pair<uint32_t, Decoration>, uint32_t> decorations;
  std::map<uint32_t, std::vector<Instruction>> bodies;
  uint32_t currentFunction = 0;
};
} // namespace

void Reader::add(const Instruction &instruction, SpirvModule &module) {
  bodies[currentFunction].push_back(instruction);
  switch (instruction.opcode) {
  case Opcode::OpCapability:
    module.usesCooperativeMatrices |= spirv::Capability(instruction[0]) ==
                                      spirv::Capability::CooperativeMatrixKHR;
    break;
  case Opcode::OpEntryPoint:
    if (spirv::ExecutionModel(instruction[0]) ==
        spirv::ExecutionModel::GLCompute)
      entryPoints.push_back(instruction);
    break;
  case Opcode::OpExecutionMode:
    if (spirv::ExecutionMode(instruction[1]) == spirv::ExecutionMode::LocalSize)
      localSizes[instruction[0]] = {instruction[2], instruction[3],
                                    instruction[4]};
    break;
  case Opcode::OpSourceExtension:
    module.notes.push_back(instruction.stringAt(0));
    if (auto size = lowering::parseSubgroupSizeNote(module.notes.back()))
      module.subgroupSize = size;
    break;
  case Opcode::OpDecorate:
    decorations[{instruction[0], Decoration(instruction[1])}] = instruction[2];
    break;
  case Opcode::OpTypeArray:
  case Opcode::OpTypeFloat:
  case Opcode::OpTypeInt:
  case Opcode::OpTypePointer:
  case Opcode::OpTypeRuntimeArray:
  case Opcode::OpTypeStruct:
  case Opcode::OpTypeVector:
    definitions[instruction[0]] = instruction;
    break;
  case Opcode::OpFunction:
    currentFunction = instruction[1];
    [[fallthrough]];
  case Opcode::OpConstant:
  case Opcode::OpVariable:
    definitions[instruction[1]] = instruction;
    break;
  default:
    break;
  }
}

/// Returns an empty instruction if the ID's definition was not recorded.
Instruction Reader::definition(uint32_t id) const {
  auto found = definitions.find(id);
  return found == definitions.end() ? Instruction() : found->second;
}

std::optional<uint32_t> Reader::decoration(uint32_t id, Decoration kind) const {
  auto found = decorations.find({id, kind});
  if (found == decorations.end())
    return std::nullopt;
  return found->second;
}

static std::optional<ElementType> toElementType(const Instruction &type) {
  if (type.opcode != Opcode::OpTypeInt && type.opcode != Opcode::OpTypeFloat)
    return std::nullopt;
  // A float's third operand is its encoding.
  StringRef kind = type.opcode == Opcode::OpTypeInt ? "i"
                   : type.operands.size() > 2       ? "bf"
                                                    : "f";
  return expectedToOptional(parseElementType((kind + Twine(type[1])).str()));
}

SpirvBinding Reader::describeBinding(uint32_t variable) const {
  SpirvBinding binding;
  binding.set = decoration(variable, Decoration::DescriptorSet).value_or(0);
  binding.index = *decoration(variable, Decoration::Binding);
  Instruction block = definition(definition(definition(variable)[0])[2]);
  if (block.opcode != Opcode::OpTypeStruct)
    return binding;

  Instruction type = definition(block[1]);
  if (std::optional<ElementType> number = toElementType(type))
    binding.numBytes = number->getNumBytes();
  if (Instruction length = definition(type[2]);
      type.opcode == Opcode::OpTypeArray && length.opcode == Opcode::OpConstant)
    binding.numBytes = uint64_t(length[2]) *
                       decoration(type[0], Decoration::ArrayStride).value_or(0);
  for (Opcode wrapper :
       {Opcode::OpTypeRuntimeArray, Opcode::OpTypeArray, Opcode::OpTypeVector})
    if (type.opcode == wrapper)
      type = definition(type[1]);
  if (block.operands.size() == 2)
    binding.element = toElementType(type);
  return binding;
}

/// The opcodes are given as numbers, because MLIR doesn't name them all.
static bool isSubgroupOp(Opcode opcode) {
  constexpr std::pair<unsigned, unsigned> ranges[] = {
      {261, 271},    // OpGroupAll to OpGroupSMax
      {333, 366},    // OpGroupNonUniformElect to OpGroupNonUniformQuadSwap
      {4421, 4422},  // OpSubgroupBallotKHR, OpSubgroupFirstInvocationKHR
      {4428, 4432},  // OpSubgroupAllKHR to OpSubgroupReadInvocationKHR
      {4457, 4460}}; // OpCooperativeMatrixLoadKHR to ...LengthKHR
  return any_of(ranges, [&](auto range) {
    return unsigned(opcode) >= range.first && unsigned(opcode) <= range.second;
  });
}

static bool isSubgroupVariable(BuiltIn builtIn) {
  return (builtIn >= BuiltIn::SubgroupSize &&
          builtIn <= BuiltIn::SubgroupLocalInvocationId) ||
         (builtIn >= BuiltIn::SubgroupEqMask &&
          builtIn <= BuiltIn::SubgroupLtMask);
}

SpirvKernel Reader::describeKernel(const Instruction &entryPoint,
                                   uint32_t version) const {
  SpirvKernel kernel;
  kernel.name = entryPoint.stringAt(2);
  if (auto size = localSizes.find(entryPoint[1]); size != localSizes.end())
    kernel.block = size->second;

  SetVector<uint64_t> functions;
  functions.insert(entryPoint[1]);
  for (size_t i = 0; i < functions.size(); ++i)
    if (auto body = bodies.find(functions[i]); body != bodies.end())
      for (const Instruction &instruction : body->second) {
        if (instruction.opcode == Opcode::OpFunctionCall)
          functions.insert(instruction[2]);
        kernel.usesSubgroups |= isSubgroupOp(instruction.opcode);
        kernel.usesAtomics |= instruction.opcode >= Opcode::OpAtomicExchange &&
                              instruction.opcode <= Opcode::OpAtomicXor;
      }

  ArrayRef<uint32_t> interface = entryPoint.operands.drop_front(
      std::min(entryPoint.operands.size(), 2 + kernel.name.size() / 4 + 1));
  for (uint32_t id : make_first_range(definitions)) {
    bool isListed = is_contained(interface, id);
    if (auto builtIn = decoration(id, Decoration::BuiltIn); builtIn && isListed)
      kernel.usesSubgroups |= isSubgroupVariable(BuiltIn(*builtIn));
    // Only from 1.4 on does a kernel list the buffers that it uses.
    if (!decoration(id, Decoration::Binding) ||
        (version >= version14 && !isListed))
      continue;
    SpirvBinding &binding = kernel.bindings.emplace_back(describeBinding(id));
    if (version < version14 && entryPoints.size() > 1) {
      binding.numBytes = 0;
      binding.element.reset();
    }
  }
  return kernel;
}

Error Reader::read(SpirvModule &module) {
  ArrayRef<uint32_t> words = module.words;
  Opcode lastOpcode = Opcode::OpNop;
  size_t position = spirv::kHeaderWordCount;
  while (position < words.size()) {
    uint32_t length = words[position] >> 16;
    if (length == 0 || length > words.size() - position)
      return createStringError(
          formatv("the SPIR-V is truncated or damaged at byte {0}",
                  position * sizeof(uint32_t)));
    lastOpcode = Opcode(words[position] & 0xFFFF);
    add({lastOpcode, words.slice(position + 1, length - 1)}, module);
    position += length;
  }
  if (lastOpcode != Opcode::OpFunctionEnd ||
      any_of(entryPoints, [&](const Instruction &entryPoint) {
        return definition(entryPoint[1]).opcode != Opcode::OpFunction;
      }))
    return createStringError(
        "the SPIR-V is truncated: it ends before its functions do");
  for (const Instruction &entryPoint : entryPoints)
    module.kernels.push_back(describeKernel(entryPoint, words[1]));
  return Error::success();
}

Expected<SpirvModule> readSpirv(StringRef code) {
  if (code.size() % sizeof(uint32_t) != 0)
    return createStringError("the SPIR-V is truncated or damaged: its " +
                             Twine(code.size()) +
                             " bytes are not a whole number of words");
  SpirvModule module;
  for (size_t i = 0; i < code.size(); i += sizeof(uint32_t))
    module.words.push_back(llvm::support::endian::read32le(code.data() + i));
  if (Error error = Reader().read(module))
    return error;
  return module;
}

} // namespace mlir::builders::run
