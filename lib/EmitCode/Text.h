// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helpers that format small pieces of C++ for --emit-builder-code: literals,
// identifiers, braced lists and calls.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_TEXT_H
#define MLIR_BUILDERS_LIB_EMITCODE_TEXT_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

#include <string>

namespace mlir::builders::emit {

/// Returns a string literal for `bytes`. A long one is split into adjacent
/// literals, so that it can be wrapped.
std::string bytesLiteral(StringRef bytes);
/// Like `bytesLiteral`, but adds the length if `bytes` contains a NUL.
std::string stringLiteral(StringRef bytes);

std::string integerLiteral(int64_t value);
/// Returns a short literal that reads back as `value`, which must be finite.
std::string realLiteral(double value);
std::string apIntLiteral(const APInt &value);
/// Rounds `value` to the fewest significant digits for which `isGood` holds.
double shortenReal(double value, function_ref<bool(double)> isGood);

/// Converts `text` to lower camel case, which macros rarely use. The result may
/// be a keyword.
std::string toIdentifier(StringRef text);
/// Whether `name` is a keyword or a macro, which emitted code must not declare.
bool isReservedName(StringRef name);

/// Returns the name of a class as it is written after `using namespace mlir`.
StringRef shortClassName(StringRef qualified);

inline std::string call(const Twine &callee, ArrayRef<std::string> arguments) {
  return (callee + "(" + llvm::join(arguments, ", ") + ")").str();
}

template <typename Range, typename Spell>
std::string braced(Range &&range, Spell spell) {
  std::string text = "{";
  for (auto &&element : range) {
    if (text.size() > 1)
      text += ", ";
    text += spell(element);
  }
  return text + "}";
}

inline std::string boolLiteral(bool value) { return value ? "true" : "false"; }

inline constexpr const char *kContext = "b.getContext()";

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_TEXT_H
