// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Chooses between `make` and `create`, and plans the latter.

#include "Adopt/Arguments.h"
#include "Adopt/Chain.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builder_fix::adopt {

static std::optional<unsigned> findHandWritten(const Site &site,
                                               const OpBuilders &op) {
  SmallVector<StringRef> types;
  for (const ParmVarDecl *parameter : site.parameters)
    types.push_back(spelledType(*parameter));
  std::string signature = llvm::join(types, ",");
  for (auto [index, builder] : llvm::enumerate(op.handWritten))
    if (isSameSpelling(builder.types, signature))
      return index;
  return std::nullopt;
}

static Chain planCreate(const Site &site, const OpBuilders &op, unsigned index,
                        Wording wording) {
  Chain chain{{}, index};
  for (auto [argument, parameter, setter] : llvm::zip(
           site.arguments, site.parameters, op.handWritten[index].setters)) {
    QualType type = parameter->getType();
    bool isDefault = parameter->hasDefaultArg() &&
                     isPlaceholder(parameter->getDefaultArg(), type) &&
                     isPlaceholder(argument, type);
    chain.links.push_back(
        {isDefault && wording == Wording::Natural ? "" : setter, argument,
         parameter});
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

static llvm::Expected<Chain> choosePlan(const Site &site, const OpBuilders &op,
                                        Wording wording) {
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

llvm::Expected<Chain> planChain(const Site &site, const OpBuilders &op,
                                Wording wording) {
  llvm::Expected<Chain> chain = choosePlan(site, op, wording);
  if (chain && wording == Wording::Exact)
    for (Link &link : chain->links)
      if (link.text.empty() && link.pass == Link::Pass::AsItIs &&
          needsConversion(link))
        link.pass = Link::Pass::Converted;
  return chain;
}

} // namespace mlir::builder_fix::adopt
