// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds which of a manifest's builders a positional call ends in.

#include "Upgrade/Overloads.h"

#include "Driver/Classes.h"
#include "Manifest/Spelling.h"

using namespace clang;

namespace mlir::builder_fix::upgrade {

static const CallExpr *findBuilderCallIn(const Stmt *statement) {
  if (!statement)
    return nullptr;
  if (const auto *call = dyn_cast<CallExpr>(statement))
    if (const CallExpr *found = findBuilderCall(*call))
      return found;
  for (const Stmt *child : statement->children())
    if (const CallExpr *found = findBuilderCallIn(child))
      return found;
  return nullptr;
}

const CallExpr *findBuilderCall(const CallExpr &call) {
  const auto *method =
      dyn_cast_if_present<CXXMethodDecl>(call.getDirectCallee());
  StringRef name = identifierOf(method);
  if (method && method->isStatic()) {
    const CXXRecordDecl *owner = method->getParent();
    bool isBuilder = isOpClass(owner)
                         ? name == "create" || name == "build"
                         : (name == "get" || name == "getChecked") &&
                               (isKindOf(owner, "mlir::Attribute") ||
                                isKindOf(owner, "mlir::Type"));
    return isBuilder ? &call : nullptr;
  }
  // A class of the user's that forwards to these has its own sites.
  bool forwards =
      llvm::is_contained({"create", "createOrFold", "replaceOpWithNewOp",
                          "getAttr", "getType"},
                         name) &&
      method->getPrimaryTemplate() &&
      llvm::any_of(
          ArrayRef<StringRef>({"mlir::Builder", "mlir::OpBuilder",
                               "mlir::ImplicitLocOpBuilder",
                               "mlir::RewriterBase"}),
          [&](StringRef each) { return isClass(method->getParent(), each); });
  return forwards ? findBuilderCallIn(method->getBody()) : nullptr;
}

/// How many parameters come before those that a manifest lists.
static unsigned countLeading(const FunctionDecl &overload) {
  StringRef name = identifierOf(&overload);
  if (name == "get" || overload.getNumParams() == 0)
    return 0;
  bool hasOwnLocation =
      name == "create" && isClass(classOf(overload.getParamDecl(0)->getType()),
                                  "mlir::ImplicitLocOpBuilder");
  return name == "getChecked" || hasOwnLocation
             ? 1
             : std::min(2U, overload.getNumParams());
}

static bool isNamedAlike(StringRef declared, StringRef listed) {
  auto letters = [](StringRef name) {
    std::string lower = name.lower();
    llvm::erase(lower, '_');
    return lower;
  };
  return letters(declared) == letters(listed);
}

static size_t countMatches(ArrayRef<ParmVarDecl *> declared,
                           const Signature &signature) {
  size_t score = 0;
  for (auto [parameter, listed] : llvm::zip(declared, signature.parameters)) {
    std::string type = parameter->getType().getAsString(
        parameter->getASTContext().getPrintingPolicy());
    score += isNamedAlike(identifierOf(parameter), listed.name) ? 2 : 0;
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

} // namespace mlir::builder_fix::upgrade
