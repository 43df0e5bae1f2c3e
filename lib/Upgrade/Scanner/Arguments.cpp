// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements Arguments.h. An argument's type is guessed from the declaration of
// a variable, or from the name of the function that it calls.

#include "Upgrade/Scanner/Arguments.h"

#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace mlir::builders::upgrade::scanner {

SmallVector<size_t, 2> countArguments(const Tokens &tokens, size_t open,
                                      size_t numSkipped) {
  std::vector<size_t> starts = tokens.argumentsOf(open);
  size_t count = starts.size();
  starts.push_back(tokens.partner(open) + 1);
  if (count < numSkipped || any_of(
                                drop_begin(starts),
                                [&](size_t next) {
                                  return tokens.text(next - 2) == "." ||
                                         tokens.text(next - 2) == "__VA_ARGS__";
                                }))
    return {};
  return {count - numSkipped};
}

bool looksLikeLocation(const Tokens &tokens, size_t at) {
  for (; at < tokens.size() && tokens.text(at) != "," && tokens.text(at) != ")";
       ++at) {
    StringRef name = tokens.text(at);
    if (name == "loc" || name == "location" || name.ends_with("Loc") ||
        name.ends_with("Location") || name.ends_with("Loc::get"))
      return true;
    if (name == "(")
      at = tokens.partner(at);
  }
  return false;
}

SmallVector<size_t, 2> countAfterLocation(const Tokens &tokens, size_t open,
                                          size_t numSkipped,
                                          std::optional<bool> needsLocation) {
  std::vector<size_t> starts = tokens.argumentsOf(open);
  if (numSkipped < starts.size() &&
      looksLikeLocation(tokens, starts[numSkipped]))
    needsLocation = true;
  SmallVector<size_t, 2> counts;
  if (needsLocation.value_or(true))
    counts = countArguments(tokens, open, numSkipped + 1);
  if (!needsLocation.value_or(false))
    append_range(counts, countArguments(tokens, open, numSkipped));
  return counts;
}

namespace {

/// A rough category of C++ type. An argument of one sort doesn't convert to
/// another, except that a `Type` or a `Value` may convert to `Types`.
enum class Sort {
  Unknown,
  Number,
  Value,
  Type,
  Types,
  Attribute,
  NamedAttributes
};

} // namespace

static Sort sortOfType(StringRef type) {
  bool isList = type.contains('<') && !type.contains("optional<");
  type = lastPart(type.rtrim("&> ").substr(type.rfind('<') + 1));
  if (is_contained({"int", "unsigned", "int32_t", "int64_t", "uint32_t",
                    "uint64_t", "size_t"},
                   type))
    return Sort::Number;
  if (type == "Value" || type == "ValueRange")
    return Sort::Value;
  if (type == "Type" || type == "TypeRange")
    return isList || type == "TypeRange" ? Sort::Types : Sort::Type;
  if (type == "NamedAttribute")
    return Sort::NamedAttributes;
  return type == "Attribute" || type.ends_with("Attr") ? Sort::Attribute
                                                       : Sort::Unknown;
}

/// Guesses the sort of the argument that spans the tokens `first` to `last`,
/// inclusive.
static Sort sortOfArgument(const Tokens &tokens, size_t first, size_t last,
                           function_ref<StringRef(StringRef)> typeOf) {
  if (first == last)
    return tokens.text(first) == "0" ? Sort::Number
                                     : sortOfType(typeOf(tokens.text(first)));
  size_t callee = tokens.partner(last) - 1;
  if (!tokens.isName(callee))
    return Sort::Unknown;
  StringRef name = tokens.text(callee);
  if (callee == first)
    return sortOfType(name);
  if (tokens.text(callee - 1) != "." || !name.starts_with("get"))
    return Sort::Unknown;
  if (name == "getResult")
    return Sort::Value;
  if (name.ends_with("BitWidth"))
    return Sort::Number;
  static constexpr StringLiteral typeGetters[] = {
      "getType", "getElementType", "getIntegerType", "getIndexType"};
  bool isType = is_contained(typeGetters, name) ||
                (name.ends_with("Type") &&
                 name.find_first_of("0123456789") != StringRef::npos);
  return isType ? Sort::Type : Sort::Unknown;
}

static bool mayTake(const Signature::Parameter &parameter, Sort given,
                    bool mayConvert) {
  if (given == Sort::Unknown)
    return true;
  return any_of(parameter.types, [&](StringRef type) {
    Sort taken = sortOfType(type);
    // For a `Type` argument, prefer the generated builder that takes a `Type`
    // to the one that takes an unnamed `TypeRange`, as C++ does.
    bool converts = given == Sort::Type ? mayConvert || !parameter.name.empty()
                                        : mayConvert && given == Sort::Value;
    return taken == given || taken == Sort::Unknown ||
           (taken == Sort::Types && converts);
  });
}

std::vector<Calls> keepPlausible(std::vector<Calls> builders,
                                 const Tokens &tokens, size_t open,
                                 function_ref<StringRef(StringRef)> typeOf) {
  if (builders.size() < 2)
    return builders;
  std::vector<size_t> starts = tokens.argumentsOf(open);
  starts.push_back(tokens.partner(open) + 1);
  std::vector<Sort> sorts;
  for (auto [start, next] : zip(starts, drop_begin(starts)))
    sorts.push_back(sortOfArgument(tokens, start, next - 2, typeOf));
  for (bool mayConvert : {false, true}) {
    std::vector<Calls> plausible;
    copy_if(builders, std::back_inserter(plausible), [&](const Calls &calls) {
      // The builder's own arguments are the call's last.
      return calls.most > sorts.size() ||
             all_of(zip(calls.signature->parameters,
                        ArrayRef(sorts).take_back(calls.most)),
                    [&](auto pair) {
                      return mayTake(std::get<0>(pair), std::get<1>(pair),
                                     mayConvert);
                    });
    });
    if (!plausible.empty())
      return plausible;
  }
  return builders;
}

} // namespace mlir::builders::upgrade::scanner
