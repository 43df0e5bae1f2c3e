// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds which of a manifest's builders a positional call ends in.

#include "Refactor/Upgrade/Steps.h"

#include "Refactor/Driver/Classes.h"
#include "Upgrade/Spelling.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

static size_t countMatches(ArrayRef<ParmVarDecl *> declared,
                           const Signature &signature) {
  size_t score = 0;
  for (auto [parameter, listed] : llvm::zip(declared, signature.parameters)) {
    std::string type = parameter->getType().getAsString(
        parameter->getASTContext().getPrintingPolicy());
    score +=
        lettersOf(identifierOf(parameter)) == lettersOf(listed.name) ? 2 : 0;
    score += llvm::any_of(listed.types, [&](StringRef each) {
      return convertsTo(each, type) && convertsTo(type, each);
    });
  }
  return score;
}

std::vector<Calls> matchBuilder(const CallExpr &builderCall,
                                const Class &subject) {
  // A definition needn't have ODS's names.
  const FunctionDecl &overload =
      *builderCall.getDirectCallee()->getCanonicalDecl();
  unsigned numLeading = countLeading(overload);
  ArrayRef<ParmVarDecl *> declared =
      overload.parameters().drop_front(numLeading);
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
      // Only a hand-written builder that matches throughout does better.
      score = mayBeCollective ? 3 * declared.size() : 0;
    else if (signature.parameters.size() == declared.size())
      score = countMatches(declared, signature) + 1;
    if (score > bestScore)
      best.clear();
    if (score && score >= bestScore) {
      bestScore = score;
      best.push_back({&signature, count, count});
    }
  }
  return best.empty() ? buildersTaking(subject, count) : best;
}

} // namespace mlir::builders::refactor::upgrade
