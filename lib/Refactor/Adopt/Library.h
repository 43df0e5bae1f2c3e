// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// What `adopt` knows about the classes and functions of MLIR, LLVM and the
// standard library, whose bodies it doesn't read. Anything that is not
// recognized here is assumed to do the worst that its types allow.

#ifndef MLIR_BUILDERS_REFACTOR_ADOPT_LIBRARY_H
#define MLIR_BUILDERS_REFACTOR_ADOPT_LIBRARY_H

#include "Refactor/Driver/Classes.h"

namespace mlir::builders::refactor::adopt {

/// The parts of a program's state that an expression may read or change. A set
/// of them is a bit mask.
enum Resource : unsigned {
  /// Local objects that more than one name may refer to, and what they own.
  Memory = 1,
  Globals = 2,
  /// The operands, types, attributes and locations of existing ops.
  OpContents = 4,
  /// What creating an op changes: blocks' lists of ops, values' uses, and the
  /// insertion point.
  OpOrder = 8,
  /// The location of an `ImplicitLocOpBuilder`.
  BuilderLocation = 16,
  Everything = 31
};

/// The class that `type` is, refers to or points to. It may be null.
const clang::CXXRecordDecl *pointeeClassOf(clang::QualType type);

/// Whether `type` is an op's class, an op interface or `Operation *`.
bool denotesOp(clang::QualType type);

/// Whether it is a builder, a context or a part of the IR. A pointer to one of
/// these only names it, and is not a way to read the program's own memory.
bool isBuilderOrIR(const clang::CXXRecordDecl *record);

/// Whether a variable of this type changes only by assignment, as a number, a
/// `Value` or an op does, and a container doesn't.
bool isHandle(clang::QualType type);

/// What a function can change through an argument of this type.
unsigned reachOf(clang::QualType type);

/// Whether it is declared by one of the libraries, or by mlir-tblgen.
bool isLibraryFunction(const clang::FunctionDecl &function, Parsed &parsed);

/// Whether it is in the namespace `llvm` or `std`.
bool isGeneralPurpose(const clang::Decl &decl);

enum class Behavior {
  /// It changes nothing, apart from what a callback that it is given does.
  Observes,
  CreatesOp,
  /// It changes the object that it is called on, and nothing else.
  ChangesObject,
  Unknown
};

/// `object` is the class of the object that it is called on, if there is one.
Behavior behaviorOf(const clang::FunctionDecl &function,
                    const clang::CXXRecordDecl *object = nullptr);

/// Whether an observer's result may change when an op is created.
bool observesOpOrder(const clang::FunctionDecl &function);

} // namespace mlir::builders::refactor::adopt

#endif // MLIR_BUILDERS_REFACTOR_ADOPT_LIBRARY_H
