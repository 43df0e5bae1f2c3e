// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The parts of the builtin dialect that only newer commits of MLIR have. They
// are found by feature, because MLIR's main branch changes its version number
// long before it changes its API.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_COMPAT_H
#define MLIR_BUILDERS_LIB_EMITCODE_COMPAT_H

#include "mlir-builders/detail/Chain/Results.h"

namespace mlir {
class FileLineColRange;
class GraphType;
} // namespace mlir

namespace mlir::builders::emit {

/// Calls the generic lambda `use` with `object` if this MLIR defines the class
/// `T`, and `object` is an instance of it.
template <typename T, typename Object, typename Use>
void ifDefinedAs([[maybe_unused]] Object object, [[maybe_unused]] Use use) {
  if constexpr (detail::kIsComplete<T>)
    if (auto typed = dyn_cast<T>(object))
      use(typed);
}

template <typename Flags>
using PrintsNameLocs = decltype(std::declval<Flags>().printNameLocAsPrefix());

/// Makes the printer name values after their `NameLoc`s, if this MLIR supports
/// that.
template <typename Flags>
void nameValuesAfterLocations([[maybe_unused]] Flags &flags) {
  if constexpr (llvm::is_detected<PrintsNameLocs, Flags>::value)
    flags.printNameLocAsPrefix();
}

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_COMPAT_H
