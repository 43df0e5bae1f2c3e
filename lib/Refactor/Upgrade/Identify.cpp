// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Checks that a unit is compiled against the MLIR that OLD describes. With
// another MLIR, the old names may mean something else, and a rename would
// silently break the code. Two commits of MLIR's main branch can have the same
// version number, so this also compares the classes that mlir-tblgen generated
// with the manifests.

#include "Refactor/Upgrade/Steps.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace mlir::builders::refactor::upgrade {

static llvm::Error checkVersionNumber(const Plan &plan, Parsed &parsed) {
  Preprocessor &preprocessor = parsed.preprocessor();
  const MacroInfo *macro = preprocessor.getMacroInfo(
      preprocessor.getIdentifierInfo("LLVM_VERSION_MAJOR"));
  int64_t version = 0;
  if (!macro || macro->getNumTokens() != 1 ||
      !llvm::to_integer(preprocessor.getSpelling(macro->tokens().front()),
                        version) ||
      plan.before.mlirVersions.count(version))
    return llvm::Error::success();
  return llvm::createStringError("it is compiled against MLIR " +
                                 Twine(version) + ", but OLD describes MLIR " +
                                 Twine(*plan.before.mlirVersions.begin()));
}

/// Returns the definition of a class or a class template, or null if the unit
/// has none.
static const CXXRecordDecl *findDefinition(StringRef qualifiedName,
                                           ASTContext &context) {
  const DeclContext *scope = context.getTranslationUnitDecl();
  for (StringRef part : llvm::split(qualifiedName, "::")) {
    DeclContextLookupResult found = scope->lookup(&context.Idents.get(part));
    const NamedDecl *decl = found.empty() ? nullptr : found.front();
    if (const auto *generic = dyn_cast_if_present<ClassTemplateDecl>(decl))
      decl = generic->getTemplatedDecl();
    scope = dyn_cast_if_present<DeclContext>(decl);
    if (!scope)
      return nullptr;
  }
  const auto *record = dyn_cast<CXXRecordDecl>(scope);
  return record ? record->getDefinition() : nullptr;
}

static bool declares(const CXXRecordDecl *record, StringRef member) {
  return record &&
         !record->lookup(&record->getASTContext().Idents.get(member)).empty();
}

/// Describes how the unit's op class differs from the op in OLD. Returns an
/// empty string if they match.
static std::string findDifference(const Class &was, const Class *is,
                                  ASTContext &context) {
  const CXXRecordDecl *op = findDefinition(was.cppClass, context);
  if (!op)
    return "";
  // MLIR 19 generates no getter for a property.
  for (const Setter &field : was.setters)
    if (!field.getter.empty() && field.kind != FieldKind::Property &&
        !declares(op, field.getter))
      return "has no '" + field.getter + "', which it has in OLD";
  // An op may have hand-written getters, so look at its adaptor, which has only
  // generated ones.
  const CXXRecordDecl *adaptors[] = {
      findDefinition(was.cppClass + "GenericAdaptor", context),
      findDefinition((was.cppNamespace() + "::detail::" + was.shortClass() +
                      "GenericAdaptorBase")
                         .str(),
                     context)};
  for (const Setter &field : is ? ArrayRef(is->setters) : ArrayRef<Setter>()) {
    bool isInEveryAdaptor = llvm::is_contained(
        {"getAttributes", "getOperands", "getProperties", "getRegions"},
        field.getter);
    if (!field.getter.empty() && !isInEveryAdaptor &&
        !was.findAccessed(field.getter) &&
        (declares(adaptors[0], field.getter) ||
         declares(adaptors[1], field.getter)))
      return "has '" + field.getter + "', which only NEW has";
  }
  return "";
}

llvm::Error checkIsOld(const Plan &plan, Parsed &parsed) {
  if (llvm::Error error = checkVersionNumber(plan, parsed))
    return error;
  for (const Class &was : llvm::make_second_range(plan.before.classes)) {
    // Only for these ops does the manifest say which getters are generated.
    bool isGeneratedOp = was.kind == Class::Kind::Op && !was.isSubclass &&
                         was.dialect->isDetailed &&
                         !plan.before.otherClasses.count(was.cppClass);
    if (!isGeneratedOp || !plan.index.hasChanged(&was))
      continue;
    std::string difference =
        findDifference(was, plan.after.find(was.cppClass), parsed.context());
    if (!difference.empty())
      return llvm::createStringError(
          "it is not compiled against the MLIR that OLD describes: its " +
          was.cppClass + " " + difference +
          "; run 'upgrade' before you switch to the new MLIR");
  }
  return llvm::Error::success();
}

} // namespace mlir::builders::refactor::upgrade
