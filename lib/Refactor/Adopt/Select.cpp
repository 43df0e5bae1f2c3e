// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which calls the user wants rewritten. A chain is usually several
// lines longer than the call, so by default a call is rewritten only if the
// setters' names make it easier to read.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

constexpr llvm::StringLiteral kKeepComment = "// mlir-builders: keep";

/// Whether `offset` is in the body of a lambda inside `statement`. A comment
/// there applies to the lambda's own statements.
static bool isInLambdaBody(size_t offset, const Stmt *statement,
                           Parsed &parsed) {
  if (!statement)
    return false;
  if (const auto *lambda = dyn_cast<LambdaExpr>(statement)) {
    std::optional<Span> body =
        parsed.spanOf(lambda->getBody()->getSourceRange());
    return body && body->file->text.find('\n', body->begin) < offset &&
           offset < body->end;
  }
  return llvm::any_of(statement->children(), [&](const Stmt *child) {
    return isInLambdaBody(offset, child, parsed);
  });
}

bool isMarkedToKeep(const Site &site, Context &context) {
  const Stmt *statement = context.bodies.of(site.scope).statementOf(site.call);
  Span span = context.parsed.spanOf(statement->getSourceRange())
                  .value_or(context.parsed.placeOf(site.call->getBeginLoc()));
  StringRef text = span.file->text;
  auto startOfLine = [&](size_t offset) {
    return text.take_front(offset).rfind('\n') + 1;
  };
  size_t begin = startOfLine(span.begin);
  while (begin != 0 &&
         text.slice(startOfLine(begin - 1), begin).ltrim().starts_with("//"))
    begin = startOfLine(begin - 1);
  text = text.take_front(text.find('\n', span.end));
  for (size_t at = text.find(kKeepComment, begin); at != StringRef::npos;
       at = text.find(kKeepComment, at + 1))
    if (!isInLambdaBody(at, statement, context.parsed))
      return true;
  return false;
}

static bool isLiteral(const Expr *argument) {
  const Expr *written = asWritten(argument);
  if (const auto *sign = dyn_cast<UnaryOperator>(written))
    written = sign->getSubExpr();
  return isa<IntegerLiteral, CXXBoolLiteralExpr>(written);
}

/// Whether a chain can omit the parameter. The spelling `::mlir::ValueRange`
/// identifies a variadic operand, because only generated builders use it.
static bool isOmittable(const ParmVarDecl &parameter) {
  return parameter.hasDefaultArg() || isMarkedOptional(parameter) ||
         spelledType(parameter) == "::mlir::ValueRange";
}

static bool followsComment(const Span &argument) {
  return StringRef(argument.file->text)
      .take_front(argument.begin)
      .rtrim()
      .ends_with("*/");
}

/// Whether the argument's text contains its parameter's name, as `op.getLhs()`
/// does for `lhs`.
static bool mentions(const Span &argument, const ParmVarDecl &parameter) {
  std::string name = lettersOf(identifierOf(&parameter));
  return StringRef(lettersOf(argument.text()))
      .contains(StringRef(name).rtrim('s'));
}

bool namesHelp(const Site &site, Parsed &parsed) {
  unsigned numLiterals = 0, numComments = 0, numUnexplained = 0;
  for (auto [argument, parameter] :
       llvm::zip(site.arguments, site.parameters)) {
    QualType type = parameter->getType();
    std::optional<Span> span = parsed.spanOf(argument->getSourceRange());
    if (isPlaceholder(argument, type))
      numLiterals += isOmittable(*parameter);
    else if (span && followsComment(*span))
      ++numComments;
    else if (isLiteral(argument))
      ++numLiterals;
    else if (!(span && mentions(*span, *parameter)) &&
             !isKindOfAny(classOf(type), {"mlir::Type", "mlir::TypeRange"}))
      ++numUnexplained;
  }
  // A short call with one literal still reads well. In a long one, nobody can
  // tell whether the arguments and their comments are in the right order.
  size_t size = site.arguments.size();
  return size >= 6 || numUnexplained >= 4 ||
         (size == 5 && (numLiterals || numComments)) ||
         (size >= 3 && numLiterals >= 2);
}

} // namespace mlir::builders::refactor::adopt
