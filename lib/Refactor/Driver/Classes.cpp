// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Follows a call such as `b.create<Op>(...)` through MLIR's templates, to the
// overload of `build`, `create` or `get` that it finally calls.

#include "Refactor/Driver/Classes.h"

using namespace clang;

namespace mlir::builders::refactor {

static const CallExpr *findBuilderCallIn(const Stmt *statement,
                                         Parsed &parsed) {
  if (!statement)
    return nullptr;
  if (const auto *call = dyn_cast<CallExpr>(statement))
    if (const CallExpr *found = findBuilderCall(*call, parsed))
      return found;
  for (const Stmt *child : statement->children())
    if (const CallExpr *found = findBuilderCallIn(child, parsed))
      return found;
  return nullptr;
}

const CallExpr *findBuilderCall(const CallExpr &call, Parsed &parsed) {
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
  // A user's own wrapper is not followed, since the calls in it are sites too.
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
  if (!forwards)
    return nullptr;
  parsed.instantiate(const_cast<CXXMethodDecl &>(*method));
  return findBuilderCallIn(method->getBody(), parsed);
}

unsigned countLeading(const FunctionDecl &overload) {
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

} // namespace mlir::builders::refactor
