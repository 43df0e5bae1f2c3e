// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Writes types, attributes and plain values in C++. Each becomes a variable of
// the program, once.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H
#define MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H

#include "EmitCode/Imports.h"
#include "EmitCode/Program.h"
#include "EmitCode/Text.h"

namespace mlir::builders::emit {

/// An expression, and what a variable for it would be.
struct Spelling {
  std::string code;
  StringRef className;
  /// If it is empty, the class gives the name.
  std::string name = {};
  bool isUnique = false;
  /// For the last resort: what was parsed.
  std::string reportedAs = {};
};

template <typename T>
Spelling spelledAs(std::string code, std::string name = {}) {
  return {std::move(code), llvm::getTypeName<T>(), std::move(name)};
}

class Constants {
public:
  Constants(Program &program, Imports &imports, MLIRContext *context)
      : program(program), imports(imports), builder(context) {}

  /// Each gives an expression that converts to the class `wanted`, if any.
  std::string spell(Type type, StringRef wanted = {});
  std::string spell(Attribute attribute, StringRef wanted = {});
  /// `plain` must be known throughout.
  std::string spell(const Plain &plain);
  /// In braces.
  std::string spellTypes(TypeRange types);
  std::string spellNamed(ArrayRef<NamedAttribute> attributes);

  /// The first thing that could not be written. Empty if there was none.
  std::string problem;

private:
  // Constants.cpp
  std::string intern(const void *key, Variable::Role role, StringRef wanted,
                     function_ref<Spelling()> make);
  std::optional<Spelling> spellByTable(TypeID id, const void *opaque);
  template <typename T>
  Spelling spellAsText(T value);

  // Each of these gives nothing for what it doesn't know.

  // BuiltinTypes.cpp
  std::optional<Spelling> spellBuiltin(Type type);
  std::optional<Spelling> spellShaped(ShapedType type);

  // BuiltinAttributes.cpp
  std::optional<Spelling> spellBuiltin(Attribute attribute);
  Spelling spellInteger(IntegerAttr attribute);
  Spelling spellFloat(FloatAttr attribute);
  Spelling spellArray(ArrayAttr array);
  std::optional<Spelling> spellDense(DenseElementsAttr dense);
  std::optional<Spelling> spellLocation(LocationAttr location);
  Spelling spellResource(DenseResourceElementsAttr attribute);

  // AffineConstants.cpp
  std::string spell(AffineMap map);
  std::optional<Spelling> spellSet(IntegerSet set);
  /// Puts it in parentheses if it binds less tightly than `precedence`.
  std::string spellAffine(AffineExpr expression, int precedence = 0);

  Program &program;
  Imports &imports;
  Builder builder;
  DenseMap<const void *, VariableId> known;
  /// How many constants enclose the one that is being written.
  unsigned depth = 0;
};

// PlainValues.cpp

bool isKnown(const Plain &plain);
bool isSame(const Plain &lhs, const Plain &rhs);

/// The double with the fewest digits that gives the attribute, if one does.
std::optional<double> asReal(FloatAttr attribute);

/// The number that a constant op holds, or that it splats. `Unknown` if the op
/// is no such constant.
Plain numberIn(Operation *op);

/// An argument for a setter, and the attribute that the setter makes of it.
struct Argument {
  Plain plain;
  Attribute made;
};

/// The plainest argument that gives `attribute`. With `mayDiffer`, it may give
/// one that a hint still has to convert.
Argument findArgument(const SetterSyntax &setter, Attribute attribute,
                      bool mayDiffer);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H
