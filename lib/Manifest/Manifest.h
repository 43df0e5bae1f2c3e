// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The schema of a manifest, which describes the builders of one .td file. The
// generator fills these structs, and mlir-builder-diff and mlir-builder-fix
// read them. docs/reference/manifests.md explains each member.

#ifndef MLIR_BUILDERS_MANIFEST_MANIFEST_H
#define MLIR_BUILDERS_MANIFEST_MANIFEST_H

#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

#include <map>

namespace mlir::builders::manifest {

using Words = std::vector<std::string>;

inline constexpr llvm::StringLiteral kFormat = "mlir-builders-manifest";
/// Increase this only if an older reader would misread the file. Adding a key
/// doesn't need a new version, because readers skip unknown keys.
inline constexpr int64_t kFormatVersion = 1;
/// A generated header's manifest has the header's path with this appended.
inline constexpr llvm::StringLiteral kSuffixOfHeader = ".manifest.json";

enum class FieldKind {
  Operand,
  Attribute,
  Property,
  Result,
  Region,
  Successor,
  /// A setter that fills both halves of a mixed static and dynamic list.
  Mixed,
  /// `Parameter` and `Case` never appear in a manifest file. They let a
  /// comparison treat the parameters of an attribute or a type, and the cases
  /// of an enum, like the fields of ops.
  Parameter,
  Case,
};
enum class Arity { Single, Optional, Variadic, VariadicOfVariadic };

/// The word that a manifest stores, such as "operand".
llvm::StringRef wordFor(FieldKind kind);

struct Setter {
  std::string name;
  FieldKind kind = FieldKind::Operand;
  Arity arity = Arity::Single;
  /// The field's index among the ODS fields of its kind, or `std::nullopt` if a
  /// hint adds the field. For an enum case, this is the case's value.
  std::optional<int64_t> position;
  bool isRequired = false;
  Words alternatives, takes, sets, formerNames;
  std::string constraint, predicate, defaultValue, getter;
  /// The getter's C++ type.
  std::string returns;
  /// MLIR's generated builder also takes `returns` in place of the attribute.
  bool unwraps = false;
  /// For an operand that takes a plain number: "integers" or "any".
  std::string numbers;
  /// The field's name in the IR, if it is an attribute or a property of the op.
  std::string nameInIR;
  /// The value of the field when it is left unset, the code that converts a
  /// value that was set, and the code for a region's block arguments.
  /// `isShipped` is true if all three come from this project and not from a
  /// user's hints.
  std::string workedOut, conversion, blockArguments;
  bool isShipped = false;
  /// These flags are set only in a manifest with `describesHeader`.
  bool isExtra = false, refusesNull = false, emptyIsUnset = false,
       isSignless = false;

  bool isList() const { return arity >= Arity::Variadic; }
  bool isAttributeOrProperty() const {
    return kind == FieldKind::Attribute || kind == FieldKind::Property;
  }
};

struct Parameter {
  std::string name, type, defaultValue;
  /// Set only for a parameter of an attribute or a type, not for a parameter of
  /// a hand-written builder.
  std::optional<bool> isRequired = {};
  /// For a parameter of an attribute or a type, the C++ type that its getter
  /// returns, if that differs from `type`.
  std::string returns = {};
};

/// A hand-written builder.
struct Overload {
  std::vector<Parameter> parameters;
  bool infersContext = false;
  std::string deprecation = {};
};

struct Op {
  std::string name, cppClass;
  /// The setters that correspond to the parameters of MLIR's generated builder,
  /// without the result types. `std::nullopt` if MLIR generates no builder.
  std::optional<Words> arguments;
  int64_t numDefaulted = 0;
  bool infersResults = false;
  /// This flag is set only in a manifest with `describesHeader`.
  bool storesOperandSegments = false;
  Words declaredGetters;
  /// Each of these lists is sorted. `effects` is empty if the op may have any
  /// memory effect.
  Words traits, interfaces, effects;
  /// The op's `assemblyFormat`, or "custom" if its syntax is written in C++.
  std::string syntax;
  /// Sorted by name.
  std::vector<Setter> setters;
  std::vector<Overload> overloads, declaredBuilders;
};

/// An attribute or a type.
struct Definition {
  std::string name, cppClass;
  bool hasMake = false, hasCreate = false, hasGeneratedGet = false;
  std::vector<Parameter> parameters;
  std::vector<Overload> overloads;
};

struct Enum {
  using Cases = std::vector<std::pair<std::string, int64_t>>;
  std::string cppClass;
  Cases cases;
};

/// A hint's record of which op replaces an op that MLIR has removed or renamed.
struct Succession {
  std::string removed, successor, advice;
  bool isRename = false;
};

/// What the classes of one manifest have in common.
struct Dialect {
  std::string name, buildersHeader;
  Words headers;
  std::map<std::string, llvm::json::Value> predicates;
  /// False for a manifest of the first release, which has only ops' setters.
  bool isDetailed = true;
  /// False for a manifest of release 0.2.0 or earlier, which has nothing about
  /// traits, getters' types, numbers as operands or the syntax of the IR.
  bool describesTraits = false;
};

struct Manifest {
  int64_t mlirVersion = 0;
  /// True if -gen-builders wrote the manifest together with a header.
  bool describesHeader = false;
  Dialect dialect;
  std::vector<Op> ops, subclasses;
  std::vector<Definition> attributes, types;
  std::vector<Enum> enums;
  Words otherClasses;
  std::vector<Succession> successions;
};

std::string toJSON(const Manifest &manifest);
bool fromJSON(const llvm::json::Value &value, Manifest &manifest,
              llvm::json::Path path);

/// Serializes a predicate. Its key in `Dialect::predicates` is a hash of the
/// returned text.
std::string predicateToJSON(const llvm::json::Value &predicate);

/// Reads a manifest of any release. An error names the file and the cause.
llvm::Expected<Manifest> readManifest(llvm::StringRef path);

/// The getter that MLIR usually generates for the field with this setter.
std::string usualGetter(llvm::StringRef setter);

/// The sorted names of the fields that hints' code mentions as `$name`.
Words fieldsIn(llvm::StringRef code);

/// An error that says "<path>: <problem>".
llvm::Error errorIn(llvm::StringRef path, const llvm::Twine &problem);

/// A file's text in UTF-8, without a byte-order mark and with Unix line ends.
llvm::Expected<std::string> readText(llvm::StringRef path);

} // namespace mlir::builders::manifest

#endif // MLIR_BUILDERS_MANIFEST_MANIFEST_H
