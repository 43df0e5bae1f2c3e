// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Spelling.h with regular expressions and a table of the implicit
// conversions that are common in MLIR's builders.

#include "Upgrade/Spelling.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::upgrade {

static bool isInName(char c) { return isAlnum(c) || c == '_' || c == ':'; }

/// Strips the leading namespaces from `name`, but keeps an enclosing class or
/// enum. MLIR's namespaces are all lower case or all upper case, while its
/// classes and enums are in mixed case.
static StringRef withoutNamespaces(StringRef name) {
  name.consume_front("::");
  while (name.contains("::")) {
    auto [scope, rest] = name.split("::");
    if (any_of(scope, isUpper) && any_of(scope, isLower))
      break;
    name = rest;
  }
  return name;
}

std::string canonicalCode(StringRef code) {
  std::string result;
  bool isInString = false;
  while (!code.empty()) {
    StringRef name = code.take_while(isInName);
    if (!isInString && !name.empty()) {
      code = code.drop_front(name.size());
      result += withoutNamespaces(name);
    } else if (!isInString && code.consume_front("/*")) {
      code = code.split("*/").second;
    } else {
      StringRef next = code.take_front(code.front() == '\\' ? 2 : 1);
      isInString ^= next == "\"";
      if (isInString || next != " ")
        result += next;
      code = code.drop_front(next.size());
    }
  }
  return result;
}

std::string canonicalValue(StringRef code) {
  static const Regex empty(
      "^(nullopt|nullptr|false|0|\"\"|([A-Z][A-Za-z0-9_]*(<.*>)?)?"
      "(\\{\\}|\\(\\)|\\(\\{\\}\\)))$");
  std::string canonical = canonicalCode(code);
  return empty.match(canonical) ? "{}" : canonical;
}

static std::string replaceAll(const Regex &pattern, StringRef by,
                              std::string text) {
  while (pattern.match(text))
    text = pattern.sub(by, text);
  return text;
}

/// Normalizes a parameter's type by dropping the details that don't matter to a
/// caller, such as `const`, `&` and the kind of list.
static std::string canonicalType(StringRef type) {
  static const Regex noise("const |&");
  static const Regex scope("[A-Za-z0-9_]*::");
  static const Regex list("(ArrayRef|SmallVector|SmallVectorImpl|vector)<");
  // Integer types all convert to one another, and so do floating-point types.
  static const Regex integer(
      "(^|<)(u?int[0-9]+_t|int|unsigned|unsignedint|size_t)($|>)");
  static const Regex real("(^|<)(float|double)($|>)");
  std::string text = canonicalCode(replaceAll(noise, "", type.str()));
  text = replaceAll(list, "list<", replaceAll(scope, "", text));
  return real.sub("\\1real\\3", integer.sub("\\1integer\\3", text));
}

static bool converts(StringRef from, StringRef to) {
  static constexpr std::pair<StringLiteral, StringLiteral> conversions[] = {
      {"list<Value>", "ValueRange"},  {"Value", "ValueRange"},
      {"list<Type>", "TypeRange"},    {"Type", "TypeRange"},
      {"list<Block*>", "BlockRange"}, {"Value", "OpFoldResult"},
      {"StringRef", "Twine"},         {"StringRef", "symbol"},
      {"StringAttr", "StringRef"},    {"string", "StringRef"},
      {"symbol", "StringRef"},        {"FlatSymbolRefAttr", "SymbolRefAttr"}};
  if (from == to || any_of(conversions, [&](const auto &each) {
        return each.first == from && each.second == to;
      }))
    return true;
  if (to == "Attribute")
    return from.ends_with("Attr") || from.ends_with("AttrInterface");
  if (to == "Type" || to == "TypeRange")
    return from.ends_with("Type");
  if (to == "Value")
    return from.starts_with("TypedValue<");
  if (to.consume_front("optional<"))
    return converts(from, to.drop_back());
  if (!to.consume_front("list<"))
    return false;
  return from.consume_front("list<")
             ? converts(from.drop_back(), to.drop_back())
             : from == to.drop_back();
}

bool convertsTo(StringRef from, StringRef to) {
  // Cache the canonical types, because the same few hundred types are compared
  // many times.
  thread_local StringMap<std::string> known;
  auto canonical = [](StringRef type) -> StringRef {
    auto [entry, isNew] = known.try_emplace(type);
    if (isNew)
      entry->second = canonicalType(type);
    return entry->second;
  };
  return from == to || converts(canonical(from), canonical(to));
}

bool areSameType(StringRef lhs, StringRef rhs) {
  return lhs == rhs || canonicalCode(lhs) == canonicalCode(rhs);
}

std::string lettersOf(StringRef name) {
  std::string letters = name.lower();
  erase(letters, '_');
  return letters;
}

std::string withoutRoots(StringRef code) {
  static const Regex root("(^|[<(, ])::");
  return replaceAll(root, "\\1", code.str());
}

} // namespace mlir::builders::upgrade
