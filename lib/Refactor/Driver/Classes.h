// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Helpers that recognize MLIR's classes, and calls of their builders, in
// clang's AST. Both `adopt` and `upgrade` use them.

#ifndef MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H
#define MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H

#include "Refactor/Driver/Unit.h"
#include "clang/AST/ExprCXX.h"

namespace mlir::builders::refactor {

/// Returns the name of `decl`, or an empty string if it is null or its name is
/// not an identifier, as for an operator or a constructor.
inline llvm::StringRef identifierOf(const clang::NamedDecl *decl) {
  return decl && decl->getIdentifier() ? decl->getName() : "";
}

/// Whether `record` is the class `name`, which must have exactly one namespace,
/// as in "mlir::Value" or "llvm::ArrayRef".
inline bool isClass(const clang::CXXRecordDecl *record, llvm::StringRef name) {
  auto [scope, identifier] = name.split("::");
  if (identifierOf(record) != identifier)
    return false;
  const clang::DeclContext *parent = record->getDeclContext();
  while (parent->isInlineNamespace())
    parent = parent->getParent();
  return identifierOf(llvm::dyn_cast<clang::NamespaceDecl>(parent)) == scope;
}

/// Whether `record` is the class `name`, or derives from it.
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

/// Returns null if `type` is neither a class nor a reference to one.
inline const clang::CXXRecordDecl *classOf(clang::QualType type) {
  return type.getNonReferenceType()->getAsCXXRecordDecl();
}

inline bool isOpClass(const clang::CXXRecordDecl *record) {
  return isKindOf(record, "mlir::OpState");
}

/// Returns `call` if it calls the static `create`, `build` or `get` of an op,
/// attribute or type. If it calls one of MLIR's forwarding templates, such as
/// `b.create<Op>`, returns the call that the template forwards to. Otherwise
/// returns null.
const clang::CallExpr *findBuilderCall(const clang::CallExpr &call,
                                       Parsed &parsed);

/// Returns how many leading parameters of `overload`, such as the builder and
/// the location, are not listed in a manifest.
unsigned countLeading(const clang::FunctionDecl &overload);

} // namespace mlir::builders::refactor

#endif // MLIR_BUILDERS_REFACTOR_DRIVER_CLASSES_H
