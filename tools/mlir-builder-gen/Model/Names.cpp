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

/// Those of C++20's that lowerCamelCase can produce.
static constexpr StringLiteral kKeywords =
    "alignas alignof and asm auto bitand bitor bool break case catch char "
    "class compl concept const consteval constexpr constinit continue decltype "
    "default delete do double else enum explicit export extern false float for "
    "friend goto if inline int long mutable namespace new noexcept not nullptr "
    "operator or private protected public register requires return short "
    "signed sizeof static struct switch template this throw true try typedef "
    "typeid typename union unsigned using virtual void volatile while xor";

/// Compilers and C libraries make keywords or macros of these.
static constexpr StringLiteral kPlatformNames =
    "alloca assert errno linux offsetof setjmp typeof unix";

static bool isTaken(StringRef name) {
  static const StringSet<> taken = [] {
    SmallVector<StringRef> words;
    for (StringRef list : {kReservedNames, kKeywords, kPlatformNames})
      list.split(words, ' ');
    StringSet<> set;
    set.insert(words.begin(), words.end());
    return set;
  }();
  return taken.contains(name);
}

std::string setterName(StringRef odsName) {
  // MLIR's getter is "get" and then this.
  std::string name = convertToCamelFromSnakeCase(odsName, true);
  if (!name.empty())
    name.front() = toLower(name.front());
  return isTaken(name) ? name + "_" : name;
}

void nameFields(Op &op) {
  for (Field &field : op.fields)
    field.name = setterName(field.odsName);

  for (Field &field : op.fields) {
    if (!field.odsName.empty())
      continue;
    auto isSameKind = [&](const Field &other) { return other.is(field.kind); };
    std::string name = describe(field.kind).split(' ').first.str();
    if (count_if(op.fields, isSameKind) > 1)
      name += utostr(std::count_if(op.fields.data(), &field, isSameKind));
    // A name that ODS gave wins over one that we make up.
    while (op.findField(name))
      name += "_";
    field.name = name;
  }
}

bool isIdentifier(StringRef text) {
  return !text.empty() && !isDigit(text.front()) &&
         all_of(text, [](char c) { return isAlnum(c) || c == '_'; });
}

} // namespace mlir::builder_gen
