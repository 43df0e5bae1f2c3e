// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Implements `findSites` with an AST visitor. It records class names, members,
// enum cases and casts, positional calls and chains of setters, including those
// in template instantiations.

#include "Refactor/Driver/Classes.h"
#include "Refactor/Upgrade/Steps.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

using Kind = Sighting::Kind;

/// Returns the first template argument of `record` if that is a class, and null
/// otherwise.
static const CXXRecordDecl *firstArgumentOf(const CXXRecordDecl *record) {
  const auto *instance =
      dyn_cast_if_present<ClassTemplateSpecializationDecl>(record);
  if (!instance || instance->getTemplateArgs().size() == 0 ||
      instance->getTemplateArgs()[0].getKind() != TemplateArgument::Type)
    return nullptr;
  return classOf(instance->getTemplateArgs()[0].getAsType());
}

/// Whether `record` is a generated builder. An op's builder is nested one level
/// deeper in `builders_detail`, in the namespace named after its header's hash.
static bool isGeneratedBuilder(const CXXRecordDecl *record) {
  const auto *scope =
      record ? dyn_cast<NamespaceDecl>(record->getDeclContext()) : nullptr;
  return scope && (identifierOf(scope) == "builders_detail" ||
                   identifierOf(dyn_cast<NamespaceDecl>(scope->getParent())) ==
                       "builders_detail");
}

/// Returns the class that `builder` builds, which is named by its spec.
static const CXXRecordDecl *subjectOf(const CXXRecordDecl *builder) {
  const CXXRecordDecl *spec = firstArgumentOf(builder);
  if (identifierOf(spec) == "Editing")
    spec = firstArgumentOf(spec);
  if (spec && spec->hasDefinition())
    for (const Decl *member : spec->getDefinition()->decls())
      if (const auto *alias = dyn_cast<TypeAliasDecl>(member);
          alias && identifierOf(alias) == "Class")
        return classOf(alias->getUnderlyingType());
  return firstArgumentOf(spec);
}

/// Returns the location at which a call names the class that it creates.
static SourceLocation findCreatedName(const CallExpr &call) {
  const Expr *callee = call.getCallee()->IgnoreParenImpCasts();
  ArrayRef<TemplateArgumentLoc> arguments;
  if (const auto *member = dyn_cast<MemberExpr>(callee))
    arguments = member->template_arguments();
  else if (const auto *name = dyn_cast<DeclRefExpr>(callee))
    arguments = name->template_arguments();
  return arguments.empty() ? callee->getBeginLoc()
                           : arguments.front().getSourceRange().getBegin();
}

namespace {

class UseVisitor : public DynamicRecursiveASTVisitor {
public:
  UseVisitor(Parsed &parsed, const Manifests &before)
      : parsed(parsed), before(before) {
    ShouldVisitTemplateInstantiations = true;
  }

  bool TraverseDecl(Decl *decl) override;
  bool VisitLambdaExpr(LambdaExpr *lambda) override;
  bool VisitNamespaceDecl(NamespaceDecl *decl) override;
  bool VisitUsingDecl(UsingDecl *decl) override;
  bool VisitTypeLoc(TypeLoc type) override;
  bool VisitCallExpr(CallExpr *call) override;
  bool VisitMemberExpr(MemberExpr *member) override;
  bool VisitDeclRefExpr(DeclRefExpr *name) override;
  bool VisitCXXDependentScopeMemberExpr(
      CXXDependentScopeMemberExpr *member) override;
  bool VisitExplicitCastExpr(ExplicitCastExpr *cast) override;

  Sites finish();

private:
  /// Returns the manifest's class for `decl`. An adaptor maps to its op.
  const Class *find(const NamedDecl *decl);
  void add(Site site);
  void addClass(const NamedDecl *decl, SourceLocation begin,
                SourceLocation name, NestedNameSpecifierLoc qualifier,
                bool isThroughUsing = false);
  void addMember(const ValueDecl *member, SourceLocation name);
  void addChain(const CallExpr &last);
  void addForwarded(const CallExpr &call);
  const std::vector<const CallExpr *> &
  findForwarded(const FunctionDecl &function, const CXXRecordDecl &op);

  Parsed &parsed;
  const Manifests &before;
  Sites sites;
  llvm::DenseMap<const NamedDecl *, const Class *> classes;
  llvm::DenseSet<SourceLocation> createdNames;
  llvm::DenseSet<const CallExpr *> chainedCalls;
  /// Where the source spells out the name of a class that a manifest has.
  llvm::DenseSet<SourceLocation> spelledNames;
  /// For a function template's instantiation and an op among its template
  /// arguments, the builder calls in it that create the op.
  std::map<std::pair<const FunctionDecl *, const CXXRecordDecl *>,
           std::vector<const CallExpr *>>
      forwarded;
  /// The calls inside those instantiations. They are reported where the
  /// instantiation is called instead.
  llvm::DenseSet<const CallExpr *> forwardingCalls;
  llvm::DenseSet<const CallExpr *> instanceCalls;
  bool isInInstance = false;
};

} // namespace

const Class *UseVisitor::find(const NamedDecl *decl) {
  if (identifierOf(decl).empty())
    return nullptr;
  auto [entry, isNew] = classes.try_emplace(decl);
  if (!isNew)
    return entry->second;
  StringRef name = identifierOf(decl);
  const DeclContext *scope = decl->getDeclContext();
  if (name.consume_back("GenericAdaptorBase"))
    scope = scope->getParent();
  else if (!name.consume_back("GenericAdaptor"))
    name.consume_back("Adaptor");
  if (const auto *space = dyn_cast_if_present<NamespaceDecl>(scope))
    entry->second =
        before.find(space->getQualifiedNameAsString() + "::" + name.str());
  else if (scope && scope->isTranslationUnit())
    entry->second = before.find(name);
  return entry->second;
}

void UseVisitor::add(Site site) {
  if (parsed.isEditable(site.name))
    sites.known.push_back(std::move(site));
}

bool UseVisitor::TraverseDecl(Decl *decl) {
  const auto *function = dyn_cast_if_present<FunctionDecl>(decl);
  const auto *record = dyn_cast_if_present<CXXRecordDecl>(decl);
  const auto *variable = dyn_cast_if_present<VarDecl>(decl);
  llvm::SaveAndRestore inside(
      isInInstance,
      isInInstance || (function && function->isTemplateInstantiation()) ||
          (record && record->getTemplateInstantiationPattern()) ||
          (variable && variable->getTemplateInstantiationPattern()));
  return DynamicRecursiveASTVisitor::TraverseDecl(decl);
}

/// Visits the instantiations of a generic lambda, which the visitor would skip
/// because clang treats them as implicit code.
bool UseVisitor::VisitLambdaExpr(LambdaExpr *lambda) {
  llvm::SaveAndRestore inside(isInInstance, true);
  if (FunctionTemplateDecl *generic = lambda->getDependentCallOperator())
    for (FunctionDecl *instance : generic->specializations())
      TraverseStmt(instance->getBody());
  return true;
}

bool UseVisitor::VisitNamespaceDecl(NamespaceDecl *decl) {
  sites.namespaces.insert(decl->getQualifiedNameAsString());
  return true;
}

void UseVisitor::addClass(const NamedDecl *decl, SourceLocation begin,
                          SourceLocation name, NestedNameSpecifierLoc qualifier,
                          bool isThroughUsing) {
  // Skip instantiations. They repeat the names in their template, and have
  // names that aren't in the source where the template says `auto`.
  if (isInInstance || !parsed.isEditable(name))
    return;
  if (const Class *subject = find(decl)) {
    spelledNames.insert(begin);
    return add(
        {{createdNames.contains(begin) ? Kind::Mention : Kind::Match, subject},
         name,
         identifierOf(decl).str(),
         qualifier,
         isThroughUsing});
  }
  const auto *record = dyn_cast_if_present<CXXRecordDecl>(decl);
  if (isOpClass(record) && identifierOf(record).ends_with("Op") &&
      parsed.context()
          .getSourceManager()
          .getFilename(record->getLocation())
          .contains("/mlir/Dialect/") &&
      !before.otherClasses.count(record->getQualifiedNameAsString()))
    sites.unknownOps.emplace_back(name, record->getQualifiedNameAsString());
}

bool UseVisitor::VisitUsingDecl(UsingDecl *decl) {
  for (const UsingShadowDecl *shadow : decl->shadows())
    if (isa<TagDecl>(shadow->getTargetDecl()))
      addClass(shadow->getTargetDecl(), {}, decl->getLocation(),
               decl->getQualifierLoc());
  return true;
}

bool UseVisitor::VisitTypeLoc(TypeLoc type) {
  SourceLocation begin = type.getBeginLoc();
  if (auto tag = type.getAs<TagTypeLoc>())
    addClass(tag.getDecl(), begin, tag.getNameLoc(), tag.getQualifierLoc());
  else if (auto used = type.getAs<UsingTypeLoc>())
    addClass(used.getDecl()->getTargetDecl(), begin, used.getNameLoc(),
             used.getQualifierLoc(),
             /*isThroughUsing=*/true);
  else if (auto instance = type.getAs<TemplateSpecializationTypeLoc>())
    addClass(instance.getTypePtr()->getTemplateName().getAsTemplateDecl(),
             begin, instance.getTemplateNameLoc(), instance.getQualifierLoc());
  return true;
}

/// Adds the sites of a chain on a generated builder. `last` is the chain's last
/// call, which may be its only one.
void UseVisitor::addChain(const CallExpr &last) {
  std::vector<const MemberExpr *> setters;
  Words names;
  const CXXRecordDecl *builder = classOf(last.getType());
  const CallExpr *call = &last;
  for (const MemberExpr *member;
       call && (member = dyn_cast<MemberExpr>(
                    call->getCallee()->IgnoreParenImpCasts()));) {
    const Expr *object = member->getBase()->IgnoreUnlessSpelledInSource();
    const CXXRecordDecl *record =
        member->isArrow() ? object->getType()->getPointeeCXXRecordDecl()
                          : classOf(object->getType());
    if (!isGeneratedBuilder(record))
      break;
    builder = record;
    chainedCalls.insert(call);
    if (isGeneratedBuilder(dyn_cast<CXXRecordDecl>(
            member->getMemberDecl()->getDeclContext()))) {
      setters.push_back(member);
      names.push_back(identifierOf(member->getMemberDecl()).str());
    }
    call = dyn_cast<CallExpr>(object);
  }
  const Class *subject =
      isGeneratedBuilder(builder) ? find(subjectOf(builder)) : nullptr;
  if (!subject)
    return;
  bool isCreate = identifierOf(builder).ends_with("Creator");
  std::vector<Calls> overloads;
  if (isCreate)
    overloads = overloadsTaking(*subject, names);
  for (auto [member, name] : llvm::zip(setters, names))
    add({{isCreate ? Kind::Argument : Kind::Setter, subject, {name}, overloads},
         member->getMemberLoc(),
         name});

  const FunctionDecl *start = call ? call->getDirectCallee() : nullptr;
  if (!start || identifierOf(dyn_cast<NamespaceDecl>(
                    start->getDeclContext())) != "builders")
    return;
  chainedCalls.insert(call);
  createdNames.insert(findCreatedName(*call));
  // After `from`, every field is set.
  if (identifierOf(start) != "make" && !isCreate)
    for (const Setter &setter : subject->setters)
      names.push_back(setter.name);
  add({{isCreate ? Kind::Create : Kind::Make, subject, names, overloads},
       call->getBeginLoc()});
}

/// The classes among a function's template arguments.
static SmallVector<const CXXRecordDecl *, 2>
classArgumentsOf(const FunctionDecl *function) {
  SmallVector<const CXXRecordDecl *, 2> classes;
  if (function && function->getTemplateSpecializationArgs())
    for (const TemplateArgument &argument :
         function->getTemplateSpecializationArgs()->asArray())
      if (argument.getKind() == TemplateArgument::Type &&
          classOf(argument.getAsType()))
        classes.push_back(classOf(argument.getAsType())->getCanonicalDecl());
  return classes;
}

const std::vector<const CallExpr *> &
UseVisitor::findForwarded(const FunctionDecl &function,
                          const CXXRecordDecl &op) {
  auto [entry, isNew] = forwarded.try_emplace({&function, &op});
  // An explicit specialization is ordinary code, with sites of its own.
  if (!isNew || !function.isTemplateInstantiation())
    return entry->second;
  std::vector<const CallExpr *> found;
  for (SmallVector<const Stmt *> next = {function.getBody()}; !next.empty();) {
    const Stmt *statement = next.pop_back_val();
    if (!statement)
      continue;
    llvm::append_range(next, statement->children());
    const auto *call = dyn_cast<CallExpr>(statement);
    if (!call)
      continue;
    size_t numEarlier = found.size();
    if (const CallExpr *builderCall = findBuilderCall(*call, parsed)) {
      if (cast<CXXMethodDecl>(builderCall->getDirectCallee())
              ->getParent()
              ->getCanonicalDecl() == &op)
        found.push_back(builderCall);
    } else if (llvm::is_contained(classArgumentsOf(call->getDirectCallee()),
                                  &op)) {
      llvm::append_range(found, findForwarded(*call->getDirectCallee(), op));
    }
    if (found.size() != numEarlier)
      forwardingCalls.insert(call);
  }
  return entry->second = std::move(found);
}

/// Adds the sites for a call of a template that forwards to an op's builder,
/// such as `createAndInfer<Op>(...)`.
void UseVisitor::addForwarded(const CallExpr &call) {
  for (const CXXRecordDecl *op : classArgumentsOf(call.getDirectCallee())) {
    const Class *subject = isOpClass(op) ? find(op) : nullptr;
    if (!subject)
      continue;
    for (const CallExpr *builderCall :
         findForwarded(*call.getDirectCallee(), *op)) {
      Site site{
          {Kind::Positional, subject, {}, matchBuilder(*builderCall, *subject)},
          findCreatedName(call)};
      site.call = &call;
      add(site);
    }
  }
}

bool UseVisitor::VisitCallExpr(CallExpr *call) {
  if (!chainedCalls.contains(call))
    addChain(*call);
  const CallExpr *builderCall = findBuilderCall(*call, parsed);
  if (!builderCall) {
    // The generated builders call MLIR's too, but `addChain` has already added
    // those sites.
    if (!chainedCalls.contains(call))
      addForwarded(*call);
    return true;
  }
  createdNames.insert(findCreatedName(*call));
  const auto *overload = cast<CXXMethodDecl>(builderCall->getDirectCallee());
  const Class *subject = find(overload->getParent());
  if (!subject)
    return true;
  Site site{
      {Kind::Positional, subject, {}, matchBuilder(*builderCall, *subject)},
      findCreatedName(*call)};
  const std::vector<Calls> &builders = site.sighting.builders;
  site.call = call;
  // `getAttr<T>` and `getType<T>` add an argument, so they aren't direct.
  site.isDirect = builders.size() == 1 &&
                  isExactly(*builderCall, *builders.front().signature) &&
                  (call == builderCall || subject->kind == Class::Kind::Op);
  if (isInInstance)
    instanceCalls.insert(call);
  add(site);
  return true;
}

void UseVisitor::addMember(const ValueDecl *member, SourceLocation name) {
  StringRef word = identifierOf(member);
  if (isInInstance || name.isMacroID())
    sites.shared.emplace_back(name, word);
  const auto *owner = dyn_cast<TagDecl>(member->getDeclContext());
  const Class *subject = find(owner);
  if (!subject)
    return;
  if (isa<EnumConstantDecl>(member))
    add({{Kind::Setter, subject, {word.str()}}, name, word.str()});
  else if (auto sighting = sightAccessor(
               *subject, word, identifierOf(owner).contains("Adaptor")))
    add({*sighting, name, word.str()});
}

bool UseVisitor::VisitMemberExpr(MemberExpr *member) {
  addMember(member->getMemberDecl(), member->getMemberLoc());
  // `getType` is a member of a trait, so only the object says which op it is
  // for.
  if (const Class *subject =
          find(classOf(member->getBase()->IgnoreParenImpCasts()->getType())))
    if (auto sighting =
            sightOnlyResult(*subject, identifierOf(member->getMemberDecl())))
      add({*sighting, member->getMemberLoc()});
  return true;
}

bool UseVisitor::VisitDeclRefExpr(DeclRefExpr *name) {
  if (isa<EnumConstantDecl, CXXMethodDecl>(name->getDecl()))
    addMember(name->getDecl(), name->getLocation());
  return true;
}

bool UseVisitor::VisitCXXDependentScopeMemberExpr(
    CXXDependentScopeMemberExpr *member) {
  if (const IdentifierInfo *name = member->getMember().getAsIdentifierInfo())
    sites.dependent.emplace_back(member->getMemberLoc(), name->getName());
  return true;
}

bool UseVisitor::VisitExplicitCastExpr(ExplicitCastExpr *cast) {
  QualType from = cast->getSubExprAsWritten()->getType(), to = cast->getType();
  if (from.isNull() || from->isEnumeralType() == to->isEnumeralType())
    return true;
  if (const Class *subject =
          find((to->isEnumeralType() ? to : from)->getAsTagDecl()))
    add({{Kind::Cast, subject}, cast->getBeginLoc()});
  return true;
}

Sites UseVisitor::finish() {
  llvm::erase_if(sites.known, [&](const Site &site) {
    return site.call && forwardingCalls.contains(site.call);
  });
  // An edit in a template must be right for all of its instantiations. This
  // unit sees them all only if the template is in its main file.
  const SourceManager &sources = parsed.context().getSourceManager();
  for (Site &site : sites.known)
    if (site.call && instanceCalls.contains(site.call))
      site.isDirect &=
          spelledNames.contains(site.name) && sources.isInMainFile(site.name);
  return std::move(sites);
}

Sites findSites(Parsed &parsed, const Manifests &before) {
  UseVisitor visitor(parsed, before);
  for (Decl *decl : parsed.declarations())
    visitor.TraverseDecl(decl);
  return visitor.finish();
}

} // namespace mlir::builders::refactor::upgrade
