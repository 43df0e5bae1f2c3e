// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Matches the overload that clang chose for a positional call with the builders
// in the manifest, by comparing parameter names and types. Sites.cpp records
// the match, so that only the changes to that builder apply to the call.

#include "Refactor/Upgrade/Steps.h"

#include "Refactor/Driver/Classes.h"
#include "Upgrade/Spelling.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

static std::string typeOf(const ParmVarDecl &parameter) {
  return parameter.getType().getAsString(
      parameter.getASTContext().getPrintingPolicy());
}

static bool isSameToCallers(StringRef lhs, StringRef rhs) {
  return convertsTo(lhs, rhs) && convertsTo(rhs, lhs);
}

/// Returns the parameters after the builder and the location. They come from
/// the first declaration, because a definition may not use the names from ODS.
static ArrayRef<ParmVarDecl *> parametersOf(const CallExpr &builderCall) {
  const FunctionDecl &overload =
      *builderCall.getDirectCallee()->getCanonicalDecl();
  return overload.parameters().drop_front(countLeading(overload));
}

/// A generated builder may have two forms: one takes attributes, and the
/// unwrapped one takes plain values. Returns whether `declared` is the
/// unwrapped form, or `std::nullopt` if the forms agree on the first `count`
/// parameters.
static std::optional<bool> isUnwrappedForm(ArrayRef<ParmVarDecl *> declared,
                                           const Signature &signature,
                                           size_t count) {
  for (auto [parameter, listed] :
       llvm::zip(declared.take_front(count), signature.parameters))
    if (listed.unwraps && signature.knowsForms)
      return !isSameToCallers(typeOf(*parameter), listed.types.front());
  return std::nullopt;
}

bool isExactly(const CallExpr &builderCall, const Signature &signature) {
  ArrayRef<ParmVarDecl *> declared = parametersOf(builderCall);
  return std::equal(declared.begin(), declared.end(),
                    signature.parameters.begin(), signature.parameters.end(),
                    [&](const ParmVarDecl *parameter, const auto &listed) {
                      StringRef name = identifierOf(parameter);
                      // mlir-tblgen numbers the parameters that ODS doesn't
                      // name.
                      return lettersOf(name) == lettersOf(listed.name) ||
                             (signature.kind == Signature::Kind::Generated &&
                              (name.starts_with("resultType") ||
                               name.starts_with("odsArg") ||
                               listed.name.empty()));
                    });
}

static size_t countMatches(ArrayRef<ParmVarDecl *> declared,
                           const Signature &signature) {
  size_t score = 0;
  for (auto [parameter, listed] : llvm::zip(declared, signature.parameters)) {
    std::string type = typeOf(*parameter);
    score +=
        lettersOf(identifierOf(parameter)) == lettersOf(listed.name) ? 2 : 0;
    score += llvm::any_of(listed.types, [&](StringRef each) {
      return isSameToCallers(each, type);
    });
  }
  return score;
}

std::vector<Calls> matchBuilder(const CallExpr &builderCall,
                                const Class &subject) {
  ArrayRef<ParmVarDecl *> declared = parametersOf(builderCall);
  unsigned numLeading = countLeading(*builderCall.getDirectCallee());
  size_t count = llvm::count_if(
      llvm::drop_begin(builderCall.arguments(), numLeading),
      [](const Expr *each) { return !isa<CXXDefaultArgExpr>(each); });
  bool mayBeCollective =
      !declared.empty() &&
      identifierOf(declared.back()).ends_with_insensitive("attributes") &&
      llvm::any_of(declared, [](const ParmVarDecl *each) {
        return identifierOf(each) == "operands";
      });

  std::vector<Calls> best;
  size_t bestScore = 0;
  for (const Signature &signature : subject.signatures) {
    size_t score = 0;
    if (signature.kind == Signature::Kind::Collective)
      // Only a hand-written builder whose names and types all match scores
      // higher than this.
      score = mayBeCollective &&
                      isSameToCallers(typeOf(*declared.front()),
                                      signature.parameters[0].types.front())
                  ? 3 * declared.size()
                  : 0;
    else if (signature.parameters.size() == declared.size())
      score = countMatches(declared, signature) + 1;
    if (score > bestScore)
      best.clear();
    if (score && score >= bestScore) {
      bestScore = score;
      best.push_back({&signature, count, count, /*isCertain=*/true,
                      isUnwrappedForm(declared, signature, count)});
    }
  }
  return best.empty() ? buildersTaking(subject, count) : best;
}

} // namespace mlir::builders::refactor::upgrade
