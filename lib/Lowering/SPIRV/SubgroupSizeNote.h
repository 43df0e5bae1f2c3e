// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Records in a SPIR-V binary the subgroup size that it was lowered for. Vulkan
// allows no execution mode for that, so it is the text of an OpSourceExtension,
// which drivers ignore.

#ifndef MLIR_BUILDERS_LIB_LOWERING_SPIRV_SUBGROUPSIZENOTE_H
#define MLIR_BUILDERS_LIB_LOWERING_SPIRV_SUBGROUPSIZENOTE_H

#include "llvm/ADT/StringRef.h"

#include <optional>

namespace mlir::builders::lowering {

inline constexpr llvm::StringLiteral kSubgroupSizeNote =
    "mlir_builders.subgroup_size=";

inline std::optional<uint32_t> parseSubgroupSizeNote(llvm::StringRef text) {
  uint32_t size = 0;
  if (!text.consume_front(kSubgroupSizeNote) || text.getAsInteger(10, size))
    return std::nullopt;
  return size;
}

} // namespace mlir::builders::lowering

#endif // MLIR_BUILDERS_LIB_LOWERING_SPIRV_SUBGROUPSIZENOTE_H
