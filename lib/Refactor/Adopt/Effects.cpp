// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Computes an expression's effects by walking it, and the bodies of the user's
// functions that it calls. A call is free of side effects only if its body or
// Library.h shows that. Any other call is assumed to create ops, change global
// variables, and change everything reachable from its arguments.

#include "Refactor/Adopt/Effects.h"

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

class EffectFinder {
public:
  EffectFinder(Parsed &parsed, Bodies &bodies)
      : parsed(parsed), bodies(bodies) {}

  void visit(const Stmt *statement);

  Effects effects;

private:
  void visitCall(const FunctionDecl *callee, const Expr *object,
                 ArrayRef<const Expr *> arguments);
  bool visitLibraryCall(const FunctionDecl &callee, const Expr *object,
                        ArrayRef<const Expr *> arguments);
  void visitCallbacksIn(QualType type);
  void enter(const FunctionDecl &definition);
  void noteRead(const ValueDecl *decl);
  void noteReadThrough(QualType pointer);
  void noteWrite(const Expr *target);

  /// Whether the variable is local to a function that the expression calls.
  bool isTemporary(const VarDecl &variable) const {
    return llvm::is_contained(callStack, variable.getDeclContext());
  }

  Parsed &parsed;
  Bodies &bodies;
  SmallVector<const DeclContext *> callStack;
  llvm::SmallPtrSet<const FunctionDecl *, 8> entered;
};

} // namespace

void EffectFinder::noteReadThrough(QualType pointer) {
  if (!isBuilderOrIR(pointeeClassOf(pointer)))
    effects.reads |= Memory | Globals;
}

void EffectFinder::noteRead(const ValueDecl *decl) {
  if (const auto *binding = dyn_cast<BindingDecl>(decl))
    decl = binding->getDecomposedDecl();
  const auto *variable = dyn_cast_if_present<VarDecl>(decl);
  if (!variable)
    return;
  QualType type = variable->getType();
  if (!variable->hasLocalStorage()) {
    if (!type.isConstQualified())
      effects.reads |= Globals;
    return;
  }
  if (isBuilderOrIR(classOf(type)))
    return;
  // The elements of such a range may be an op's operands.
  if (isKindOfAny(classOf(type), {"mlir::ValueRange", "mlir::OperandRange",
                                  "mlir::TypeRange", "mlir::ValueTypeRange"}))
    effects.reads |= OpContents;
  if (type->isReferenceType())
    return noteReadThrough(type);
  if (isTemporary(*variable) ? !isHandle(type)
                             : bodies.accessOf(*variable) == Access::Exposed)
    effects.reads |= Memory;
  if (!isTemporary(*variable))
    effects.readVariables.insert(variable);
}

void EffectFinder::noteWrite(const Expr *target) {
  target = target->IgnoreParenImpCasts();
  const auto *name = dyn_cast<DeclRefExpr>(target);
  const auto *variable = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
  const auto *member = dyn_cast<MemberExpr>(target);
  const auto *element = dyn_cast<CXXOperatorCallExpr>(target);
  if (variable && variable->hasLocalStorage() &&
      !variable->getType()->isReferenceType() &&
      !isBuilderOrIR(classOf(variable->getType()))) {
    if (isTemporary(*variable))
      return;
    effects.writtenVariables.insert(variable);
    effects.writes |= Memory;
  } else if (member && !member->isArrow() &&
             isa<FieldDecl>(member->getMemberDecl()) &&
             !member->getMemberDecl()->getType()->isReferenceType()) {
    noteWrite(member->getBase());
  } else if (element && element->getOperator() == OO_Subscript &&
             isKindOfAny(
                 classOf(element->getArg(0)->IgnoreImpCasts()->getType()),
                 {"llvm::SmallVector", "std::vector"})) {
    noteWrite(element->getArg(0));
  } else if (target->isGLValue()) {
    effects.writes |= Everything;
  }
}

void EffectFinder::enter(const FunctionDecl &definition) {
  if (!entered.insert(&definition).second)
    return;
  callStack.push_back(&definition);
  if (const auto *constructor = dyn_cast<CXXConstructorDecl>(&definition))
    for (const CXXCtorInitializer *each : constructor->inits())
      visit(each->getInit());
  visit(definition.getBody());
  callStack.pop_back();
}

/// A library function may call a callback that it is given, or one that a lazy
/// range such as `map_range`'s holds.
void EffectFinder::visitCallbacksIn(QualType type) {
  const CXXRecordDecl *record = pointeeClassOf(type);
  type = type.getNonReferenceType();
  if (type->isFunctionType() || type->isFunctionPointerType() ||
      type->isMemberFunctionPointerType()) {
    effects.writes |= Everything;
  } else if (record && record->isLambda()) {
    if (const auto *generic = record->getDependentLambdaCallOperator())
      for (const FunctionDecl *each : generic->specializations())
        visitCall(each, nullptr, {});
    else
      visitCall(record->getLambdaCallOperator(), nullptr, {});
  } else if (record && record->hasDefinition() && reachOf(type) == Everything) {
    DeclarationName call =
        parsed.context().DeclarationNames.getCXXOperatorName(OO_Call);
    if (!record->getDefinition()->lookup(call).empty() &&
        !isClass(record, "std::default_delete"))
      effects.writes |= Everything;
    if (const auto *holder = dyn_cast<ClassTemplateSpecializationDecl>(record))
      for (const TemplateArgument &each : holder->getTemplateArgs().asArray())
        for (const TemplateArgument &one :
             each.getKind() == TemplateArgument::Pack ? each.pack_elements()
                                                      : ArrayRef(each))
          if (one.getKind() == TemplateArgument::Type)
            visitCallbacksIn(one.getAsType());
  }
}

/// Records the effects of a library call. Returns false if they are unknown.
bool EffectFinder::visitLibraryCall(const FunctionDecl &callee,
                                    const Expr *object,
                                    ArrayRef<const Expr *> arguments) {
  QualType objectType = object ? object->IgnoreImpCasts()->getType()
                               : QualType(parsed.context().IntTy);
  Behavior behavior = behaviorOf(callee, pointeeClassOf(objectType));
  if (behavior == Behavior::Unknown)
    return false;
  if (behavior == Behavior::CreatesOp) {
    effects.writes |= OpOrder;
    effects.reads |= BuilderLocation;
  } else if (behavior == Behavior::ChangesObject) {
    if (!object || objectType->isPointerType())
      effects.writes |= Everything;
    else
      noteWrite(object);
  }
  unsigned reach = reachOf(objectType);
  for (const Expr *argument : arguments) {
    reach |= reachOf(argument->getType());
    visitCallbacksIn(argument->getType());
  }
  const auto *method = dyn_cast<CXXMethodDecl>(&callee);
  bool isOfContainer = method && isGeneralPurpose(callee);
  if (isOfContainer)
    visitCallbacksIn(objectType);
  if (!isOfContainer && !isa<CXXConstructorDecl, CXXConversionDecl>(callee) &&
      !(method && isClass(method->getParent(), "mlir::Builder")))
    effects.reads |= reach & (OpContents | BuilderLocation);
  if (observesOpOrder(callee))
    effects.reads |= OpOrder;
  return true;
}

void EffectFinder::visitCall(const FunctionDecl *callee, const Expr *object,
                             ArrayRef<const Expr *> arguments) {
  if (!callee) {
    effects.writes |= Everything;
    return;
  }
  // A noreturn call reports a failure, such as an assertion, and nothing is
  // built after it.
  if (callee->isNoReturn())
    return;
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  const FunctionDecl *definition = nullptr;
  if (callee->isTrivial()) {
    if (object && callee->getOverloadedOperator() == OO_Equal)
      noteWrite(object);
    return;
  }
  if (isLibraryFunction(*callee, parsed)) {
    if (visitLibraryCall(*callee, object, arguments))
      return;
  } else if (callee->getBody(definition) && !(method && method->isVirtual())) {
    return enter(*definition);
  }
  effects.writes |= Globals | OpOrder;
  if (object)
    effects.writes |= reachOf(object->IgnoreImpCasts()->getType());
  for (auto [index, argument] : llvm::enumerate(arguments))
    effects.writes |= reachOf(index < callee->getNumParams()
                                  ? callee->getParamDecl(index)->getType()
                                  : argument->getType());
}

void EffectFinder::visit(const Stmt *statement) {
  if (!statement || isa<UnaryExprOrTypeTraitExpr>(statement))
    return;
  if (const auto *lambda = dyn_cast<LambdaExpr>(statement)) {
    // A lambda's body has effects only where it is called, so visit just the
    // captures.
    for (auto [capture, initializer] :
         llvm::zip(lambda->captures(), lambda->capture_inits()))
      if (capture.getCaptureKind() != LCK_ByRef ||
          lambda->isInitCapture(&capture))
        visit(initializer);
    return;
  }
  const auto *unary = dyn_cast<UnaryOperator>(statement);
  const auto *binary = dyn_cast<BinaryOperator>(statement);
  if (unary && unary->isIncrementDecrementOp()) {
    noteWrite(unary->getSubExpr());
  } else if (unary && unary->getOpcode() == UO_Deref) {
    noteReadThrough(unary->getSubExpr()->getType());
  } else if (binary && binary->isAssignmentOp()) {
    noteWrite(binary->getLHS());
  } else if (isa<ArraySubscriptExpr>(statement)) {
    effects.reads |= Memory | Globals;
  } else if (const auto *member = dyn_cast<MemberExpr>(statement)) {
    const ValueDecl *decl = member->getMemberDecl();
    noteRead(decl);
    QualType base = member->getBase()->getType();
    if (!isa<FieldDecl>(decl)) {
      if (member->isArrow())
        noteReadThrough(base);
    } else if (!isBuilderOrIR(classOf(decl->getType())) &&
               (member->isArrow() || decl->getType()->isReferenceType() ||
                isBuilderOrIR(classOf(base)))) {
      effects.reads |= Memory | Globals;
    }
  } else if (const auto *name = dyn_cast<DeclRefExpr>(statement)) {
    noteRead(name->getDecl());
  } else if (const auto *standIn = dyn_cast<CXXDefaultArgExpr>(statement)) {
    visit(standIn->getExpr());
  } else if (const auto *standIn = dyn_cast<CXXDefaultInitExpr>(statement)) {
    visit(standIn->getExpr());
  } else if (const auto *construct = dyn_cast<CXXConstructExpr>(statement)) {
    visitCall(construct->getConstructor(), nullptr,
              {construct->getArgs(), construct->getNumArgs()});
    const CXXDestructorDecl *destructor =
        construct->getConstructor()->getParent()->getDestructor();
    if (destructor && destructor->isUserProvided() &&
        !isLibraryFunction(*destructor, parsed))
      effects.writes |= Everything;
  } else if (const auto *call = dyn_cast<CallExpr>(statement)) {
    ArrayRef<const Expr *> arguments(call->getArgs(), call->getNumArgs());
    const Expr *object = nullptr;
    if (const auto *onObject = dyn_cast<CXXMemberCallExpr>(call))
      object = onObject->getImplicitObjectArgument();
    else if (isa<CXXOperatorCallExpr>(call) &&
             isa_and_present<CXXMethodDecl>(call->getDirectCallee()))
      object = arguments.consume_front();
    if (call->isCallToStdMove())
      noteWrite(arguments.front());
    else
      visitCall(call->getDirectCallee(), object, arguments);
  } else if (isa<CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, AtomicExpr, VAArgExpr,
                 AsmStmt, CoroutineSuspendExpr, CXXInheritedCtorInitExpr,
                 CXXUnresolvedConstructExpr>(statement)) {
    effects.writes |= Everything;
  }
  for (const Stmt *child : statement->children())
    visit(child);
}

Effects effectsOf(const Expr *expression, Parsed &parsed, Bodies &bodies) {
  EffectFinder finder(parsed, bodies);
  finder.visit(expression);
  return finder.effects;
}

} // namespace mlir::builders::refactor::adopt
