// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Vulkan's two-call idiom for arrays: ask for the count, then for the items.

#ifndef MLIR_BUILDERS_LIB_VULKAN_ENUMERATE_H
#define MLIR_BUILDERS_LIB_VULKAN_ENUMERATE_H

#include "Names.h"

namespace mlir::builders::vulkan {

/// Calls `function(args..., &count, items)` until it has every item. The array
/// that it is given holds copies of `blankItem`.
template <typename Item, typename Function, typename... Args>
llvm::Expected<std::vector<Item>>
enumerateAll(llvm::StringRef name, const Item &blankItem, Function function,
             Args... args) {
  // Retry if the count grows between the two calls, but not indefinitely.
  constexpr int maxAttempts = 16;
  VkResult result = VK_INCOMPLETE;
  for (int attempt = 0; attempt < maxAttempts && result == VK_INCOMPLETE;
       ++attempt) {
    uint32_t count = 0;
    result = function(args..., &count, nullptr);
    if (result != VK_SUCCESS)
      continue;
    std::vector<Item> items(count, blankItem);
    if (count != 0)
      result = function(args..., &count, items.data());
    if (result == VK_SUCCESS) {
      items.resize(std::min<size_t>(count, items.size()));
      return items;
    }
  }
  return resultError(name, result);
}

} // namespace mlir::builders::vulkan

#endif // MLIR_BUILDERS_LIB_VULKAN_ENUMERATE_H
