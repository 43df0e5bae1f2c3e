// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Declares the emitters for the pieces of a dialect's generated C++, which
// HeaderEmitter.cpp puts together. Each op has a builder and a spec in the
// light header, and tables in the source file. Similar ops share a builder and
// tables, as Sharing.h explains. All ops share the codecs, which are the
// structs that convert plain C++ values to attributes.

#ifndef MLIR_BUILDER_GEN_EMIT_PARTS_H
#define MLIR_BUILDER_GEN_EMIT_PARTS_H

#include "Model/Model.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

#include <set>

namespace mlir::builders::gen {

/// A placeholder for the name of the namespace that holds a dialect's builders.
/// The name is a hash of the generated code, called its edition, so it is
/// filled in last. It keeps the symbols of two different headers for one
/// dialect apart.
inline constexpr llvm::StringLiteral kEditionNamespace = "\1edition\1";

/// The namespace of an op's builder and tables, without a leading `::`.
std::string editionScope(const BuiltClass &built);

/// Returns the name of an alias for the edition's namespace. Code outside the
/// header uses it, because that code doesn't know the hash.
std::string editionAlias(const Dialect &dialect);

//===----------------------------------------------------------------------===//
// CodecEmitter.cpp
//===----------------------------------------------------------------------===//

/// Returns the codec that converts the field's value or, for a list, its
/// innermost elements. Returns null if that codec has no conversion code.
const Codec *codecWithCode(const Field &field);

/// Gives each distinct conversion of a dialect one struct.
class Codecs {
public:
  explicit Codecs(const Dialect &dialect);

  /// The struct's name, which is in the op's `editionScope`.
  const std::string &nameOf(const Op &op, const Codec &codec) const;
  /// Like `nameOf`, for the function that creates the type of an operand's
  /// constant.
  const std::string &nameOfTypeMaker(const Op &op, const Field &field) const;

  void emitDeclarations(llvm::raw_ostream &os) const;
  void emitDefinitions(llvm::raw_ostream &os) const;
  void emitInstantiations(llvm::raw_ostream &os) const;

private:
  struct Entry {
    std::string scope;
    std::string name;
    Codec codec;
    /// Whether this is a function that creates a constant's type. Only the
    /// tables use such a function, so the header doesn't declare it.
    bool isTypeMaker;
  };

  void add(const Op &op, const Codec &codec, bool isTypeMaker);
  void emitEach(llvm::raw_ostream &os,
                llvm::function_ref<std::string(const Entry &)> text) const;

  llvm::MapVector<std::string, Entry, std::map<std::string, unsigned>> entries;
  llvm::StringSet<> names;
};

//===----------------------------------------------------------------------===//
// ParameterTypes.cpp
//===----------------------------------------------------------------------===//

/// Whether C++ itself or mlir-builders/Builders.h declares the name.
bool isAlwaysDeclared(llvm::StringRef name);

/// Spells the setters' parameter types, and collects what a light header must
/// declare for them.
class ParameterTypes {
public:
  /// If `isLight` is false, the ops' own headers are included, so nothing needs
  /// to be forward-declared.
  ParameterTypes(const Dialect &dialect, const Codecs &codecs, bool isLight)
      : dialect(dialect), codecs(codecs), isLight(isLight) {}

  std::string of(const Op &op, const Setter &setter);

  /// Call these two only after `of` has been called for every setter.
  void emitForwardDeclarations(llvm::raw_ostream &os) const;
  /// Emits, for the full header, the parameter types that the light header
  /// couldn't declare.
  void emitDeferredTypes(llvm::raw_ostream &os) const;

private:
  std::string ofCodec(const Op &op, const Codec &codec,
                      bool emptyIsUnset) const;
  bool declareAllIn(const Op &op, llvm::StringRef type);

  const Dialect &dialect;
  const Codecs &codecs;
  bool isLight;
  std::set<std::string> declarations;
  std::string deferredTypes;
};

//===----------------------------------------------------------------------===//
// BuilderEmitter.cpp
//===----------------------------------------------------------------------===//

/// One parameter list of a setter, and the arguments with which it calls
/// `store`.
struct Signature {
  std::string parameters;
  std::string arguments;
};

/// A setter of an op's, an attribute's or a type's builder.
struct SetterText {
  std::string name;
  std::string documentation;
  /// The bits of the required fields that it sets.
  uint64_t meets;
  llvm::SmallVector<Signature, 1> signatures;
  /// These two go into the error for a call that matches no signature: clang
  /// prints `usage`, and g++ prints `parameterType`. `usage` is empty in a
  /// shared builder, and both are empty for a setter's former name.
  std::string usage;
  std::string parameterType;
  std::string deprecation = {};
};

void emitBuilderHead(llvm::StringRef stem, llvm::StringRef base,
                     llvm::raw_ostream &os);
void emitSetter(const SetterText &setter, llvm::raw_ostream &os);

/// Emits the `static_assert`s that the required field `bit` is set exactly
/// once. `what` names the field, as in "operand 'x'".
void emitRequirementChecks(llvm::StringRef subject, unsigned bit,
                           llvm::StringRef what, llvm::raw_ostream &os);

/// Emits the specialization of `BuilderFor` that maps a class to its spec and
/// its builder. The builder's name is `<stem>Builder`.
void emitEntry(const BuiltClass &built, llvm::StringRef scope,
               llvm::StringRef specArguments, llvm::StringRef stem,
               size_t numRequired, llvm::raw_ostream &os);

/// Emits each op's builder, spec and `BuilderFor` specialization. `withProse`
/// adds the summaries and descriptions from ODS.
void emitOpBuilders(const Dialect &dialect, ParameterTypes &types,
                    bool withProse, llvm::raw_ostream &os);

//===----------------------------------------------------------------------===//
// TableEmitter.cpp, CreateOpEmitter.cpp and HintEmitter.cpp
//===----------------------------------------------------------------------===//

/// A field's enumerator, such as "SDDMMOpField::buffer", with `kStem` in place
/// of the op's class.
std::string fieldName(const Op &op, unsigned field);
/// Such as "mb::kFieldList<AddFOpField::lhs, AddFOpField::rhs>".
std::string fieldList(const Op &op, llvm::ArrayRef<unsigned> fields);

/// The tables that the engine reads, and the definition of each spec's `kInfo`.
void emitTables(const Dialect &dialect, const Codecs &codecs,
                llvm::raw_ostream &os);

/// Emits the member of the tables that creates the op from a builder's state.
void emitCreateOp(const Op &op, llvm::raw_ostream &os);

/// Emits the members of the tables that hold hints' code. Returns whether there
/// is a table `kHints` among them.
bool emitHints(const Op &op, llvm::raw_ostream &os);

//===----------------------------------------------------------------------===//
// DefinitionEmitter.cpp
//===----------------------------------------------------------------------===//

/// Emits the spec, the builder and the `BuilderFor` specialization of an
/// attribute or a type.
void emitDefinition(const Definition &definition, llvm::StringRef edition,
                    bool withProse, llvm::raw_ostream &os);

/// Returns the members that the class's specs for `make` and for `create` have
/// in common.
std::string definitionFacts(const Definition &definition);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_PARTS_H
