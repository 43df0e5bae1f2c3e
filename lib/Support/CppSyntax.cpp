// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements CppSyntax.h. The generator and --emit-builder-code both write C++,
// and share these lists of reserved names and this way of escaping strings.

#include "Support/CppSyntax.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace mlir::builders::support {

static constexpr llvm::StringLiteral kKeywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char char16_t char32_t class compl const const_cast constexpr continue "
    "decltype default delete do double dynamic_cast else enum explicit export "
    "extern false float for friend goto if inline int long mutable namespace "
    "new noexcept not not_eq nullptr operator or or_eq private protected "
    "public register reinterpret_cast return short signed sizeof static "
    "static_assert static_cast struct switch template this thread_local throw "
    "true try typedef typeid typename union unsigned using virtual void "
    "volatile wchar_t while xor xor_eq";

/// Names that are keywords or macros in later standards, or in some compilers
/// and C libraries. Adding a word here renames every setter that has that name.
static constexpr llvm::StringLiteral kPlatformNames =
    "alloca assert char8_t co_await co_return co_yield concept consteval "
    "constinit errno linux offsetof requires setjmp typeof unix be16toh "
    "be32toh be64toh htobe16 htobe32 htobe64 htole16 htole32 htole64 le16toh "
    "le32toh le64toh";

static llvm::StringSet<> wordsOf(llvm::StringRef list) {
  llvm::StringSet<> words;
  for (llvm::StringRef word : llvm::split(list, ' '))
    words.insert(word);
  return words;
}

bool isKeyword(llvm::StringRef name) {
  static const llvm::StringSet<> keywords = wordsOf(kKeywords);
  return keywords.contains(name);
}

bool isIdentifier(llvm::StringRef text) {
  return !text.empty() && !llvm::isDigit(text.front()) && !isKeyword(text) &&
         llvm::all_of(text,
                      [](char c) { return llvm::isAlnum(c) || c == '_'; });
}

bool isReservedWord(llvm::StringRef name) {
  static const llvm::StringSet<> platformNames = wordsOf(kPlatformNames);
  return isKeyword(name) || platformNames.contains(name);
}

// raw_ostream::write_escaped would do, except that it lets trigraphs through.
void appendToLiteral(std::string &literal, char byte) {
  auto code = static_cast<unsigned char>(byte);
  if (byte == '"' || byte == '\\' || (byte == '?' && literal.back() == '?'))
    literal += {'\\', byte};
  else if (byte == '\n' || byte == '\t')
    literal += byte == '\n' ? "\\n" : "\\t";
  else if (llvm::isPrint(byte))
    literal += byte;
  else
    literal += {'\\', char('0' + code / 64), char('0' + code / 8 % 8),
                char('0' + code % 8)};
}

std::string stringLiteral(llvm::StringRef bytes) {
  std::string literal = "\"";
  for (char byte : bytes)
    appendToLiteral(literal, byte);
  return literal + '"';
}

} // namespace mlir::builders::support
