// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which calls the user wants rewritten. A chain is usually several
// lines longer than the call, so by default it has to say something that the
// call doesn't.

#include "Refactor/Adopt/Arguments.h"
#include "Refactor/Adopt/Steps.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

constexpr llvm::StringLiteral kKeepComment = "// mlir-builders: keep";

/// The statements in a lambda's body have comments of their own.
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

static bool isNumber(const Expr *argument) {
  const Expr *written = asWritten(argument);
  if (const auto *sign = dyn_cast<UnaryOperator>(written))
    written = sign->getSubExpr();
  return isa<IntegerLiteral>(written);
}

/// Whether a chain can leave the parameter out. Only a builder that mlir-tblgen
/// generated spells a variadic operand in this way.
static bool isOmittable(const ParmVarDecl &parameter) {
  return parameter.hasDefaultArg() || isMarkedOptional(parameter) ||
         spelledType(parameter) == "::mlir::ValueRange";
}

/// Whether a comment or the argument's own text already says what it is.
static bool explainsItself(const Expr *argument, const ParmVarDecl &parameter,
                           Parsed &parsed) {
  std::optional<Span> span = parsed.spanOf(argument->getSourceRange());
  if (!span)
    return false;
  StringRef before = StringRef(span->file->text).take_front(span->begin);
  std::string name = lettersOf(identifierOf(&parameter));
  return before.rtrim().ends_with("*/") ||
         StringRef(lettersOf(span->text()))
             .contains(StringRef(name).rtrim('s'));
}

bool namesHelp(const Site &site, Parsed &parsed) {
  unsigned numFillers = 0, numNumbers = 0, numOthers = 0;
  for (auto [argument, parameter] :
       llvm::zip(site.arguments, site.parameters)) {
    QualType type = parameter->getType();
    if (isPlaceholder(argument, type))
      numFillers += isOmittable(*parameter);
    else if (explainsItself(argument, *parameter, parsed))
      continue;
    else if (isa<CXXBoolLiteralExpr>(asWritten(argument)))
      ++numFillers;
    else if (isNumber(argument))
      ++numNumbers;
    else if (!isKindOfAny(classOf(type), {"mlir::Type", "mlir::TypeRange"}))
      ++numOthers;
  }
  // A select or a binary op with one trailing flag still reads well.
  size_t size = site.arguments.size();
  return size >= 3 &&
         (numNumbers || numOthers >= 4 || numFillers >= (size >= 5 ? 1U : 2U));
}

} // namespace mlir::builders::refactor::adopt
