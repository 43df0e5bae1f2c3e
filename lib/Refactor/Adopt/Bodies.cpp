// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Indexes function bodies, and classifies the uses of local variables.

#include "Refactor/Adopt/Bodies.h"

#include "Refactor/Adopt/Library.h"
#include "clang/AST/ASTLambda.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

FunctionBody::FunctionBody(Stmt *body) : isEmpty(!body), parents(body) {
  addUses(body);
}

void FunctionBody::addUses(const Stmt *statement) {
  if (!statement)
    return;
  if (const auto *use = dyn_cast<DeclRefExpr>(statement))
    uses[use->getDecl()].push_back(use);
  for (const Stmt *child : statement->children())
    addUses(child);
}

ArrayRef<const DeclRefExpr *>
FunctionBody::usesOf(const ValueDecl *variable) const {
  auto found = uses.find(variable);
  if (found == uses.end())
    return {};
  return found->second;
}

const Stmt *FunctionBody::statementOf(const Expr *expression) const {
  const Stmt *statement = expression;
  while (isa_and_present<Expr, DeclStmt, ReturnStmt>(parentOf(statement)))
    statement = parentOf(statement);
  return statement;
}

const FunctionBody &Bodies::of(const DeclContext *scope) {
  Stmt *outermost = nullptr;
  for (; scope; scope = scope->getParent()) {
    const auto *function = dyn_cast<FunctionDecl>(scope);
    if (function)
      outermost = function->getBody();
    if (function && !isLambdaCallOperator(scope))
      break;
  }
  std::unique_ptr<FunctionBody> &body = known[outermost];
  if (!body)
    body = std::make_unique<FunctionBody>(outermost);
  return *body;
}

Access Bodies::accessBy(const DeclRefExpr &use, const FunctionBody &body) {
  const Expr *value = &use;
  const Stmt *parent = body.parentOf(value);
  while (value->isGLValue() &&
         isa_and_present<ParenExpr, ImplicitCastExpr, ConditionalOperator>(
             parent)) {
    value = cast<Expr>(parent);
    parent = body.parentOf(value);
  }
  if (!value->isGLValue() || value->getType().isConstQualified())
    return Access::OnlyRead;
  if (!parent)
    return Access::Exposed;
  // This is only the capture. Each use in the lambda's body is checked
  // separately.
  if (isa<LambdaExpr>(parent))
    return Access::OnlyRead;
  if (const auto *member = dyn_cast<MemberExpr>(parent)) {
    const auto *method = dyn_cast<CXXMethodDecl>(member->getMemberDecl());
    return method && !method->isOverloadedOperator() ? Access::OnlyRead
                                                     : Access::Exposed;
  }
  const auto *unary = dyn_cast<UnaryOperator>(parent);
  const auto *binary = dyn_cast<BinaryOperator>(parent);
  const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(parent);
  if ((unary && unary->isIncrementDecrementOp()) ||
      (binary && binary->isAssignmentOp()) ||
      (overloaded && overloaded->isAssignmentOp()))
    return use.refersToEnclosingVariableOrCapture() ? Access::Exposed
                                                    : Access::Assigned;
  const FunctionDecl *callee = nullptr;
  if (const auto *call = dyn_cast<CallExpr>(parent))
    callee = call->getDirectCallee();
  else if (const auto *construct = dyn_cast<CXXConstructExpr>(parent))
    callee = construct->getConstructor();
  bool isOnlyRead =
      callee && isLibraryFunction(*callee, parsed) &&
      (llvm::is_contained({Behavior::Observes, Behavior::CreatesOp},
                          behaviorOf(*callee)) ||
       identifierOf(callee) == "replaceOpWithNewOp");
  return isOnlyRead ? Access::OnlyRead : Access::Exposed;
}

Access Bodies::accessOf(const VarDecl &variable) {
  // A constructor's initializers, which aren't indexed, may keep a reference.
  if (!variable.hasLocalStorage() || !isHandle(variable.getType()) ||
      (isa<ParmVarDecl>(variable) &&
       isa<CXXConstructorDecl>(variable.getDeclContext())))
    return Access::Exposed;
  const FunctionBody &body = of(variable.getDeclContext());
  ArrayRef<const DeclRefExpr *> uses = body.usesOf(&variable);
  Access access = uses.empty() ? Access::Exposed : Access::OnlyRead;
  for (const DeclRefExpr *use : uses)
    access = std::max(access, accessBy(*use, body));
  return access;
}

} // namespace mlir::builders::refactor::adopt
