// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements the helpers of Text.h, on top of the escaping rules and the list
// of keywords in Support/CppSyntax.h.

#include "EmitCode/Text.h"

#include "Support/CppSyntax.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

namespace mlir::builders::emit {

std::string bytesLiteral(StringRef bytes) {
  static constexpr size_t kMaxLiteralLength = 64;
  std::string text = "\"";
  size_t start = 0;
  for (char c : bytes) {
    if (text.size() - start > kMaxLiteralLength) {
      text += "\" \"";
      start = text.size();
    }
    support::appendToLiteral(text, c);
  }
  return text + '"';
}

std::string stringLiteral(StringRef bytes) {
  if (!bytes.contains('\0'))
    return bytesLiteral(bytes);
  return call("StringRef", {bytesLiteral(bytes), std::to_string(bytes.size())});
}

std::string integerLiteral(int64_t value) {
  return value == INT64_MIN ? "INT64_MIN" : std::to_string(value);
}

static std::string formatReal(const char *format, int digits, double value) {
  std::string text;
  llvm::raw_string_ostream(text) << llvm::format(format, digits, value);
  return text;
}

static constexpr int kDigitsOfDouble = 17;

double shortenReal(double value, function_ref<bool(double)> isGood) {
  for (int digits = 1; digits != kDigitsOfDouble; ++digits) {
    double rounded = 0;
    if (llvm::to_float(formatReal("%.*g", digits, value), rounded) &&
        std::isfinite(rounded) && isGood(rounded))
      return rounded;
  }
  return value;
}

std::string realLiteral(double value) {
  if (value == std::trunc(value) && std::abs(value) < 1e9)
    return formatReal("%.*f", 1, value);
  std::string text;
  double read = 0;
  for (int digits = 1; digits <= kDigitsOfDouble && read != value; ++digits) {
    text = formatReal("%.*g", digits, value);
    llvm::to_float(text, read);
  }
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string apIntLiteral(const APInt &value) {
  std::string width = std::to_string(value.getBitWidth());
  if (value.getActiveBits() <= 16)
    return call("APInt", {width, std::to_string(value.getZExtValue())});
  std::string digits = llvm::toString(value, 16, /*Signed=*/false);
  if (value.getActiveBits() <= 64)
    return call("APInt", {width, "0x" + digits});
  return call("APInt", {width, bytesLiteral(digits), "16"});
}

std::string toIdentifier(StringRef text) {
  static constexpr size_t kMaxNameLength = 40;
  bool isAllCapitals = llvm::none_of(text, llvm::isLower);
  std::string name;
  bool startsWord = false;
  for (char c : text.take_front(kMaxNameLength)) {
    if (llvm::isAlnum(c))
      name += name.empty()    ? llvm::toLower(c)
              : startsWord    ? llvm::toUpper(c)
              : isAllCapitals ? llvm::toLower(c)
                              : c;
    startsWord = !llvm::isAlnum(c);
  }
  return name.empty() || llvm::isDigit(name.front()) ? "v" + name : name;
}

bool isReservedName(StringRef name) {
  // `isReservedWord` doesn't list these macros, because setters in released
  // headers may already have these names.
  static constexpr StringLiteral kMacros[] = {
      "i386", "mips", "sparc", "stderr", "stdin", "stdout", "sun"};
  return support::isReservedWord(name) || llvm::is_contained(kMacros, name);
}

StringRef shortClassName(StringRef qualified) {
  StringRef name = qualified.ltrim(':');
  return name.consume_front("mlir::") || name.contains("::") ? name : qualified;
}

} // namespace mlir::builders::emit
