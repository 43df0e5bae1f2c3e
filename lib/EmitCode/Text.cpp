// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

#include "EmitCode/Text.h"

#include "llvm/Support/Format.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>

namespace mlir::builders::detail::emit {

std::string bytesLiteral(StringRef bytes) {
  static constexpr size_t kMaxLiteralLength = 64;
  std::string text = "\"";
  size_t start = 0;
  for (char c : bytes) {
    if (text.size() - start > kMaxLiteralLength) {
      text += "\" \"";
      start = text.size();
    }
    auto byte = static_cast<unsigned char>(c);
    // Two question marks could start a trigraph.
    if (c == '"' || c == '\\' || (c == '?' && text.back() == '?'))
      text += {'\\', c};
    else if (c == '\n' || c == '\t')
      text += c == '\n' ? "\\n" : "\\t";
    else if (llvm::isPrint(c))
      text += c;
    else
      text += {'\\', char('0' + byte / 64), char('0' + byte / 8 % 8),
               char('0' + byte % 8)};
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

bool isIdentifier(StringRef text) {
  return !text.empty() && !llvm::isDigit(text.front()) &&
         llvm::all_of(text,
                      [](char c) { return llvm::isAlnum(c) || c == '_'; }) &&
         !llvm::is_contained(reservedWords(), text);
}

ArrayRef<StringRef> reservedWords() {
  static const auto words = llvm::to_vector(llvm::split(
      "alignas alignof alloca and and_eq asm assert auto bitand bitor bool "
      "break case catch char char16_t char32_t char8_t class co_await "
      "co_return co_yield compl concept const const_cast consteval constexpr "
      "constinit continue decltype default delete do double dynamic_cast else "
      "enum errno explicit export extern false float for friend goto i386 if "
      "inline int linux long mips mutable namespace new noexcept not not_eq "
      "nullptr operator or or_eq private protected public register "
      "reinterpret_cast requires return short signed sizeof sparc static "
      "static_assert static_cast stderr stdin stdout struct sun switch "
      "template this thread_local throw true try typedef typeid typename "
      "typeof union unix unsigned using virtual void volatile wchar_t while "
      "xor xor_eq",
      ' '));
  return words;
}

StringRef shortClassName(StringRef qualified) {
  StringRef name = qualified.ltrim(':');
  return name.consume_front("mlir::") || name.contains("::") ? name : qualified;
}

} // namespace mlir::builders::detail::emit
