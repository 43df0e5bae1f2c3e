// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Matches a call's arguments to a new builder's parameters by name. It fills a
// parameter that the call lacks only with a value that is known to mean "not
// given". A hand-written builder's `std::optional` without a default is not
// such a case: vector.transfer_read's new `padding` gives poison for
// `std::nullopt`, where the old builder gave zero.

#include "Upgrade/Rearrange.h"

#include "Upgrade/MatchSetters.h"
#include "Upgrade/Spelling.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::upgrade {

/// Returns C++ for the default `value` that is valid at a call site. ODS
/// defaults are written for the op's own scope, so the result is empty if the
/// value might not compile elsewhere.
static std::string spellDefault(StringRef value, StringRef type) {
  static const Regex portable("^(true|false|nullptr|(::)?std::nullopt|-?[0-9]+|"
                              "(::)?mlir::[A-Za-z0-9_:]+(\\(\\))?)$");
  if (portable.match(value))
    return withoutRoots(value);
  // `create<Op>` can't forward braces.
  static const Regex qualified("^(::)?(mlir|llvm)::[A-Za-z0-9_:]+$");
  return value == "{}" && qualified.match(type) ? withoutRoots(type) + "()"
                                                : "";
}

/// What to pass for a parameter that the call doesn't give. Empty if unknown.
static std::string spellAbsent(const Class &op, const Signature &signature,
                               const Signature::Parameter &parameter,
                               bool isUnwrapped) {
  const std::string &type = parameter.typeIn(isUnwrapped);
  const Setter *field = op.findSetter(parameter.name);
  if (signature.kind != Signature::Kind::Generated || !field ||
      op.kind != Class::Kind::Op)
    return spellDefault(parameter.defaultValue, type);
  if (field->isRequired || field->arity == manifest::Arity::Single)
    return "";
  if (field->kind == FieldKind::Property || (isUnwrapped && parameter.unwraps))
    return spellDefault(field->defaultValue, type);
  if (field->arity == manifest::Arity::VariadicOfVariadic)
    return "llvm::ArrayRef<mlir::ValueRange>()";
  bool isNullable =
      field->kind == FieldKind::Operand || field->kind == FieldKind::Attribute;
  return isNullable ? spellDefault("{}", type) : "";
}

/// Returns the index in `is` of the parameter that is at `index` in `was`.
static std::optional<size_t> findParameter(const ClassPair &pair,
                                           const Signature &was, size_t index,
                                           const Signature &is) {
  const std::string &name = was.parameters[index].name;
  if (name.empty())
    return is.indexOf("");
  if (was.kind != Signature::Kind::Generated && is.indexOf(name))
    return is.indexOf(name);
  for (const auto &[from, to, evidence] : pair.setters)
    if (from && to && from->name == name && evidence != Evidence::Type)
      return is.indexOf(to->name);
  return std::nullopt;
}

static std::vector<NewArgument> fitTo(const ClassPair &pair, const Calls &call,
                                      const Signature &is, bool isUnwrapped) {
  const Signature &was = *call.signature;
  std::vector<NewArgument> arguments(is.numRequiredIn(isUnwrapped));
  for (auto [index, from] : enumerate(was.parameters)) {
    std::optional<size_t> place = findParameter(pair, was, index, is);
    if (!place)
      return {};
    const Signature::Parameter &to = is.parameters[*place];
    if (index >= call.most) {
      if (was.kind != Signature::Kind::Generated &&
          canonicalValue(from.defaultValue) != canonicalValue(to.defaultValue))
        return {};
      continue;
    }
    arguments.resize(std::max(arguments.size(), *place + 1));
    if (arguments[*place].oldIndex ||
        !convertsTo(from.typeIn(call.isUnwrapped.value_or(false)),
                    to.typeIn(isUnwrapped)))
      return {};
    arguments[*place].oldIndex = index;
  }
  for (auto [argument, parameter] : zip(arguments, is.parameters)) {
    if (argument.oldIndex)
      continue;
    std::string value = spellAbsent(pair.after, is, parameter, isUnwrapped);
    if (value.empty())
      return {};
    argument.code = "/*" + parameter.name + "=*/" + value;
  }
  return arguments;
}

/// Whether the rewrite only swaps arguments of compatible types. The rewritten
/// call would still compile with the old MLIR, so a second run couldn't tell
/// that it was rewritten, and would undo the edit.
static bool onlySwapsLikeTypes(const Calls &call,
                               ArrayRef<NewArgument> arguments) {
  auto typeAt = [&](size_t index) -> StringRef {
    return call.signature->parameters[index].typeIn(
        call.isUnwrapped.value_or(false));
  };
  return arguments.size() == call.most &&
         all_of(seq<size_t>(call.most), [&](size_t index) {
           return convertsTo(typeAt(*arguments[index].oldIndex), typeAt(index));
         });
}

std::vector<NewArgument> rearrange(const Class &before, const Class &after,
                                   const Calls &call) {
  using Kind = Signature::Kind;
  const Signature &was = *call.signature;
  bool isGenerated = was.kind == Kind::Generated;
  if (was.kind == Kind::Collective || was.kind == Kind::Unknown ||
      (isGenerated && before.kind == Class::Kind::Op && !was.knowsForms))
    return {};
  // Skip the hand-written builders that the old version already had, because
  // they may do something different from the one that was called.
  auto isOld = [&](const Signature &is) {
    return any_of(before.signatures, [&](const Signature &each) {
      return std::equal(each.parameters.begin(), each.parameters.end(),
                        is.parameters.begin(), is.parameters.end(),
                        [](const auto &lhs, const auto &rhs) {
                          return lhs.name == rhs.name && lhs.types == rhs.types;
                        });
    });
  };
  ClassPair pair(before, after);
  std::vector<NewArgument> best;
  const Signature *chosen = nullptr;
  for (const Signature &is : after.signatures) {
    if (is.kind != was.kind || is.knowsForms != was.knowsForms ||
        (!isGenerated && isOld(is)))
      continue;
    for (bool isUnwrapped : {false, true}) {
      std::vector<NewArgument> arguments = fitTo(pair, call, is, isUnwrapped);
      if (arguments.empty())
        continue;
      if (chosen && chosen != &is)
        return {};
      if (!chosen || arguments.size() < best.size())
        best = arguments;
      chosen = &is;
    }
  }
  // A call with only a `TypeRange` and a `ValueRange` would be ambiguous,
  // because it also matches the collective builder.
  if (isGenerated && best.size() == 2 &&
      chosen->parameters[0].types.front() == "::mlir::TypeRange" &&
      chosen->parameters[1].types.front() == "::mlir::ValueRange")
    return {};
  return onlySwapsLikeTypes(call, best) ? std::vector<NewArgument>() : best;
}

} // namespace mlir::builders::upgrade
