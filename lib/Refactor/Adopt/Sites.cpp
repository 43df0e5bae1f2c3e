// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Finds the calls that create an op, and the overload that each resolves to.

#include "Refactor/Adopt/Sites.h"

#include "Refactor/Driver/Classes.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace mlir::builders::refactor::adopt {

/// Returns the form of a call to the `OpBuilder` or rewriter method `name`.
static std::optional<Site::Form> formOf(StringRef name) {
  if (name == "create")
    return Site::Form::Create;
  if (name == "createOrFold")
    return Site::Form::Fold;
  if (name == "replaceOpWithNewOp")
    return Site::Form::Replace;
  return std::nullopt;
}

bool isNeededForSites(Parsed &parsed, const Decl &function) {
  return parsed.isEditable(function.getLocation()) ||
         formOf(identifierOf(function.getAsFunction()));
}

static bool isBuilderClass(const CXXRecordDecl *record) {
  return isKindOf(record, "mlir::OpBuilder");
}

/// Whether `call` is a dependent call in a template that may create an op.
/// Clang has not chosen an overload for such a call yet.
static bool isDependentSite(const CallExpr &call) {
  auto mayCreate = [&](DeclarationName name, bool hasTemplateArguments) {
    if (!name.isIdentifier())
      return false;
    StringRef text = name.getAsIdentifierInfo()->getName();
    if (hasTemplateArguments)
      return formOf(text).has_value();
    return text == "create" && call.getNumArgs() != 0 &&
           (call.getArg(0)->isTypeDependent() ||
            isBuilderClass(classOf(call.getArg(0)->getType())));
  };
  const Expr *callee = call.getCallee()->IgnoreParens();
  if (const auto *set = dyn_cast<OverloadExpr>(callee))
    return (isOpClass(set->getNamingClass()) ||
            isBuilderClass(set->getNamingClass())) &&
           mayCreate(set->getName(), set->hasExplicitTemplateArgs());
  if (const auto *name = dyn_cast<DependentScopeDeclRefExpr>(callee))
    return mayCreate(name->getDeclName(), false);
  const auto *member = dyn_cast<CXXDependentScopeMemberExpr>(callee);
  return member &&
         (member->isImplicitAccess() || member->hasExplicitTemplateArgs()) &&
         mayCreate(member->getMember(), member->hasExplicitTemplateArgs());
}

static void takeArguments(Site &site, unsigned first) {
  for (const Expr *argument : llvm::drop_begin(site.call->arguments(), first))
    if (!isa<CXXDefaultArgExpr>(argument))
      site.arguments.push_back(argument);
  // Only the first declaration has the default arguments, and spells the types
  // as ODS does.
  site.overload = site.overload->getCanonicalDecl();
  site.parameters =
      site.overload->parameters().drop_front(countLeading(*site.overload));
}

static bool readStaticCall(Site &site, const CXXMethodDecl &method) {
  if (identifierOf(&method) != "create" || !isOpClass(method.getParent()) ||
      method.getNumParams() == 0 ||
      !isBuilderClass(classOf(method.getParamDecl(0)->getType())))
    return false;
  site.op = method.getParent();
  site.overload = &method;
  site.builder = site.call->getArg(0);
  if (countLeading(method) == 2)
    site.anchor = site.call->getArg(1);
  takeArguments(site, countLeading(method));
  const auto *name =
      dyn_cast<DeclRefExpr>(site.call->getCallee()->IgnoreImplicit());
  if (!name) {
    site.problem = &kUnusualCall;
    site.details = "it calls 'create' through an object or in parentheses";
  } else if (name->hasQualifier()) {
    NestedNameSpecifierLoc qualifier = name->getQualifierLoc();
    site.op = name->getQualifier().getAsRecordDecl();
    site.opName = {qualifier.getBeginLoc(),
                   qualifier.getAsTypeLoc().getEndLoc()};
  }
  return true;
}

static bool readBuilderCall(Site &site, const CXXMethodDecl &method,
                            Parsed &parsed) {
  std::optional<Site::Form> form = formOf(identifierOf(&method));
  const auto *member =
      dyn_cast<MemberExpr>(site.call->getCallee()->IgnoreImplicit());
  const TemplateArgumentList *classes = method.getTemplateSpecializationArgs();
  if (!form || !member || !member->getNumTemplateArgs() || !classes ||
      !isBuilderClass(method.getParent()) ||
      classes->get(0).getKind() != TemplateArgument::Type)
    return false;
  site.op = classOf(classes->get(0).getAsType());
  if (!isOpClass(site.op))
    return false;
  site.form = *form;
  site.opName = member->template_arguments()[0].getSourceRange();
  site.builder = member->getBase();
  site.isBuilderPointer = member->isArrow();
  const auto *arrow =
      dyn_cast<CXXOperatorCallExpr>(site.builder->IgnoreImplicit());
  if (arrow && arrow->getOperator() == OO_Arrow)
    site.builder = arrow->getArg(0);

  bool hasOwnLocation =
      isClass(method.getParent(), "mlir::ImplicitLocOpBuilder");
  if (!hasOwnLocation && !isClass(method.getParent(), "mlir::OpBuilder") &&
      !isClass(method.getParent(), "mlir::RewriterBase")) {
    site.problem = &kOwnWrapper;
    return true;
  }
  const CallExpr *builderCall = findBuilderCall(*site.call, parsed);
  if (!builderCall) {
    site.problem = &kUnknownBuilder;
    return true;
  }
  site.overload = cast<CXXMethodDecl>(builderCall->getDirectCallee());
  bool fillsVector = method.getReturnType()->isVoidType();
  if (!hasOwnLocation)
    site.anchor = site.call->getArg(fillsVector);
  takeArguments(site, fillsVector + !hasOwnLocation);
  if (site.form == Site::Form::Fold &&
      !isClass(classOf(method.getReturnType()), "mlir::Value")) {
    site.problem = &kUnusualCall;
    site.details = "'buildOrFold' returns its results in another form";
  }
  return true;
}

namespace {

class SiteFinder : public DynamicRecursiveASTVisitor {
public:
  explicit SiteFinder(Parsed &parsed) : parsed(parsed) {}

  bool TraverseDecl(Decl *decl) override {
    if (!decl)
      return true;
    const auto *own = dyn_cast<DeclContext>(decl);
    llvm::SaveAndRestore<const DeclContext *> inside(
        scope, own ? own : decl->getDeclContext());
    return DynamicRecursiveASTVisitor::TraverseDecl(decl);
  }

  bool VisitCallExpr(CallExpr *call) override {
    if (!parsed.isEditable(call->getBeginLoc()))
      return true;
    Site site{call, scope};
    const auto *method =
        dyn_cast_if_present<CXXMethodDecl>(call->getDirectCallee());
    if (method && (method->isStatic() ? readStaticCall(site, *method)
                                      : readBuilderCall(site, *method, parsed)))
      sites.push_back(site);
    else if (!method && isDependentSite(*call))
      sites.push_back({call, scope, &kDependent});
    return true;
  }

  std::vector<Site> sites;

private:
  Parsed &parsed;
  const DeclContext *scope = nullptr;
};

} // namespace

std::vector<Site> findSites(Parsed &parsed) {
  SiteFinder finder(parsed);
  for (Decl *decl : parsed.declarations())
    finder.TraverseDecl(decl);
  return finder.sites;
}

static StringRef firstStringIn(const Stmt *statement) {
  if (const auto *literal = dyn_cast_if_present<StringLiteral>(statement))
    return literal->getBytes();
  if (statement)
    for (const Stmt *child : statement->children())
      if (StringRef text = firstStringIn(child); !text.empty())
        return text;
  return "";
}

/// `getOperationName` is constexpr, so clang never skips its body.
StringRef operationNameOf(const CXXRecordDecl *record) {
  if (!isOpClass(record) || !record->hasDefinition())
    return "";
  for (const CXXMethodDecl *method : record->getDefinition()->methods())
    if (identifierOf(method) == "getOperationName")
      return firstStringIn(method->getBody());
  for (const CXXBaseSpecifier &base : record->bases())
    if (StringRef name = operationNameOf(classOf(base.getType()));
        !name.empty())
      return name;
  return "";
}

/// mlir-tblgen declares an op's builders before its verifier, and its
/// `extraClassDeclaration` after that.
bool isFromTableGen(const Site &site) {
  bool isDeclared = false;
  for (const CXXMethodDecl *method : site.overload->getParent()->methods()) {
    if (identifierOf(method) == "verifyInvariantsImpl")
      return isDeclared;
    isDeclared |= method == site.overload;
  }
  return false;
}

} // namespace mlir::builders::refactor::adopt
