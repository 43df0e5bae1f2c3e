// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The smallest pieces of C++: literals, identifiers, lists and calls.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_TEXT_H
#define MLIR_BUILDERS_LIB_EMITCODE_TEXT_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/StringExtras.h"

#include <string>

namespace mlir::builders::emit {

/// Adjacent literals of printable ASCII that hold `bytes`.
std::string bytesLiteral(StringRef bytes);
/// The same, as something that converts to a `StringRef` of all the bytes.
std::string stringLiteral(StringRef bytes);

std::string integerLiteral(int64_t value);
/// The shortest that reads back as `value`, which is finite.
std::string realLiteral(double value);
std::string apIntLiteral(const APInt &value);
/// The double of the fewest digits that `isGood`, or else `value`.
double shortenReal(double value, function_ref<bool(double)> isGood);

/// A name in camel case, which no macro is likely to have. It may be a keyword.
std::string toIdentifier(StringRef text);
/// Whether `name` is a keyword or a macro, which emitted code must not declare.
bool isReservedName(StringRef name);

/// A class as code after `using namespace mlir` writes it.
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
