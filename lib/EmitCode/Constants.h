// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `Constants` turns types, attributes and plain values into C++ expressions,
// which this library calls "spelling" them. Each distinct type or attribute
// becomes one `Variable` of the `Program`, and Layout.cpp later decides whether
// it is declared or written inline.

#ifndef MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H
#define MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H

#include "EmitCode/Imports.h"
#include "EmitCode/Program.h"
#include "EmitCode/Text.h"

namespace mlir::builders::emit {

/// A C++ expression, with the type and the name to use if it gets a variable.
struct Spelling {
  std::string code;
  StringRef className;
  /// If this is empty, the name is derived from the class.
  std::string name = {};
  bool isUnique = false;
  /// If the expression calls the parser, the line for the pass's report.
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

  /// These return an expression that converts to the class `wanted`, if given.
  std::string spell(Type type, StringRef wanted = {});
  std::string spell(Attribute attribute, StringRef wanted = {});
  /// Requires `isKnown(plain)`.
  std::string spell(const Plain &plain);
  /// These return a braced list.
  std::string spellTypes(TypeRange types);
  std::string spellNamed(ArrayRef<NamedAttribute> attributes);

  /// Describes the first value that couldn't be spelled, or is empty.
  std::string problem;

private:
  // Constants.cpp
  std::string intern(const void *key, Variable::Role role, StringRef wanted,
                     function_ref<Spelling()> make);
  std::optional<Spelling> spellByTable(TypeID id, const void *opaque);
  template <typename T>
  Spelling spellAsText(T value);

  // Below, `std::nullopt` means that the function doesn't handle the value.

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
  /// Adds parentheses if the expression binds less tightly than `precedence`.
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

/// Returns a short `double` that converts to exactly this attribute, if any.
std::optional<double> asReal(FloatAttr attribute);

/// Returns the number that a scalar or splat constant op holds, or `Unknown` if
/// the op is not such a constant.
Plain numberIn(Operation *op);

/// An argument for a setter, and the attribute that the setter creates from it.
struct Argument {
  Plain plain;
  Attribute made;
};

/// Returns the simplest argument from which `setter` creates `attribute`. With
/// `mayDiffer`, the setter may create another attribute, which a
/// `ConversionHint` is expected to turn into this one.
Argument findArgument(const SetterSyntax &setter, Attribute attribute,
                      bool mayDiffer);

} // namespace mlir::builders::emit

#endif // MLIR_BUILDERS_LIB_EMITCODE_CONSTANTS_H
