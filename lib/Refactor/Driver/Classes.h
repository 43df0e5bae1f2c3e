// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Recognizes MLIR's classes in clang's syntax tree.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H

#include "Refactor/Driver/Unit.h"
#include "clang/AST/ExprCXX.h"

namespace mlir::builders::refactor {

/// Empty for an operator, a constructor and the like.
inline llvm::StringRef identifierOf(const clang::NamedDecl *decl) {
  return decl && decl->getIdentifier() ? decl->getName() : "";
}

/// `name` has one namespace, as in "mlir::Value" or "llvm::ArrayRef".
inline bool isClass(const clang::CXXRecordDecl *record, llvm::StringRef name) {
  auto [scope, identifier] = name.split("::");
  if (identifierOf(record) != identifier)
    return false;
  const clang::DeclContext *parent = record->getDeclContext();
  while (parent->isInlineNamespace())
    parent = parent->getParent();
  return identifierOf(llvm::dyn_cast<clang::NamespaceDecl>(parent)) == scope;
}

/// Whether it is that class, or derives from it.
inline bool isKindOf(const clang::CXXRecordDecl *record, llvm::StringRef name) {
  if (isClass(record, name))
    return true;
  return record && record->hasDefinition() &&
         llvm::any_of(
             record->bases(), [&](const clang::CXXBaseSpecifier &base) {
               const clang::CXXRecordDecl *next =
                   base.getType()->getAsCXXRecordDecl();
               return next &&
                      next->getDefinition() != record->getDefinition() &&
                      isKindOf(next, name);
             });
}

inline bool isKindOfAny(const clang::CXXRecordDecl *record,
                        llvm::ArrayRef<llvm::StringRef> names) {
  return llvm::any_of(
      names, [&](llvm::StringRef name) { return isKindOf(record, name); });
}

/// Null if `type` is neither a class nor a reference to one.
inline const clang::CXXRecordDecl *classOf(clang::QualType type) {
  return type.getNonReferenceType()->getAsCXXRecordDecl();
}

inline bool isOpClass(const clang::CXXRecordDecl *record) {
  return isKindOf(record, "mlir::OpState");
}

/// The call of the class's own `create`, `build` or `get` that `call` is, or
/// that MLIR's `create<Op>` and its like pass it on to. Null if there is none.
const clang::CallExpr *findBuilderCall(const clang::CallExpr &call,
                                       Parsed &parsed);

/// How many of its parameters, such as the builder and the location, come
/// before those that a manifest lists.
unsigned countLeading(const clang::FunctionDecl &overload);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H
