// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `planChains`, which identifies the builder that a call resolves to
// and chooses between `make` and `create`. `make` doesn't run hand-written
// builders, so it is used only for an overload that mlir-tblgen generated
// (PlanMake.cpp), or that is known to do the same as `make` (PlanKnown.cpp).

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "llvm/ADT/StringExtras.h"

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

/// Whether mlir-tblgen generated the site's overload. Its position shows that,
/// because the hand-written builders are declared before the generated ones.
static bool isGenerated(const Site &site, const manifest::Op &op) {
  const CXXMethodDecl &overload = *site.overload;
  size_t numBefore = 0;
  for (const CXXMethodDecl *method : overload.getParent()->methods()) {
    if (method == &overload)
      break;
    numBefore += method->getDeclName() == overload.getDeclName() &&
                 countLeading(*method) == countLeading(overload);
  }
  return op.arguments && numBefore >= op.overloads.size();
}

/// A C++ subclass of an op has its own `create`, which ODS doesn't describe.
/// Only the very common `ConstantIndexOp` is supported, and test/Fix compares
/// it with `make`.
bool createsIndexConstant(const Site &site) {
  return site.overload &&
         site.op->getQualifiedNameAsString() ==
             "mlir::arith::ConstantIndexOp" &&
         site.parameters.size() == 1;
}

/// Plans a `create` for the hand-written builder `index`. Returns
/// `std::nullopt` if the chain would need the setter of an unnamed parameter,
/// such as `arg4`.
static std::optional<Chain> planCreate(const Site &site, const manifest::Op &op,
                                       unsigned index, bool dropsDefaults) {
  Chain chain{{}, index};
  for (auto [argument, parameter, setter] : llvm::zip(
           site.arguments, site.parameters, op.overloads[index].parameters)) {
    bool isDropped = dropsDefaults && repeatsDefault(argument, *parameter);
    if (!isDropped && identifierOf(parameter).starts_with("odsArg") &&
        StringRef(setter.name).starts_with("arg"))
      return std::nullopt;
    chain.links.push_back(
        {isDropped ? "" : StringRef(setter.name), argument, parameter});
  }
  return chain;
}

/// Converts each argument to its parameter's type. This is the fallback for
/// when a setter rejects an argument, or `create` chooses a different overload.
static Chain withExactTypes(Chain chain) {
  for (Link &link : chain.links) {
    if (!link.source || !link.text.empty() || link.pass != Link::Pass::AsItIs)
      continue;
    QualType wanted = link.parameter->getType();
    bool isChangeable = wanted->isLValueReferenceType() &&
                        !wanted->getPointeeType().isConstQualified();
    if (!isChangeable && !hasType(link.source, wanted))
      link.pass = Link::Pass::Converted;
  }
  return chain;
}

static llvm::Expected<std::vector<Chain>>
planHandWritten(const Site &site, const manifest::Op &op, unsigned index) {
  std::vector<Chain> chains;
  if (auto known = planKnown(site, op, op.overloads[index]))
    chains.push_back(*known);
  if (auto natural = planCreate(site, op, index, /*dropsDefaults=*/true))
    chains.push_back(*natural);
  if (auto complete = planCreate(site, op, index, /*dropsDefaults=*/false))
    chains.push_back(withExactTypes(*complete));
  if (chains.empty())
    return refuse(kUnnamed, "ODS gives a parameter of this builder no name, so "
                            "there is no setter to call");
  return chains;
}

llvm::Expected<std::vector<Chain>> planChains(const Site &site,
                                              const manifest::Op &op) {
  if (!createsIndexConstant(site)) {
    if (!isFromTableGen(site))
      return refuse(kUnknownBuilder);
    if (std::optional<unsigned> index = findHandWritten(site, op))
      return planHandWritten(site, op, *index);
    if (!isGenerated(site, op))
      return refuse(kUnknownBuilder,
                    "it calls a hand-written builder that the manifest doesn't "
                    "list; the builders' header may be out of date");
  }
  llvm::Expected<Chain> chain = planMake(site, op);
  if (!chain)
    return chain.takeError();
  return std::vector<Chain>{*chain, withExactTypes(*chain)};
}

} // namespace mlir::builders::refactor::adopt
