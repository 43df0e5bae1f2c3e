// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Serializes each `spirv.module`, and adds to the binary what MLIR's SPIR-V
// dialect can't express. The result becomes a `gpu.binary` and a `.spv` output
// file.

#include "Notes.h"
#include "Stage.h"
#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "mlir/Target/SPIRV/Serialization.h"

namespace mlir::builders::lowering {

/// Serializes the module, with an OpArrayLength for each placeholder that has
/// `lengthMark`. MLIR has no op for that instruction, so each is serialized as
/// an OpConvertPtrToU and then patched in the binary. OpConvertPtrToU has the
/// same operands except for the last, and cannot otherwise occur, because
/// Vulkan's logical addressing forbids it.
static LogicalResult serializeWithLengths(spirv::ModuleOp module,
                                          SmallVectorImpl<uint32_t> &words) {
  auto lengths = collect<spirv::UndefOp>(module);
  llvm::erase_if(lengths,
                 [](Operation *op) { return !op->hasAttr(lengthMark); });
  for (spirv::UndefOp length : lengths) {
    ImplicitLocOpBuilder b(length.getLoc(), length);
    // This is the name that MLIR gives an argument's variable.
    auto buffer = module.lookupSymbol<spirv::GlobalVariableOp>(
        (length->getParentOfType<spirv::FuncOp>().getName() + "_arg_" +
         Twine(length->getAttrOfType<IntegerAttr>(lengthMark).getInt()))
            .str());
    Value pointer = spirv::AddressOfOp::create(b, buffer);
    replace(
        length,
        spirv::ConvertPtrToUOp::create(b, b.getI32Type(), pointer).getResult());
  }
  if (failed(spirv::serialize(module, words)))
    return failure();

  constexpr uint32_t opArrayLength = 68;
  for (size_t at = spirv::kHeaderWordCount;
       at < words.size() && !lengths.empty(); at += words[at] >> 16)
    if (words[at] ==
        spirv::getPrefixedOpcode(4, spirv::Opcode::OpConvertPtrToU)) {
      words[at] = 5 << 16 | opArrayLength;
      words.insert(words.begin() + at + 4, /*member=*/0);
    }
  return success();
}

/// Inserts `text` as an OpSourceExtension. `words` must be a valid module.
static void addNote(SmallVectorImpl<uint32_t> &words, StringRef text) {
  using spirv::Opcode;
  // The instruction belongs right after the entry points and execution modes.
  size_t place = 0;
  for (size_t at = spirv::kHeaderWordCount; at < words.size();
       at += words[at] >> 16)
    if (llvm::is_contained({Opcode::OpEntryPoint, Opcode::OpExecutionMode},
                           Opcode(words[at] & 0xFFFF)))
      place = at + (words[at] >> 16);
  if (place == 0)
    return;
  SmallVector<uint32_t> note(1);
  spirv::encodeStringLiteralInto(note, text);
  note[0] = spirv::getPrefixedOpcode(note.size(), Opcode::OpSourceExtension);
  words.insert(words.begin() + place, note.begin(), note.end());
}

/// Replaces the module by a `gpu.binary`.
static LogicalResult serialize(spirv::ModuleOp module, StringRef name,
                               ArrayRef<StringRef> notes,
                               const Target &target) {
  SmallVector<uint32_t> words;
  if (failed(serializeWithLengths(module, words)))
    return failure();
  for (StringRef note : notes)
    addNote(words, note);
  addNote(words, kSubgroupSizeNote.str() + llvm::utostr(target.subgroupSize));
  StringRef bytes(reinterpret_cast<const char *>(words.data()),
                  words.size_in_bytes());
  if (failed(addFile(module->getParentOfType<ModuleOp>(), module.getLoc(), name,
                     "spv", bytes)))
    return failure();

  OpBuilder b(module);
  Attribute object = gpu::ObjectAttr::get(
      target.device, gpu::CompilationTarget::Binary, b.getStringAttr(bytes));
  builders::create<gpu::BinaryOp>(b, module.getLoc())
      .name(name)
      .offloadingHandler(Attribute())
      .objects(ArrayRef(object))
      .build();
  module.erase();
  return success();
}

#define GEN_PASS_DEF_SERIALIZESPIRV
#include "Passes.h.inc"

struct SerializeSPIRV : TargetStage<impl::SerializeSPIRVBase<SerializeSPIRV>> {
  LogicalResult runOnModule(ModuleOp module) override {
    auto modules = llvm::to_vector(module.getOps<spirv::ModuleOp>());
    if (modules.empty())
      return emitError(module.getLoc(), noKernelMessage);
    for (spirv::ModuleOp code : modules) {
      auto source = code->getAttrOfType<StringAttr>(sourceMark);
      Operation *kernels = source ? module.lookupSymbol(source) : nullptr;
      SmallVector<StringRef> notes = getNotes(kernels);
      if (kernels)
        kernels->erase();
      if (failed(serialize(code,
                           source ? source.strref()
                                  : code.getName().value_or("kernels"),
                           notes, target)))
        return failure();
    }
    return success();
  }
};

} // namespace mlir::builders::lowering
