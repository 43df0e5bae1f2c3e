// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Shortens a planned `make` chain by removing code that the builder makes
// unnecessary. An index constant becomes a number, a callback returns its
// values instead of creating the terminator, and `ValueRange{a, b}` becomes
// `{a, b}`. A shortcut is taken only if the same ops are still created, in the
// same order and with the same location.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {
namespace {

class ShortcutFinder {
public:
  ShortcutFinder(const Site &site, const manifest::Op &op, Context &context)
      : site(site), op(op), context(context),
        body(context.bodies.of(site.scope)) {}

  void simplifyList(const Link &link);
  void returnYieldedValues(const Link &link);
  void useNumbers(const Chain &chain, unsigned numActive);

  Shortcuts found;

private:
  std::optional<Span> spanOf(const Stmt *statement) const {
    return context.parsed.spanOf(statement->getSourceRange());
  }
  bool takesIndexConstants(const manifest::Setter &setter) const;
  const Site *asOwnConstant(const Expr *operand) const;
  void useNumber(const Expr *operand, const Site &constant);
  void absorbNestedConstants(const Expr *argument);
  void absorbPrecedingConstants(ArrayRef<const Expr *> operands);

  const Site &site;
  const manifest::Op &op;
  Context &context;
  const FunctionBody &body;
};

} // namespace

static const VarDecl *variableOf(const Expr *expression) {
  const auto *name =
      expression ? dyn_cast<DeclRefExpr>(asWritten(expression)) : nullptr;
  return name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
}

/// Whether the text that the edit removes has neither a comment nor a
/// directive.
static bool removesOnlyCode(const Edit &edit, const SourceFile &file) {
  return StringRef(file.text).slice(edit.begin, edit.end).find_first_of("/#") ==
         StringRef::npos;
}

/// `ValueRange{a, b}` becomes `{a, b}`, and `ValueRange{a}` becomes `a`.
void ShortcutFinder::simplifyList(const Link &link) {
  auto elements = elementsOf(link.source);
  if (!elements || elements->empty() || elements->front() == link.source)
    return;
  auto list = spanOf(link.source), first = spanOf(elements->front()),
       last = spanOf(elements->back());
  if (!list || !first || !last || first->begin <= list->begin)
    return;
  bool isOne = elements->size() == 1;
  Edit open{list->begin, first->begin, isOne ? "" : "{"};
  Edit close{last->end, list->end, isOne ? "" : "}"};
  if (removesOnlyCode(open, *list->file) && removesOnlyCode(close, *list->file))
    found.edits.insert(found.edits.end(), {open, close});
}

static bool hasReturn(const Stmt *statement) {
  return statement && !isa<Expr>(statement) &&
         (isa<ReturnStmt>(statement) ||
          llvm::any_of(statement->children(), hasReturn));
}

void ShortcutFinder::returnYieldedValues(const Link &link) {
  const auto *lambda = dyn_cast<LambdaExpr>(asWritten(link.source));
  if (!lambda || lambda->hasExplicitResultType() ||
      hasReturn(lambda->getBody()))
    return;
  const auto *last = dyn_cast<Expr>(lambda->getCompoundStmtBody()->body_back());
  const Site *yield =
      last ? context.siteOfCall.lookup(asWritten(last)) : nullptr;
  if (!yield || yield->problem || yield->arguments.size() != 1 ||
      yield->form == Site::Form::Replace || isMarkedToKeep(*yield, context))
    return;

  // The terminator must use the op's builder and location. Removing it must not
  // leave one of the lambda's parameters unused.
  auto isOps = [&](const Expr *used, const Expr *ops, unsigned parameter) {
    const VarDecl *variable = variableOf(used);
    if (variable == lambda->getCallOperator()->getParamDecl(parameter))
      return body.usesOf(variable).size() > 1;
    return variable && variable == variableOf(ops) &&
           lambda->getCaptureDefault() == LCD_ByRef;
  };
  if (!isOps(yield->builder, site.builder, 0) ||
      !isOps(yield->anchor, site.anchor, 1) ||
      context.bodies.accessOf(*variableOf(yield->anchor)) != Access::OnlyRead)
    return;

  const Expr *value = yield->arguments.front();
  auto elements = elementsOf(value);
  if (elements && elements->size() == 1)
    value = elements->front();
  // A range could refer to the lambda's own variables, so it isn't returned.
  if (!isKindOfAny(classOf(asWritten(value)->getType()),
                   {"mlir::Value", "llvm::SmallVector"}))
    return;
  auto call = spanOf(yield->call), kept = spanOf(value);
  if (!call || !kept || kept->begin <= call->begin)
    return;
  Edit open{call->begin, kept->begin, "return "};
  Edit close{kept->end, call->end, ""};
  if (!removesOnlyCode(open, *call->file) ||
      !removesOnlyCode(close, *call->file))
    return;
  found.edits.insert(found.edits.end(), {open, close});
  found.absorbed.push_back(call->begin);
}

/// Whether the setter turns a number into exactly the op that `ConstantIndexOp`
/// creates, which is only known for the dialects listed here.
bool ShortcutFinder::takesIndexConstants(const manifest::Setter &setter) const {
  StringRef dialect = StringRef(op.name).split('.').first;
  return llvm::is_contained({"memref", "scf", "tensor", "vector"}, dialect) &&
         setter.kind == manifest::FieldKind::Operand &&
         (setter.constraint == "index" ||
          setter.constraint == "variadic of index" ||
          (op.name == "scf.for" && !setter.isList()));
}

/// Returns the site of `operand` if it creates a literal index constant with
/// the same builder and location as this op. Otherwise returns null.
const Site *ShortcutFinder::asOwnConstant(const Expr *operand) const {
  const Expr *written = asWritten(operand);
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(written);
      call && identifierOf(call->getMethodDecl()) == "getResult")
    written = asWritten(call->getImplicitObjectArgument());
  const Site *constant = context.siteOfCall.lookup(written);
  if (!constant || constant->problem || !createsIndexConstant(*constant) ||
      constant->form == Site::Form::Fold ||
      constant->form == Site::Form::Replace ||
      !isa<IntegerLiteral>(asWritten(constant->arguments.front())) ||
      !spanOf(constant->arguments.front()) || !spanOf(constant->call) ||
      constant->call->getRParenLoc().isMacroID() ||
      isMarkedToKeep(*constant, context))
    return nullptr;
  auto isSame = [](const Expr *first, const Expr *second) {
    return (!first && !second) ||
           (variableOf(first) && variableOf(first) == variableOf(second));
  };
  return isSame(constant->builder, site.builder) &&
                 isSame(constant->anchor, site.anchor)
             ? constant
             : nullptr;
}

void ShortcutFinder::useNumber(const Expr *operand, const Site &constant) {
  Span span = *spanOf(operand);
  found.edits.push_back(
      {span.begin, span.end, spanOf(constant.arguments.front())->text()});
  found.absorbed.push_back(spanOf(constant.call)->begin);
  ++found.numConstants;
}

static std::vector<const Expr *> operandsIn(const Expr *argument) {
  return elementsOf(argument).value_or(std::vector{argument});
}

/// Replaces the constants that are created inside `argument`, which must be the
/// only argument with a side effect.
void ShortcutFinder::absorbNestedConstants(const Expr *argument) {
  std::vector<const Expr *> operands = operandsIn(argument);
  auto isSimple = [&](const Expr *each) {
    return spanOf(each) && (variableOf(each) || asOwnConstant(each));
  };
  if (llvm::all_of(operands, isSimple))
    for (const Expr *operand : operands)
      if (const Site *constant = asOwnConstant(operand))
        useNumber(operand, *constant);
}

/// Whether `statement` runs `call` unconditionally, and before anything else.
static bool startsWith(const Stmt *statement, const Expr *call) {
  if (const auto *declaration = dyn_cast<DeclStmt>(statement)) {
    const auto *variable = declaration->isSingleDecl()
                               ? dyn_cast<VarDecl>(declaration->getSingleDecl())
                               : nullptr;
    return variable && variable->hasLocalStorage() && variable->hasInit() &&
           startsWith(variable->getInit(), call);
  }
  if (const auto *result = dyn_cast<ReturnStmt>(statement))
    return startsWith(result->getRetValue(), call);
  const Expr *written = asWritten(cast<Expr>(statement));
  const auto *method = dyn_cast<CXXMemberCallExpr>(written);
  return written == call ||
         (method && startsWith(method->getImplicitObjectArgument(), call));
}

/// Replaces the constants that are declared directly above the call, as long as
/// they are in the order of `operands`, in which the builder will create them.
void ShortcutFinder::absorbPrecedingConstants(ArrayRef<const Expr *> operands) {
  const Stmt *statement = body.statementOf(site.call);
  const auto *block =
      dyn_cast_if_present<CompoundStmt>(body.parentOf(statement));
  if (!block || !startsWith(statement, site.call))
    return;
  // An #if branch that is turned off may use the variable too.
  std::optional<Span> scope = spanOf(block);
  if (!scope || StringRef(scope->text()).contains('#'))
    return;
  const auto *next = llvm::find(block->body(), statement);
  for (const Expr *operand : llvm::reverse(operands)) {
    if (next == block->body_begin())
      return;
    const VarDecl *variable = variableOf(operand);
    const auto *previous = dyn_cast<DeclStmt>(*std::prev(next));
    if (!previous || !previous->isSingleDecl() ||
        previous->getSingleDecl() != variable)
      continue;
    const Site *constant = variable->hasLocalStorage() && variable->hasInit()
                               ? asOwnConstant(variable->getInit())
                               : nullptr;
    auto from = spanOf(previous), to = spanOf(*next);
    if (!constant || body.usesOf(variable).size() != 1 || !from || !to ||
        !spanOf(operand))
      return;
    Edit removal{from->begin, to->begin, ""};
    if (!removesOnlyCode(removal, *from->file))
      return;
    found.edits.push_back(removal);
    useNumber(operand, *constant);
    --next;
  }
}

void ShortcutFinder::useNumbers(const Chain &chain, unsigned numActive) {
  // If the op is folded, the builder leaves its constants in a different place
  // than the original code does.
  if (site.form == Site::Form::Fold || site.form == Site::Form::Replace ||
      numActive > 1 || llvm::any_of(op.setters, hasUsersHint))
    return;
  std::map<int64_t, const Expr *> byPosition;
  for (const Link &link : chain.links) {
    const manifest::Setter *setter = findSetter(op, link.setter);
    if (setter && setter->position && takesIndexConstants(*setter) &&
        link.source && link.text.empty() && link.pass == Link::Pass::AsItIs)
      byPosition[*setter->position] = link.source;
  }
  std::vector<const Expr *> operands;
  for (const Expr *argument : llvm::make_second_range(byPosition))
    if (numActive)
      absorbNestedConstants(argument);
    else
      llvm::append_range(operands, operandsIn(argument));
  absorbPrecedingConstants(operands);
}

Shortcuts findShortcuts(const Site &site, const Chain &chain,
                        const manifest::Op &op, unsigned numActive,
                        Context &context) {
  if (chain.handWritten)
    return {};
  ShortcutFinder finder(site, op, context);
  for (const Link &link : chain.links) {
    const manifest::Setter *setter = findSetter(op, link.setter);
    if (!setter || !link.source || !link.text.empty() ||
        link.pass != Link::Pass::AsItIs)
      continue;
    if (!link.terminator.empty())
      finder.returnYieldedValues(link);
    else if (setter->arity == manifest::Arity::Variadic &&
             setter->kind != manifest::FieldKind::Mixed)
      finder.simplifyList(link);
  }
  finder.useNumbers(chain, numActive);
  return finder.found;
}

} // namespace mlir::builders::refactor::adopt
