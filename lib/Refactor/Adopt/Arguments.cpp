// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Classifies the arguments of a call by how they are written, and by what their
// conversion to the parameter's type means.

#include "Refactor/Adopt/Arguments.h"

#include "Refactor/Driver/Classes.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

static SmallVector<const Expr *> givenTo(const CXXConstructExpr &construct) {
  SmallVector<const Expr *> given;
  for (const Expr *argument : construct.arguments())
    if (!isa<CXXDefaultArgExpr>(argument))
      given.push_back(argument);
  return given;
}

const Expr *asWritten(const Expr *argument) {
  argument = argument->IgnoreImplicit();
  if (const auto *construct = dyn_cast<CXXConstructExpr>(argument);
      construct && construct->getParenOrBraceRange().isInvalid() &&
      givenTo(*construct).size() == 1)
    return asWritten(construct->getArg(0));
  if (const auto *call = dyn_cast<CXXMemberCallExpr>(argument);
      call && isa_and_present<CXXConversionDecl>(call->getMethodDecl()) &&
      call->getImplicitObjectArgument()->getEndLoc() == call->getEndLoc())
    return asWritten(call->getImplicitObjectArgument());
  return argument;
}

bool isBraced(const Expr *argument) {
  argument = asWritten(argument);
  const auto *construct = dyn_cast<CXXConstructExpr>(argument);
  return isa<InitListExpr, CXXStdInitializerListExpr>(argument) ||
         (construct && !isa<CXXTemporaryObjectExpr>(construct) &&
          construct->isListInitialization());
}

/// Returns the expressions inside `T(...)`, `T{...}` or `{...}`.
static std::optional<SmallVector<const Expr *>> insideOf(const Expr *written) {
  if (const auto *cast = dyn_cast<CXXFunctionalCastExpr>(written)) {
    const Expr *made = cast->getSubExpr()->IgnoreImplicit();
    if (isa<CXXConstructExpr, InitListExpr>(made))
      return insideOf(made);
    return {{made}};
  }
  if (const auto *construct = dyn_cast<CXXConstructExpr>(written)) {
    if (construct->isStdInitListInitialization())
      return insideOf(construct->getArg(0)->IgnoreImplicit());
    return givenTo(*construct);
  }
  if (const auto *list = dyn_cast<CXXStdInitializerListExpr>(written))
    return insideOf(list->getSubExpr()->IgnoreImplicit());
  if (const auto *list = dyn_cast<InitListExpr>(written))
    return SmallVector<const Expr *>(list->inits());
  return std::nullopt;
}

namespace {

/// What a default-constructed value of a type means. The kinds are distinct: a
/// list that is constructed from a null `Value` isn't empty.
enum class Nothing { NoSuch, Null, EmptyList, Nullopt };

} // namespace

static Nothing nothingOf(QualType type) {
  const CXXRecordDecl *record = classOf(type);
  if (type.getNonReferenceType()->isPointerType() ||
      isKindOfAny(record,
                  {"mlir::Value", "mlir::Type", "mlir::Attribute",
                   "mlir::AffineMap", "llvm::function_ref", "std::function"}))
    return Nothing::Null;
  if (isList(type) || isKindOf(record, "llvm::StringRef"))
    return Nothing::EmptyList;
  return isKindOf(record, "std::optional") ? Nothing::Nullopt : Nothing::NoSuch;
}

bool isList(QualType type) {
  return isKindOfAny(classOf(type),
                     {"mlir::ValueRange", "mlir::TypeRange", "mlir::BlockRange",
                      "llvm::ArrayRef", "llvm::SmallVector"});
}

bool isPlaceholder(const Expr *argument, QualType parameter) {
  Nothing wanted = nothingOf(parameter);
  const Expr *written = asWritten(argument);
  if (wanted == Nothing::NoSuch)
    return false;
  const auto *number = dyn_cast<IntegerLiteral>(written->IgnoreParens());
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr>(written->IgnoreParens()) ||
      (number && number->getValue().isZero()))
    return wanted == Nothing::Null;
  if (isa<DeclRefExpr>(written))
    return wanted != Nothing::Null &&
           isClass(classOf(written->getType()), "std::nullopt_t");
  std::optional<SmallVector<const Expr *>> inside = insideOf(written);
  if (!inside || nothingOf(written->getType()) != wanted)
    return false;
  if (inside->empty())
    return true;
  // Anything between a list's braces is an element, so the list isn't empty.
  const auto *cast = dyn_cast<CXXFunctionalCastExpr>(written);
  return inside->size() == 1 &&
         (wanted == Nothing::Null || (cast && !cast->isListInitialization())) &&
         !isBraced(inside->front()) &&
         isPlaceholder(inside->front(), written->getType());
}

bool repeatsDefault(const Expr *argument, const ParmVarDecl &parameter) {
  if (!parameter.hasDefaultArg())
    return false;
  const Expr *fallback = parameter.getDefaultArg();
  if (isPlaceholder(argument, parameter.getType()))
    return isPlaceholder(fallback, parameter.getType());
  const auto *given = dyn_cast<CXXBoolLiteralExpr>(asWritten(argument));
  const auto *usual = dyn_cast<CXXBoolLiteralExpr>(asWritten(fallback));
  return given && usual && !given->getValue() && !usual->getValue();
}

bool hasType(const Expr *argument, QualType type) {
  return !isBraced(argument) &&
         asWritten(argument)->getType()->getCanonicalTypeUnqualified() ==
             type.getNonReferenceType()->getCanonicalTypeUnqualified();
}

/// Returns the element type of a container such as `ArrayRef<T>`. Returns null
/// for `ValueRange` and the other ranges, which aren't templates.
static QualType elementTypeOf(QualType list) {
  const auto *container =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(classOf(list));
  return container ? container->getTemplateArgs()[0].getAsType() : QualType();
}

static bool isElementOf(const Expr *argument, QualType list) {
  QualType type = asWritten(argument)->getType(), element = elementTypeOf(list);
  if (!element.isNull() && element->isScalarType())
    return element->isIntegerType() ? type->isIntegerType()
                                    : hasType(argument, element);
  if (!element.isNull() && isList(element))
    return meansTheSameToSetter(argument, element);
  return !isBraced(argument) &&
         (isKindOfAny(classOf(type),
                      {"mlir::Value", "mlir::OpState", "mlir::Type",
                       "mlir::Attribute", "mlir::OpFoldResult",
                       "mlir::AffineMap"}) ||
          (type->isPointerType() &&
           isClass(classOf(type->getPointeeType()), "mlir::Block")));
}

bool meansTheSameToSetter(const Expr *argument, QualType parameter) {
  if (hasType(argument, parameter))
    return true;
  const Expr *written = asWritten(argument);
  QualType type = written->getType();
  const CXXRecordDecl *from = classOf(type), *to = classOf(parameter);
  if (isBraced(written)) {
    std::optional<SmallVector<const Expr *>> inside = insideOf(written);
    return isList(parameter) && inside &&
           llvm::all_of(*inside, [&](const Expr *each) {
             return isElementOf(each, parameter);
           });
  }
  if (isList(parameter))
    return isElementOf(written, parameter) || isList(type) ||
           type->isArrayType() ||
           isKindOfAny(from,
                       {"llvm::SmallVectorImpl", "std::vector", "std::array",
                        "mlir::OperandRange", "mlir::ResultRange",
                        "mlir::ValueTypeRange", "mlir::SuccessorRange"});
  if (isKindOf(to, "llvm::StringRef"))
    return type->isArrayType() ||
           isKindOfAny(from, {"std::basic_string", "llvm::StringRef",
                              "llvm::SmallString"});
  if (isKindOf(to, "mlir::Value"))
    return isKindOfAny(from, {"mlir::Value", "mlir::OpState"});
  return (isKindOf(to, "mlir::Type") && isKindOf(from, "mlir::Type")) ||
         (isKindOf(to, "mlir::Attribute") && isKindOf(from, "mlir::Attribute"));
}

static bool isOneElement(const Expr *argument) {
  const CXXRecordDecl *record = classOf(asWritten(argument)->getType());
  return isKindOf(record, "mlir::Value") || isKindOf(record, "mlir::Type") ||
         isOpClass(record);
}

std::optional<std::vector<const Expr *>> elementsOf(const Expr *argument) {
  const Expr *written = asWritten(argument);
  if (isOneElement(written) && !isOpClass(classOf(written->getType())))
    return {{argument}};
  std::optional<SmallVector<const Expr *>> inside = insideOf(written);
  if (!inside || nothingOf(written->getType()) != Nothing::EmptyList ||
      !llvm::all_of(*inside, isOneElement))
    return std::nullopt;
  return std::vector<const Expr *>(inside->begin(), inside->end());
}

bool isPostfix(const Expr *argument) {
  const Expr *written = asWritten(argument);
  if (const auto *call = dyn_cast<CXXOperatorCallExpr>(written))
    return call->getOperator() == OO_Call ||
           call->getOperator() == OO_Subscript;
  return isa<DeclRefExpr, MemberExpr, CallExpr, ParenExpr, ArraySubscriptExpr,
             CXXFunctionalCastExpr, CXXNamedCastExpr, CXXTemporaryObjectExpr,
             CXXThisExpr>(written);
}

static StringRef textOf(CharSourceRange range, const Decl &decl) {
  const ASTContext &context = decl.getASTContext();
  return Lexer::getSourceText(range, context.getSourceManager(),
                              context.getLangOpts());
}

StringRef spelledType(const ParmVarDecl &parameter) {
  return textOf(CharSourceRange::getCharRange(parameter.getBeginLoc(),
                                              parameter.getLocation()),
                parameter)
      .trim();
}

StringRef spelledDefault(const ParmVarDecl &parameter) {
  StringRef text = textOf(CharSourceRange::getTokenRange(
                              parameter.getLocation(), parameter.getEndLoc()),
                          parameter);
  return text.split('=').second.trim();
}

bool isMarkedOptional(const ParmVarDecl &parameter) {
  const SourceManager &sources = parameter.getASTContext().getSourceManager();
  auto [file, offset] =
      sources.getDecomposedSpellingLoc(parameter.getBeginLoc());
  return sources.getBufferData(file).take_front(offset).rtrim().ends_with(
      "/*optional*/");
}

bool isSameSpelling(StringRef first, StringRef second) {
  auto squeezed = [](std::string text) {
    for (size_t at; (at = text.find("/*")) != std::string::npos;)
      text.erase(at, std::min(text.find("*/", at), text.size()) + 2 - at);
    llvm::erase_if(text, llvm::isSpace);
    return text;
  };
  return squeezed(first.str()) == squeezed(second.str());
}

} // namespace mlir::builders::refactor::adopt
