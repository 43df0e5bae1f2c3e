// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Works out what evaluating an argument may do. It reads the user's functions
// where it has their bodies, and judges the others by their types.

#include "Refactor/Adopt/Steps.h"

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Driver/Classes.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

struct Effects {
  bool createsOps = false;
  bool setsLocation = false;
  /// Variables, and members of `this`.
  llvm::SetVector<const ValueDecl *> uses, changes;
};

class EffectFinder {
public:
  explicit EffectFinder(Parsed &parsed) : parsed(parsed) {}

  void visit(const Stmt *statement);

  Effects effects;

private:
  void visitCall(const FunctionDecl *callee, const Expr *object,
                 ArrayRef<const Expr *> arguments);
  void noteChange(const Expr *target);
  void note(const ValueDecl *variable, bool isChanged);

  Parsed &parsed;
  /// The functions that were entered, whose own variables don't matter.
  llvm::SmallPtrSet<const DeclContext *, 8> entered;
};

} // namespace

/// Whether a function that is given a `type` can get at an `OpBuilder`.
static bool reachesBuilder(QualType type, unsigned depth = 3) {
  type = type.getNonReferenceType();
  const CXXRecordDecl *record =
      classOf(type->isPointerType() ? type->getPointeeType() : type);
  if (isKindOf(record, "mlir::OpBuilder") || isClass(record, "std::function") ||
      isClass(record, "llvm::function_ref"))
    return true;
  // The functions that a type or an attribute points to create nothing.
  if (isKindOf(record, "mlir::Type") || isKindOf(record, "mlir::Attribute"))
    return false;
  if (depth == 0 || !record || !record->hasDefinition())
    return false;
  return llvm::any_of(record->fields(),
                      [&](const FieldDecl *field) {
                        return reachesBuilder(field->getType(), depth - 1);
                      }) ||
         llvm::any_of(record->bases(), [&](const CXXBaseSpecifier &base) {
           return reachesBuilder(base.getType(), depth - 1);
         });
}

static bool holdsIR(QualType type) {
  const CXXRecordDecl *record =
      classOf(type->isPointerType() ? type->getPointeeType() : type);
  if (const auto *container =
          dyn_cast_if_present<ClassTemplateSpecializationDecl>(record))
    for (const TemplateArgument &each : container->getTemplateArgs().asArray())
      if (each.getKind() == TemplateArgument::Type && holdsIR(each.getAsType()))
        return true;
  return isOpClass(record) || isKindOf(record, "mlir::Value") ||
         isClass(record, "mlir::Operation") ||
         isClass(record, "mlir::OpFoldResult") ||
         isClass(record, "mlir::ValueRange");
}

/// MLIR's getters aren't `const`, so that alone says little.
static bool changesObject(const CXXMethodDecl &method) {
  StringRef name = identifierOf(&method);
  if (method.isConst() || isa<CXXConversionDecl>(method) ||
      name.starts_with("get") || name.starts_with("is") ||
      name.starts_with("has") || isKindOf(method.getParent(), "mlir::Builder"))
    return false;
  if (isOpClass(method.getParent()) ||
      isClass(method.getParent(), "mlir::Operation") ||
      isClass(method.getParent(), "mlir::Block") ||
      isClass(method.getParent(), "mlir::Region"))
    return name.starts_with("set") || name.starts_with("add") ||
           name.starts_with("insert") || name.starts_with("emplace");
  return llvm::none_of(method.getParent()->methods(), [&](const auto *twin) {
    return twin->isConst() && twin->getDeclName() == method.getDeclName();
  });
}

void EffectFinder::note(const ValueDecl *variable, bool isChanged) {
  const auto *local = dyn_cast<VarDecl>(variable);
  if (local && local->hasLocalStorage() &&
      entered.contains(local->getDeclContext()))
    return;
  effects.uses.insert(variable);
  if (isChanged)
    effects.changes.insert(variable);
}

void EffectFinder::noteChange(const Expr *target) {
  target = target->IgnoreParenImpCasts();
  const auto *member = dyn_cast<MemberExpr>(target);
  if (const auto *name = dyn_cast<DeclRefExpr>(target))
    note(name->getDecl(), /*isChanged=*/true);
  else if (member && isa<CXXThisExpr>(member->getBase()->IgnoreParenImpCasts()))
    note(member->getMemberDecl(), /*isChanged=*/true);
  else if (member)
    noteChange(member->getBase());
  else if (const auto *call = dyn_cast<CXXOperatorCallExpr>(target))
    noteChange(call->getArg(0));
  else if (const auto *unary = dyn_cast<UnaryOperator>(target))
    noteChange(unary->getSubExpr());
  else if (const auto *element = dyn_cast<ArraySubscriptExpr>(target))
    noteChange(element->getBase());
}

void EffectFinder::visitCall(const FunctionDecl *callee, const Expr *object,
                             ArrayRef<const Expr *> arguments) {
  if (!callee) {
    effects.createsOps = true;
    return;
  }
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  if (object && method && changesObject(*method))
    noteChange(object);
  // A template's `T &` is mostly for `cast` and its like.
  if (!callee->getPrimaryTemplate())
    for (auto [parameter, argument] :
         llvm::zip(callee->parameters(), arguments)) {
      QualType type = parameter->getType();
      if (type->isLValueReferenceType() &&
          !type->getPointeeType().isConstQualified() &&
          !isKindOf(classOf(type), "mlir::Builder"))
        noteChange(argument);
    }

  if (object && method && isKindOf(method->getParent(), "mlir::Builder") &&
      !parsed.isEditable(callee->getLocation())) {
    effects.setsLocation |= identifierOf(callee) == "setLoc";
    effects.createsOps |=
        !method->isConst() && !isClass(method->getParent(), "mlir::Builder");
    return;
  }
  const FunctionDecl *definition = nullptr;
  const Stmt *body = callee->getBody(definition);
  bool isUsers = parsed.isEditable(callee->getLocation());
  if (body && isUsers && !(method && method->isVirtual())) {
    if (!entered.insert(definition).second)
      return;
    if (const auto *constructor = dyn_cast<CXXConstructorDecl>(definition))
      for (const CXXCtorInitializer *each : constructor->inits())
        visit(each->getInit());
    return visit(body);
  }
  effects.createsOps |= (isUsers && holdsIR(callee->getReturnType())) ||
                        (object && reachesBuilder(object->getType()));
  for (const Expr *argument : arguments) {
    const CXXRecordDecl *closure = classOf(argument->getType());
    if (closure && closure->isLambda())
      visitCall(closure->getLambdaCallOperator(), argument, {});
    else
      effects.createsOps |= reachesBuilder(argument->getType());
  }
}

void EffectFinder::visit(const Stmt *statement) {
  if (!statement)
    return;
  const auto *unary = dyn_cast<UnaryOperator>(statement);
  const auto *binary = dyn_cast<BinaryOperator>(statement);
  const auto *member = dyn_cast<MemberExpr>(statement);
  if (unary && unary->isIncrementDecrementOp()) {
    noteChange(unary->getSubExpr());
  } else if (binary && binary->isAssignmentOp()) {
    noteChange(binary->getLHS());
  } else if (member && isa<FieldDecl>(member->getMemberDecl())) {
    note(member->getMemberDecl(), /*isChanged=*/false);
  } else if (const auto *name = dyn_cast<DeclRefExpr>(statement)) {
    note(name->getDecl(), /*isChanged=*/false);
  } else if (const auto *construct = dyn_cast<CXXConstructExpr>(statement)) {
    // MLIR's and LLVM's own classes only convert.
    if (parsed.isEditable(construct->getConstructor()->getLocation()) &&
        !construct->getConstructor()->isImplicit())
      visitCall(construct->getConstructor(), nullptr,
                {construct->getArgs(), construct->getNumArgs()});
  } else if (const auto *call = dyn_cast<CallExpr>(statement)) {
    ArrayRef<const Expr *> arguments(call->getArgs(), call->getNumArgs());
    const Expr *object = nullptr;
    if (const auto *onObject = dyn_cast<CXXMemberCallExpr>(call)) {
      object = onObject->getImplicitObjectArgument();
    } else if (isa<CXXOperatorCallExpr>(call) &&
               isa_and_present<CXXMethodDecl>(call->getDirectCallee())) {
      object = arguments.consume_front();
    }
    visitCall(call->getDirectCallee(), object, arguments);
  }
  for (const Stmt *child : statement->children())
    visit(child);
}

static Effects effectsOf(const Expr *argument, Parsed &parsed) {
  EffectFinder finder(parsed);
  // A callback runs later, and at the same time in a call and in a chain.
  if (argument && !isa<LambdaExpr>(asWritten(argument)))
    finder.visit(argument);
  return finder.effects;
}

static bool isPlainName(const Expr *expression) {
  expression = asWritten(expression)->IgnoreParens();
  if (const auto *member = dyn_cast<MemberExpr>(expression))
    return isPlainName(member->getBase());
  if (const auto *unary = dyn_cast<UnaryOperator>(expression))
    return isPlainName(unary->getSubExpr());
  const auto *call = dyn_cast<CXXMemberCallExpr>(expression);
  if (call && identifierOf(call->getMethodDecl()) == "getOperation")
    return isPlainName(call->getImplicitObjectArgument());
  return isa<DeclRefExpr, CXXThisExpr>(expression);
}

llvm::Error checkOrder(const Site &site, Parsed &parsed) {
  std::vector<Effects> all = {effectsOf(site.builder, parsed),
                              effectsOf(site.anchor, parsed)};
  for (const Expr *argument : site.arguments)
    all.push_back(effectsOf(argument, parsed));
  size_t numCreating = llvm::count_if(all, std::mem_fn(&Effects::createsOps));
  if (numCreating > 1)
    return llvm::createStringError(
        "several of its arguments may create ops, in an order that depends on "
        "the compiler");
  for (const Effects &each : all)
    for (const ValueDecl *variable : each.changes)
      for (const Effects &other : all)
        if (&other != &each && other.uses.contains(variable))
          return llvm::createStringError("one of its arguments may change '" +
                                         variable->getNameAsString() +
                                         "', which another uses");
  if (!site.anchor && llvm::any_of(all, std::mem_fn(&Effects::setsLocation)))
    return llvm::createStringError(
        "one of its arguments changes the builder's location");
  if (site.form != Site::Form::Replace)
    return llvm::Error::success();
  for (auto [expression, effects] :
       {std::pair(site.builder, &all[0]), {site.anchor, &all[1]}})
    if (!effects->changes.empty() || (numCreating && !isPlainName(expression)))
      return llvm::createStringError(
          "a chain would evaluate the rewriter and the old op twice");
  return llvm::Error::success();
}

} // namespace mlir::builders::refactor::adopt
