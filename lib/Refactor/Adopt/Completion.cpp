// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `checkNotCompletedLater`. `Op::create` accepts an op that is not
// valid yet, such as one with a null attribute or placeholder operands, but
// `build()` aborts on such an op. This check therefore follows the new op
// through the code after the call, and accepts only the uses that are known not
// to change its operands, result types and required attributes.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Library.h"
#include "Refactor/Adopt/Steps.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

class UseChecker {
public:
  UseChecker(const manifest::Op &op, Context &context)
      : op(op), context(context) {}

  /// Checks every use of `value`, which may be the op or its result.
  void follow(const Expr *value, const FunctionBody &body);

  std::string problem;

private:
  void followVariable(const ValueDecl *decl, bool isOp);
  void checkMethod(const CXXMemberCallExpr &call, bool isOp,
                   const FunctionBody &body);
  void checkArgument(const CallExpr &call, const Expr *value, bool isOp,
                     const FunctionBody &body);
  bool maySetRequiredAttribute(const CXXMemberCallExpr &call) const;
  void noteCall(StringRef function) {
    problem = ("'" + function + "' is called on the new op").str();
  }
  /// Records that the value reaches code that can't be followed. That is only a
  /// problem for the op itself: such code is assumed not to change an op
  /// through one of its results.
  void noteEscape(bool isOp) {
    if (isOp && problem.empty())
      problem = "the new op is passed on to code that may change it";
  }

  const manifest::Op &op;
  Context &context;
  llvm::SmallPtrSet<const ValueDecl *, 4> followed;
};

} // namespace

void UseChecker::followVariable(const ValueDecl *decl, bool isOp) {
  const auto *variable = dyn_cast_if_present<VarDecl>(decl);
  if (!variable || !variable->hasLocalStorage())
    return noteEscape(isOp);
  if (!followed.insert(variable).second)
    return;
  const FunctionBody &body = context.bodies.of(variable->getDeclContext());
  for (const DeclRefExpr *use : body.usesOf(variable))
    follow(use, body);
}

/// Whether the call may set a required attribute, or anything other than an
/// attribute.
bool UseChecker::maySetRequiredAttribute(const CXXMemberCallExpr &call) const {
  StringRef method = identifierOf(call.getMethodDecl());
  auto attributes =
      llvm::make_filter_range(op.setters, [](const manifest::Setter &each) {
        return each.kind == manifest::FieldKind::Attribute && !each.isExtra;
      });
  auto isRequired = [](const manifest::Setter &each) {
    return each.arity == manifest::Arity::Single;
  };
  bool isGeneric = method == "setAttr" || method == "setAttrs" ||
                   method == "setInherentAttr";
  const auto *literal =
      isGeneric ? dyn_cast<StringLiteral>(asWritten(call.getArg(0))) : nullptr;
  if (isGeneric && !literal)
    return llvm::any_of(attributes, isRequired);
  if (!isGeneric && !method.consume_front("set"))
    return true;
  std::string name = "get" + lettersOf(literal ? literal->getBytes() : method);
  for (const manifest::Setter &each : attributes)
    if (name == lettersOf(each.getter) ||
        name == lettersOf(each.getter) + "attr")
      return isRequired(each);
  return !isGeneric;
}

static bool leavesFieldsAlone(const CXXMethodDecl &method) {
  static constexpr llvm::StringLiteral kPrefixes[] = {"addBlock",
                                                      "addEntryBlock",
                                                      "back",
                                                      "begin",
                                                      "clone",
                                                      "dump",
                                                      "emit",
                                                      "empty",
                                                      "end",
                                                      "front",
                                                      "get",
                                                      "has",
                                                      "is",
                                                      "move",
                                                      "operand_",
                                                      "print",
                                                      "push_back",
                                                      "remove",
                                                      "replaceAllUsesWith",
                                                      "replaceUsesWithIf",
                                                      "result_",
                                                      "setAllArgAttrs",
                                                      "setAllResultAttrs",
                                                      "setArgAttr",
                                                      "setDialectAttrs",
                                                      "setDiscardableAttr",
                                                      "setLoc",
                                                      "setNested",
                                                      "setPrivate",
                                                      "setPublic",
                                                      "setResultAttr",
                                                      "setVisibility",
                                                      "use_",
                                                      "user_",
                                                      "walk"};
  StringRef name = identifierOf(&method);
  if (name.contains("Mutable") || name.contains("OpOperand") ||
      name.starts_with("getProperties") ||
      isClass(pointeeClassOf(method.getReturnType()), "mlir::OpOperand"))
    return false;
  return name == "erase" || llvm::any_of(kPrefixes, [&](StringRef prefix) {
           return name.starts_with(prefix);
         });
}

void UseChecker::checkMethod(const CXXMemberCallExpr &call, bool isOp,
                             const FunctionBody &body) {
  const CXXMethodDecl &method = *call.getMethodDecl();
  StringRef name = identifierOf(&method);
  if (isa<CXXConversionDecl>(method) || name == "getOperation" ||
      name == "getResult" || name == "getDefiningOp")
    follow(&call, body);
  else if (isOp ? !leavesFieldsAlone(method) && maySetRequiredAttribute(call)
                : name == "setType")
    noteCall(name);
}

void UseChecker::checkArgument(const CallExpr &call, const Expr *value,
                               bool isOp, const FunctionBody &body) {
  const FunctionDecl *callee = call.getDirectCallee();
  const FunctionDecl *definition = nullptr;
  if (!callee)
    return noteEscape(isOp);
  const auto *method = dyn_cast<CXXMethodDecl>(callee);
  StringRef name = identifierOf(callee);
  if (isLibraryFunction(*callee, context.parsed)) {
    if (isOp && name == "verify")
      return noteCall(name);
    // A cast, or `operator->`, gives the same op again.
    bool observes = behaviorOf(*callee) == Behavior::Observes;
    if (observes && (isGeneralPurpose(*callee) || name.empty()))
      return follow(&call, body);
    bool keepsIt = isGeneralPurpose(*callee) &&
                   callee->getOverloadedOperator() != OO_LessLess;
    return noteEscape(isOp && keepsIt);
  }
  size_t index = llvm::find(call.arguments(), value) - call.arg_begin();
  index -= method && isa<CXXOperatorCallExpr>(call);
  if (!callee->getBody(definition) || (method && method->isVirtual()) ||
      index >= definition->getNumParams())
    return noteEscape(isOp);
  if (isOp)
    followVariable(definition->getParamDecl(index), isOp);
}

void UseChecker::follow(const Expr *value, const FunctionBody &body) {
  bool isOp = denotesOp(value->getType());
  if (!isOp && !isKindOf(classOf(value->getType()), "mlir::Value"))
    return;
  const Stmt *parent = body.parentOf(value);
  while (isa_and_present<ParenExpr, CastExpr, FullExpr, UnaryOperator,
                         MaterializeTemporaryExpr, CXXBindTemporaryExpr,
                         ConditionalOperator>(parent)) {
    value = cast<Expr>(parent);
    parent = body.parentOf(value);
    if (value->getType()->isVoidType() || value->getType()->isBooleanType())
      return;
  }
  if (!parent || isa<ReturnStmt>(parent))
    return noteEscape(isOp);
  if (const auto *declaration = dyn_cast<DeclStmt>(parent)) {
    for (const Decl *each : declaration->decls())
      if (const auto *variable = dyn_cast<VarDecl>(each);
          variable && variable->getInit() == value)
        followVariable(variable, isOp);
    return;
  }
  if (!isa<Expr>(parent) || isa<LambdaExpr>(parent))
    return;
  if (isa<MemberExpr>(parent)) {
    const auto *call =
        dyn_cast_if_present<CXXMemberCallExpr>(body.parentOf(parent));
    return call ? checkMethod(*call, isOp, body) : noteEscape(isOp);
  }

  const Expr *target = nullptr;
  const auto *binary = dyn_cast<BinaryOperator>(parent);
  const auto *overloaded = dyn_cast<CXXOperatorCallExpr>(parent);
  if (binary && binary->getOpcode() == BO_Assign)
    target = binary->getLHS();
  else if (overloaded && overloaded->getOperator() == OO_Equal)
    target = overloaded->getArg(0);
  if (target == value || (binary && binary->isComparisonOp()))
    return;
  if (target) {
    const auto *name = dyn_cast<DeclRefExpr>(target->IgnoreParenImpCasts());
    bool isLocal = name && !name->getDecl()->getType()->isReferenceType();
    followVariable(isLocal ? name->getDecl() : nullptr, isOp);
    return follow(cast<Expr>(parent), body);
  }
  if (const auto *call = dyn_cast<CallExpr>(parent))
    return checkArgument(*call, value, isOp, body);
  const auto *whole = cast<Expr>(parent);
  if (isa<CXXConstructExpr>(whole) && reachOf(whole->getType()) != Everything &&
      !isGeneralPurpose(*classOf(whole->getType())))
    return follow(whole, body);
  noteEscape(isOp);
}

llvm::Error checkNotCompletedLater(const Site &site, const manifest::Op &op,
                                   Context &context) {
  UseChecker checker(op, context);
  checker.follow(site.call, context.bodies.of(site.scope));
  if (checker.problem.empty())
    return llvm::Error::success();
  return refuse(kCompletedLater,
                checker.problem +
                    ", so it may not be valid yet, and 'build()' would abort");
}

} // namespace mlir::builders::refactor::adopt
