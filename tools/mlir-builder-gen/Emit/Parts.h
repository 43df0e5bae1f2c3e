// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The pieces of a dialect's generated C++, which HeaderEmitter.cpp puts
// together. Each op has a builder and a spec in the light header, and tables in
// the source file. Ops that are alike share a builder and tables, as Sharing.h
// explains, and all ops share the conversions of plain values, called codecs.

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

/// The same for code outside the header, which doesn't know the hash.
std::string editionAlias(const Dialect &dialect);

//===----------------------------------------------------------------------===//
// CodecEmitter.cpp
//===----------------------------------------------------------------------===//

/// The codec that has code, for a field or its elements. Null if there is none.
const Codec *codecWithCode(const Field &field);

/// Gives each distinct conversion of a dialect one struct.
class Codecs {
public:
  explicit Codecs(const Dialect &dialect);

  /// The struct's name, which is in the op's `editionScope`.
  const std::string &nameOf(const Op &op, const Codec &codec) const;
  /// The same for the function that makes the type of an operand's constant.
  const std::string &nameOfTypeMaker(const Op &op, const Field &field) const;

  void emitDeclarations(llvm::raw_ostream &os) const;
  void emitDefinitions(llvm::raw_ostream &os) const;
  void emitInstantiations(llvm::raw_ostream &os) const;

private:
  struct Entry {
    std::string scope;
    std::string name;
    Codec codec;
    /// Only the tables use it, so the header doesn't declare it.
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
  /// Unless `isLight`, the ops' own headers have declared everything.
  ParameterTypes(const Dialect &dialect, const Codecs &codecs, bool isLight)
      : dialect(dialect), codecs(codecs), isLight(isLight) {}

  std::string of(const Op &op, const Setter &setter);

  /// These two are complete once `of` has seen every setter.
  void emitForwardDeclarations(llvm::raw_ostream &os) const;
  /// For the full header: the types that the light one couldn't spell.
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
  /// For the error when no signature matches: clang prints the message, and g++
  /// the type. A shared builder has no message, and a former name has neither.
  std::string usage;
  std::string parameterType;
  std::string deprecation = {};
};

void emitBuilderHead(llvm::StringRef stem, llvm::StringRef base,
                     llvm::raw_ostream &os);
void emitSetter(const SetterText &setter, llvm::raw_ostream &os);

/// The `static_assert`s for the required field with that bit. `what` is
/// "operand 'x'" or the like.
void emitRequirementChecks(llvm::StringRef subject, unsigned bit,
                           llvm::StringRef what, llvm::raw_ostream &os);

/// The entry that leads from a class to its spec and its builder. `stem` is
/// what the builder's name starts with.
void emitEntry(const BuiltClass &built, llvm::StringRef scope,
               llvm::StringRef specArguments, llvm::StringRef stem,
               size_t numRequired, llvm::raw_ostream &os);

/// Each op's builder, its spec and its entry. `withProse` adds upstream's
/// documentation.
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

/// The spec, the builder and the entry of an attribute or a type.
void emitDefinition(const Definition &definition, llvm::StringRef edition,
                    bool withProse, llvm::raw_ostream &os);

/// The members that both of its specs have.
std::string definitionFacts(const Definition &definition);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_EMIT_PARTS_H
