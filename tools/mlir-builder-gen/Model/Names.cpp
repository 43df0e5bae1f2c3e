// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides what setters are called.

#include "Model/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

using namespace llvm;

namespace mlir::builder_gen {

/// The members of every builder. Adding one would rename somebody's setter.
static constexpr StringLiteral kReservedNames =
    "build tryBuild buildOrFold buildAndReplace loc discardableAttr "
    "discardableAttrs allOperands allResultTypes";

/// C++17's.
static constexpr StringLiteral kKeywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char char16_t char32_t class compl const const_cast constexpr continue "
    "decltype default delete do double dynamic_cast else enum explicit export "
    "extern false float for friend goto if inline int long mutable namespace "
    "new noexcept not not_eq nullptr operator or or_eq private protected "
    "public register reinterpret_cast return short signed sizeof static "
    "static_assert static_cast struct switch template this thread_local throw "
    "true try typedef typeid typename union unsigned using virtual void "
    "volatile wchar_t while xor xor_eq";

/// Later standards, compilers and C libraries make keywords or macros of these.
static constexpr StringLiteral kPlatformNames =
    "alloca assert concept consteval constinit errno linux offsetof requires "
    "setjmp typeof unix be16toh be32toh be64toh htobe16 htobe32 htobe64 "
    "htole16 htole32 htole64 le16toh le32toh le64toh";

static StringSet<> wordsOf(ArrayRef<StringRef> lists) {
  StringSet<> set;
  for (StringRef list : lists)
    for (StringRef word : split(list, ' '))
      set.insert(word);
  return set;
}

bool isKeyword(StringRef name) {
  static const StringSet<> keywords = wordsOf({kKeywords});
  return keywords.contains(name);
}

static bool isTaken(StringRef name) {
  static const StringSet<> taken = wordsOf({kReservedNames, kPlatformNames});
  return taken.contains(name) || isKeyword(name);
}

std::string setterName(StringRef odsName) {
  // MLIR's getter is "get" and then this.
  std::string name = convertToCamelFromSnakeCase(odsName, true);
  if (!name.empty())
    name.front() = toLower(name.front());
  return isTaken(name) ? name + "_" : name;
}

std::string typeAlias(StringRef name) {
  return "TypeOf" + name.take_front().upper() + name.drop_front().str();
}

void nameFields(Op &op) {
  for (Field &field : op.fields)
    field.name = setterName(field.odsName);

  for (Field &field : op.fields) {
    if (!field.odsName.empty())
      continue;
    std::string name = describe(field.kind).split(' ').first.str();
    if (op.count(field.kind) > 1)
      name += utostr(op.indexInKind(&field - op.fields.data()));
    // A name that ODS gave wins over one that we make up.
    while (op.findField(name))
      name += "_";
    field.name = name;
  }
}

bool isIdentifier(StringRef text) {
  return !text.empty() && !isDigit(text.front()) && !isKeyword(text) &&
         all_of(text, [](char c) { return isAlnum(c) || c == '_'; });
}

} // namespace mlir::builder_gen
