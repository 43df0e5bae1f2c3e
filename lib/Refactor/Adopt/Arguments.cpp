// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Questions about one argument or parameter.

#include "Refactor/Adopt/Arguments.h"

#include "Refactor/Driver/Classes.h"
#include "clang/AST/ASTContext.h"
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

/// What stands in the brackets of `T(...)`, `T{...}` or `{...}`.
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

/// What a value that is made of nothing stands for. They don't mix: a list that
/// is made of a null `Value` isn't empty.
enum class Nothing { NoSuch, Null, EmptyList, Nullopt };

} // namespace

static Nothing nothingOf(QualType type) {
  const CXXRecordDecl *record = classOf(type);
  auto isAnyOf = [&](std::initializer_list<StringRef> names) {
    return llvm::any_of(names,
                        [&](StringRef name) { return isKindOf(record, name); });
  };
  if (type.getNonReferenceType()->isPointerType() ||
      isAnyOf({"mlir::Value", "mlir::Type", "mlir::Attribute",
               "mlir::AffineMap", "llvm::function_ref"}))
    return Nothing::Null;
  if (isAnyOf({"mlir::ValueRange", "mlir::TypeRange", "mlir::BlockRange",
               "llvm::ArrayRef", "llvm::SmallVector", "llvm::StringRef"}))
    return Nothing::EmptyList;
  return isAnyOf({"std::optional"}) ? Nothing::Nullopt : Nothing::NoSuch;
}

bool isPlaceholder(const Expr *argument, QualType parameter) {
  Nothing wanted = nothingOf(parameter);
  const Expr *written = asWritten(argument);
  if (wanted == Nothing::NoSuch)
    return false;
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr>(written))
    return wanted == Nothing::Null;
  if (isa<DeclRefExpr>(written))
    return wanted != Nothing::Null &&
           isClass(classOf(written->getType()), "std::nullopt_t");
  std::optional<SmallVector<const Expr *>> inside = insideOf(written);
  if (!inside || nothingOf(written->getType()) != wanted)
    return false;
  if (inside->empty())
    return true;
  // Between a list's braces, anything is an element.
  const auto *cast = dyn_cast<CXXFunctionalCastExpr>(written);
  return inside->size() == 1 &&
         (wanted == Nothing::Null || (cast && !cast->isListInitialization())) &&
         !isBraced(inside->front()) &&
         isPlaceholder(inside->front(), written->getType());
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
    llvm::erase_if(text, llvm::isSpace);
    return text;
  };
  return squeezed(first.str()) == squeezed(second.str());
}

} // namespace mlir::builders::refactor::adopt
