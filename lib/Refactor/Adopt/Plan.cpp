// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Chooses between `make` and `create`, and plans the latter.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

static std::optional<unsigned> findHandWritten(const Site &site,
                                               const manifest::Op &op) {
  auto isSame = [](const manifest::Parameter &listed,
                   const ParmVarDecl *declared) {
    return isSameSpelling(listed.type, spelledType(*declared));
  };
  for (auto [index, overload] : llvm::enumerate(op.overloads))
    if (llvm::equal(overload.parameters, site.parameters, isSame))
      return index;
  return std::nullopt;
}

static Chain planCreate(const Site &site, const manifest::Op &op,
                        unsigned index, Wording wording) {
  Chain chain{{}, index};
  for (auto [argument, parameter, setter] : llvm::zip(
           site.arguments, site.parameters, op.overloads[index].parameters)) {
    QualType type = parameter->getType();
    bool isDefault = parameter->hasDefaultArg() &&
                     isPlaceholder(parameter->getDefaultArg(), type) &&
                     isPlaceholder(argument, type);
    chain.links.push_back(
        {isDefault && wording == Wording::Natural ? "" : StringRef(setter.name),
         argument, parameter});
  }
  return chain;
}

/// Only its source tells what a subclass's own `create` does. This is MLIR's
/// most used one, and test/Fix compares it with its builder.
static bool isKnownToMatchItsBuilder(const Site &site) {
  return site.op->getQualifiedNameAsString() ==
             "mlir::arith::ConstantIndexOp" &&
         site.parameters.size() == 1;
}

static llvm::Expected<Chain>
choosePlan(const Site &site, const manifest::Op &op, Wording wording) {
  if (isKnownToMatchItsBuilder(site))
    return planMake(site, op);
  if (!isFromTableGen(site))
    return llvm::createStringError(kNotInOds);
  if (std::optional<unsigned> index = findHandWritten(site, op))
    return planCreate(site, op, *index, wording);
  return planMake(site, op);
}

static bool needsConversion(const Link &link) {
  QualType wanted = link.parameter->getType();
  bool isChangeable = wanted->isLValueReferenceType() &&
                      !wanted->getPointeeType().isConstQualified();
  return !isChangeable &&
         (isBraced(link.source) ||
          asWritten(link.source)->getType()->getCanonicalTypeUnqualified() !=
              wanted.getNonReferenceType()->getCanonicalTypeUnqualified());
}

llvm::Expected<Chain> planChain(const Site &site, const manifest::Op &op,
                                Wording wording) {
  llvm::Expected<Chain> chain = choosePlan(site, op, wording);
  if (chain && wording == Wording::Exact)
    for (Link &link : chain->links)
      if (link.text.empty() && link.pass == Link::Pass::AsItIs &&
          needsConversion(link))
        link.pass = Link::Pass::Converted;
  return chain;
}

} // namespace mlir::builders::refactor::adopt
