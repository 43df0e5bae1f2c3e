// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Records in a SPIR-V binary the subgroup size that it was lowered for. Vulkan
// allows no execution mode for that, so it is the text of an OpSourceExtension,
// which drivers ignore.

#ifndef MLIR_BUILDERS_LIB_SUPPORT_SUBGROUPSIZENOTE_H
#define MLIR_BUILDERS_LIB_SUPPORT_SUBGROUPSIZENOTE_H

#include "mlir/Target/SPIRV/SPIRVBinaryUtils.h"
#include "llvm/ADT/StringExtras.h"

#include <optional>

namespace mlir::builders::detail {

inline constexpr llvm::StringLiteral kSubgroupSizeNote =
    "mlir_builders.subgroup_size=";

inline std::optional<uint32_t> parseSubgroupSizeNote(llvm::StringRef text) {
  uint32_t size = 0;
  if (!text.consume_front(kSubgroupSizeNote) || text.getAsInteger(10, size))
    return std::nullopt;
  return size;
}

/// `words` must be a valid module.
inline void addSubgroupSizeNote(llvm::SmallVectorImpl<uint32_t> &words,
                                uint32_t size) {
  using spirv::Opcode;
  // Its place is right after the entry points and their modes.
  size_t place = 0;
  for (size_t at = spirv::kHeaderWordCount; at < words.size();
       at += words[at] >> 16)
    if (llvm::is_contained({Opcode::OpEntryPoint, Opcode::OpExecutionMode},
                           Opcode(words[at] & 0xFFFF)))
      place = at + (words[at] >> 16);
  if (place == 0)
    return;
  llvm::SmallVector<uint32_t> note(1);
  spirv::encodeStringLiteralInto(note,
                                 kSubgroupSizeNote.str() + llvm::utostr(size));
  note[0] = spirv::getPrefixedOpcode(note.size(), Opcode::OpSourceExtension);
  words.insert(words.begin() + place, note.begin(), note.end());
}

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_LIB_SUPPORT_SUBGROUPSIZENOTE_H
