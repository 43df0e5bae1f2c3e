// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The model: plain structs that describe the builders of a dialect. Records/
// fills them in from ODS and hints, and every emitter in Emit/ prints from
// them. The names of setters and the set of required fields are decided once,
// in the model, so that the header, the manifest and the reference always
// agree.

#ifndef MLIR_BUILDER_GEN_MODEL_MODEL_H
#define MLIR_BUILDER_GEN_MODEL_MODEL_H

#include "Model/Overloads.h"
#include "Model/Predicate.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/SMLoc.h"

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mlir::builders::gen {

/// The most fields of one op that can be required, since `Setter::provides` has
/// one bit for each.
inline constexpr unsigned kMaxRequiredFields = 64;

enum class FieldKind {
  Operand,
  Attribute,
  Property,
  Result,
  Region,
  Successor
};

/// An attribute or a property with a default is `Optional`.
enum class Arity { Single, Optional, Variadic, VariadicOfVariadic };

enum class Origin {
  Ods,
  /// An attribute of the op that only a hint declares.
  Undeclared,
  /// Declared by an `ExtraFieldHint`. It is not stored in the op, and only
  /// other hints read it.
  Extra,
  /// The attribute with a variadic-of-variadic's group sizes. It has no setter.
  GroupSizes,
};

/// Describes the plain C++ value that a setter accepts in place of an
/// attribute, and how to convert it. `code` can use `odsBuilder`, `odsValue`
/// and `odsStorage`.
struct Codec {
  enum class Shape {
    /// Only the attribute itself.
    Object,
    /// A unit attribute, or a bool.
    Flag,
    /// One value of type `plain`.
    Value,
    /// A list of numbers of type `plain`.
    Numbers,
    /// An `ArrayAttr`, from a list of what `element` takes.
    List,
    /// A native property: `code` assigns a `plain` to a `storage`.
    Property,
    /// An optional result, whose type `code` makes.
    ResultType,
  };

  Shape shape = Shape::Object;
  std::string storage;
  std::string plain;
  std::string code;
  bool needsDialect = false;
  std::shared_ptr<const Codec> element;

  struct Range {
    unsigned width;
    /// The name of an `IntegerType::SignednessSemantics` enumerator.
    llvm::StringRef signedness;
  };
  /// The integer type that ODS gives the attribute, if it gives one.
  std::optional<Range> range;

  /// The plain type as the documentation shows it, without internal wrappers.
  std::string plainForCallers() const {
    llvm::StringRef type = plain;
    if (type.consume_front("mb::OpOf<"))
      return type.drop_back().str();
    return type.ends_with("hints::Integer") ? "int64_t" : plain;
  }
  /// Whether the plain value is a symbol's name, or the op that defines it.
  bool takesSymbol() const {
    return llvm::StringRef(plain).ends_with("detail::SymbolName");
  }
};

/// C++ with placeholders, which Model/Snippet.h expands.
struct Snippet {
  std::string text;
  /// The fields that the code reads, including any regions from which their
  /// defaults are computed.
  std::vector<unsigned> fields;
  /// Whether the code comes from this project rather than from a user's hint.
  bool isShipped = false;

  explicit operator bool() const { return !text.empty(); }
};

/// Which numbers an operand takes, from the fewest to the most.
enum class Numbers { None, Integers, Any };

/// How an operand that is given as a number becomes a constant. Its type is
/// that of a field in `sameTypeAs`, or else the element type of `elementOf`, or
/// else what `makeType` gives.
struct Constant {
  /// C++, in which `odsBuilder` is in scope.
  std::string makeType = {};
  std::vector<unsigned> sameTypeAs = {};
  std::optional<unsigned> elementOf = {};
  /// The dialect that materializes it. Empty for the op's own.
  std::string dialect = {};
  Numbers takes = Numbers::None;
};

struct Field {
  FieldKind kind = FieldKind::Operand;
  Arity arity = Arity::Single;
  Origin origin = Origin::Ods;
  /// Empty if ODS gives none.
  std::string odsName;
  /// The name of its setter.
  std::string name;
  /// MLIR's getter, if there is one.
  std::string getter;
  /// For an attribute or a property: the type that the getter returns.
  std::string getterType;
  /// Whether mlir-tblgen also generates a `build` method that takes
  /// `getterType` in place of the attribute.
  bool hasUnwrappedForm = false;
  /// The summary of its ODS constraint, such as "64-bit integer attribute".
  std::string constraint;
  /// The constraint's predicate. Null if there is none, or it is too large.
  std::shared_ptr<const Predicate> predicate;
  /// For an operand or a result: the class of its type.
  std::string typeClass;
  /// The field's description from ODS.
  std::string description;

  /// For attributes, properties, and optional results of a buildable type.
  std::optional<Codec> codec;
  /// The further types that `AlsoTakesHint`s add. Each has the shape `Value`.
  std::vector<Codec> otherCodecs;
  /// The default that ODS gives, as C++.
  std::string defaultValue;
  /// A plain empty list leaves the attribute unset.
  bool emptyIsUnset = false;
  /// The attribute is kept in the op's dictionary, not its properties.
  bool inDictionary = false;

  /// Whether `build()` fails to compile unless a setter has provided the field.
  bool isRequired = false;
  /// Whether a `RequiredHint` forbids null, although ODS allows it.
  bool refusesNull = false;
  /// Whether this is an optional or variadic operand that the generated
  /// `inferReturnTypes` treats as a single value.
  bool isInferredAsSingle = false;
  /// Whether ODS or a hint infers the field if it is left unset.
  bool isWorkedOut = false;
  /// For a result: the operand or result whose type it has.
  std::optional<unsigned> sameTypeAs;
  /// For a variadic-of-variadic: the field with its group sizes.
  std::optional<unsigned> groupSizes;
  /// For an extra field: the field that is computed from it.
  std::optional<unsigned> standsFor;
  /// For an extra field: its value in an existing op.
  Snippet readOld;

  Constant constant;

  /// From a `DescribesHint`: the fields that this attribute states a fact
  /// about, and the condition under which dropping it changes the op's meaning.
  std::vector<unsigned> describes;
  Snippet unsafeToDrop;

  /// For a symbol reference that is given as an op: the field that gets that
  /// op's attribute `symbolAttrName`.
  std::optional<unsigned> symbolAttrField;
  std::string symbolAttrName;

  /// For a region.
  Snippet blockArguments;
  Snippet body;
  Snippet finish;
  /// The names of the terminators that may yield what the region's callback
  /// returns.
  std::vector<std::string> terminators;
  /// Whether the caller must give the block argument types, because the hint
  /// for them was skipped.
  bool needsArgumentTypes = false;

  bool takesNumbers() const { return constant.takes != Numbers::None; }
  bool isList() const {
    return arity == Arity::Variadic || arity == Arity::VariadicOfVariadic;
  }
  /// Whether this is one of the op's own fields of the given kind.
  bool is(FieldKind wanted) const {
    return kind == wanted && origin != Origin::Extra;
  }
};

/// The code that computes a field, from a hint or from ODS.
struct Computation {
  unsigned field;
  Snippet value;
  /// If true, it replaces a value that is set. Otherwise it is a default.
  bool isConversion = false;
};

/// A condition without which the op's verifier would crash.
struct Precondition {
  Snippet condition;
  std::string message;
};

struct Setter {
  std::string name;
  /// For a mixed list, the static half.
  unsigned field = 0;
  /// For a mixed list, the dynamic half.
  std::optional<unsigned> dynamicField;
  /// Bit i is set if it meets `Op::requirements[i]`.
  uint64_t provides = 0;
  std::vector<std::string> formerNames;
};

/// One thing that must be set before `build()` compiles.
struct Requirement {
  unsigned field;
  /// The setters that meet it. The first is the field's own.
  std::vector<std::string> setters;
};

/// How the op splits its operands or results among variable-length fields.
enum class Segments { None, Stored, SameSize };

/// Whether `inferReturnTypes` gives the result types that are left unset.
enum class Inference {
  None,
  Generated,
  /// Generated, and only correct if each operand field holds one value.
  ByPosition,
  ByHand,
};

/// What ops, attributes and types have in common.
struct BuiltClass {
  /// Such as "gpu.sddmm". An attribute or a type may have none.
  std::string name;
  /// Such as "::mlir::gpu". Empty for the global namespace.
  std::string cppNamespace;
  std::string className;
  /// The summary from ODS.
  std::string summary;
  /// Its hand-written builders.
  std::vector<Overload> overloads;
  /// Whether mlir-tblgen generates a builder that takes the fields in order.
  bool hasGeneratedBuilder = false;

  std::string qualifiedClassName() const {
    return cppNamespace + "::" + className;
  }
};

struct Op : BuiltClass {
  /// For a hand-written subclass, the op class that it derives from.
  std::string baseClassName;
  /// The getters without parameters that `extraClassDeclaration` declares.
  std::vector<std::string> declaredGetters;
  /// Only the manifest uses these. Each list is sorted.
  std::vector<std::string> traits, interfaces, memoryEffects;
  /// Empty if the op has the generic form only, and "custom" if C++ parses it.
  std::string assemblyFormat;
  /// For a subclass: the builders that its C++ declares, if a hint lists them.
  std::vector<Overload> declaredBuilders;
  /// The description from ODS.
  std::string description;
  llvm::ArrayRef<llvm::SMLoc> loc;

  /// A field's index here is also its slot in a builder's `State`. Fields of
  /// one kind are in ODS order.
  std::vector<Field> fields;
  std::vector<Setter> setters;
  std::vector<Requirement> requirements;
  std::vector<Computation> computations;
  std::vector<Precondition> preconditions;
  /// Discardable attributes that `from` drops.
  std::vector<std::string> caches;

  Segments operandSegments = Segments::None;
  Segments resultSegments = Segments::None;
  bool keepsAttributesInProperties = true;
  Inference inference = Inference::None;
  /// Whether mlir-tblgen also generates a builder that omits the result types.
  bool isBuiltWithoutResultTypes = false;
  bool hasImplicitTerminator = false;
  /// Whether the builder adds the implicit terminator to a block that has none.
  bool addsImplicitTerminator = false;
  /// Whether the op's dialect implements `materializeConstant`.
  bool hasConstantMaterializer = false;
  /// The dialect that materializes constants instead, if a hint names one.
  std::string constantDialect;
  /// Whether the op has `skipDefaultBuilders` and no hints. `make` may then
  /// miss work that its hand-written builders do, so the generator warns.
  bool bypassesBuilders = false;

  bool isSubclass() const { return !baseClassName.empty(); }
  /// How many of the op's own fields are of a kind.
  unsigned count(FieldKind kind) const;
  /// Whether the op keeps inherent attributes or segment sizes in its attribute
  /// dictionary.
  bool usesDictionary() const;
  /// Returns the position of `field` among the op's own fields of the same
  /// kind.
  unsigned indexInKind(unsigned field) const;
  /// Looks a field up by its ODS name, or else by its setter's.
  std::optional<unsigned> findField(llvm::StringRef fieldName) const;
};

/// One of the values that an attribute or a type consists of.
struct Parameter {
  /// The name of its setter.
  std::string name;
  /// C++, written for the scope of the class.
  std::string type;
  /// Empty if ODS generates none.
  std::string getter;
  std::string getterType;
  bool hasTypeOfGetter = false;
  /// The parameter's summary from ODS.
  std::string description;
  /// The default as it is written in ODS, and as code for the generated header.
  /// The latter is empty if it may not compile there.
  std::string defaultValue;
  std::string defaultCode;

  bool isRequired() const { return defaultCode.empty(); }
};

/// An attribute or a type that has parameters.
struct Definition : BuiltClass {
  std::string dialect;
  bool isType = false;
  std::vector<Parameter> parameters;
  /// Whether the ops' header is known to declare the class, as `create` needs.
  bool isDeclared = false;
  /// Whether the class has a `get` that takes exactly its parameters, as `make`
  /// needs.
  bool canBeMade = false;
  /// Whether that `get` infers the context instead of taking it.
  bool infersContext = false;
  /// Whether the class also has `getChecked`.
  bool hasVerifier = false;

  bool canBeCreated() const { return isDeclared && !overloads.empty(); }
};

struct Enum {
  std::string qualifiedClassName;
  std::vector<std::pair<std::string, int64_t>> cases;
  bool isBits = false;
};

/// From a `SuccessorHint`: the op that replaces one that was removed.
struct Succession {
  std::string removed;
  std::string successor;
  std::string advice;
  /// The successor is the same op under another name.
  bool isRename = false;
};

/// The parts of a dialect that have no builder, but are recorded in its
/// manifest. Each list is sorted.
struct Surroundings {
  std::vector<Enum> enums;
  /// The dialect's op interfaces, and each `HandWrittenClass`.
  std::vector<std::string> otherClasses;
  /// The attributes and types without parameters.
  std::vector<Definition> singletons;
  std::vector<Succession> successions;
};

struct Warning {
  llvm::ArrayRef<llvm::SMLoc> loc;
  std::string text;
};

struct Dialect {
  std::string name;
  /// The name of the C++ class without "Dialect", such as "GPU".
  std::string shortName;
  /// What the builders' header must include.
  std::vector<std::string> headers;
  /// Sorted by name, each subclass after its op.
  std::vector<Op> ops;
  /// Sorted by class.
  std::vector<Definition> definitions;
  Surroundings surroundings;
  /// Maps a qualified C++ name, without a leading `::`, to its forward
  /// declaration.
  std::map<std::string, std::string> declarations;
  unsigned mlirVersion = 0;
  std::vector<Warning> warnings;
};

/// "operand", "attribute", "result type" and so on.
llvm::StringRef describe(FieldKind kind);

/// Describes what a setter accepts, as in "::mlir::IntegerAttr or uint64_t".
std::string describeParameter(const Op &op, const Setter &setter);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_MODEL_H
