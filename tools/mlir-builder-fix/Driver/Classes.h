// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Recognizes MLIR's classes in clang's syntax tree.

#ifndef MLIR_BUILDER_FIX_DRIVER_CLASSES_H
#define MLIR_BUILDER_FIX_DRIVER_CLASSES_H

#include "clang/AST/DeclCXX.h"

namespace mlir::builder_fix {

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

/// Null if `type` is neither a class nor a reference to one.
inline const clang::CXXRecordDecl *classOf(clang::QualType type) {
  return type.getNonReferenceType()->getAsCXXRecordDecl();
}

inline bool isOpClass(const clang::CXXRecordDecl *record) {
  return isKindOf(record, "mlir::OpState");
}

} // namespace mlir::builder_fix

#endif // MLIR_BUILDER_FIX_DRIVER_CLASSES_H
