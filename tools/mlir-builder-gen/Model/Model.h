// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The plain description of a dialect's builders, from which every output is
// made. Names, and what is required, are decided here once.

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
  /// No part of the op: only hints read it.
  Extra,
  /// The attribute with a variadic-of-variadic's group sizes. It has no setter.
  GroupSizes,
};

/// What a setter takes besides the attribute, and how that becomes one. In
/// `code`, `odsBuilder`, `odsValue` and `odsStorage` are in scope.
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
    /// As `IntegerType` spells it.
    llvm::StringRef signedness;
  };
  /// The integer type that ODS gives the attribute, if it gives one.
  std::optional<Range> range;

  /// The plain type as a caller thinks of it.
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
  /// The fields that it names, and the regions that those wait for.
  std::vector<unsigned> fields;
  /// It is this project's own, and not from a user's hint.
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
  /// MLIR's generated builder has a second form, which takes that type in place
  /// of the attribute.
  bool hasUnwrappedForm = false;
  /// The summary of its ODS constraint, such as "64-bit integer attribute".
  std::string constraint;
  /// What that checks. Null if ODS doesn't say, or it is too large.
  std::shared_ptr<const Predicate> predicate;
  /// For an operand or a result: the class of its type.
  std::string typeClass;
  /// Upstream's prose.
  std::string description;

  /// For attributes, properties, and optional results of a buildable type.
  std::optional<Codec> codec;
  /// More plain types of an attribute. Each has the shape `Value`.
  std::vector<Codec> otherCodecs;
  /// The default that ODS gives, as C++.
  std::string defaultValue;
  /// A plain empty list leaves the attribute unset.
  bool emptyIsUnset = false;
  /// The attribute is kept in the op's dictionary, not its properties.
  bool inDictionary = false;

  /// The compiler checks that it is set, itself or through another setter.
  bool isRequired = false;
  /// A hint says that it must hold something, though ODS lets it be absent.
  bool refusesNull = false;
  /// It varies in length, but the op's inference takes it for one operand.
  bool isInferredAsSingle = false;
  /// ODS or a hint says what it is when left unset.
  bool isWorkedOut = false;
  /// For a result: the operand or result whose type it has.
  std::optional<unsigned> sameTypeAs;
  /// For a variadic-of-variadic: the field with its group sizes.
  std::optional<unsigned> groupSizes;
  /// For an extra field: the one that it helps to compute.
  std::optional<unsigned> standsFor;
  /// For an extra field: its value in an existing op.
  Snippet readOld;

  Constant constant;

  /// For an attribute: the fields that it states a fact about, and when the op
  /// would mean something else without it.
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
  /// The ops that may yield what its callback returns, by name.
  std::vector<std::string> terminators;
  /// The hint that gave its block arguments was skipped.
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

/// How a hint computes a field.
struct Computation {
  unsigned field;
  Snippet value;
  /// It replaces what the user set, instead of standing in for it.
  bool isConversion = false;
};

/// What an op's verifier takes for granted.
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

/// How the op tells its variable-length operands or results apart.
enum class Segments { None, Stored, SameSize };

/// Whether `inferReturnTypes` gives the result types that are left unset.
enum class Inference {
  None,
  Generated,
  /// Generated, and wrong unless each operand field is given one operand.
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
  /// Upstream's prose.
  std::string summary;
  /// Its hand-written builders.
  std::vector<Overload> overloads;
  /// MLIR generates a builder that takes its fields in order.
  bool hasGeneratedBuilder = false;

  std::string qualifiedClassName() const {
    return cppNamespace + "::" + className;
  }
};

struct Op : BuiltClass {
  /// For a hand-written subclass, the op class that it derives from.
  std::string baseClassName;
  /// The getters without parameters that its extra C++ declares.
  std::vector<std::string> declaredGetters;
  /// Only the manifest uses these. Each list is sorted.
  std::vector<std::string> traits, interfaces, memoryEffects;
  /// Empty if the op has the generic form only, and "custom" if C++ parses it.
  std::string assemblyFormat;
  /// For a subclass: the builders that its C++ declares, as far as a hint says.
  std::vector<Overload> declaredBuilders;
  /// Upstream's prose.
  std::string description;
  llvm::ArrayRef<llvm::SMLoc> loc;

  /// A field's index is its slot. Fields of one kind are in ODS order.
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
  /// MLIR's generated builder also comes without the result types.
  bool isBuiltWithoutResultTypes = false;
  bool hasImplicitTerminator = false;
  /// A block that is left without a terminator gets that one.
  bool addsImplicitTerminator = false;
  /// Its dialect has `materializeConstant`.
  bool hasConstantMaterializer = false;
  /// The dialect that a hint has materialize its constants instead.
  std::string constantDialect;
  /// MLIR makes it only with hand-written builders, and no hint covers it.
  bool bypassesBuilders = false;

  bool isSubclass() const { return !baseClassName.empty(); }
  /// How many of the op's own fields are of a kind.
  unsigned count(FieldKind kind) const;
  /// Whether it keeps attributes of its own, or segment sizes, in its
  /// dictionary.
  bool usesDictionary() const;
  /// How many of the op's own fields of its kind come before a field.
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
  /// Upstream's prose.
  std::string description;
  /// As ODS gives it, and as the header can write it, if it can.
  std::string defaultValue;
  std::string defaultCode;

  bool isRequired() const { return defaultCode.empty(); }
};

/// An attribute or a type that has parameters.
struct Definition : BuiltClass {
  std::string dialect;
  bool isType = false;
  std::vector<Parameter> parameters;
  /// The ops' header is known to declare it. `create` needs that.
  bool isDeclared = false;
  /// It has a `get` that takes just its parameters.
  bool canBeMade = false;
  /// That `get` takes no context.
  bool infersContext = false;
  /// It has `getChecked` too.
  bool hasVerifier = false;

  bool canBeCreated() const { return isDeclared && !overloads.empty(); }
};

struct Enum {
  std::string qualifiedClassName;
  std::vector<std::pair<std::string, int64_t>> cases;
};

/// What a hint says became of an op that is gone.
struct Succession {
  std::string removed;
  std::string successor;
  std::string advice;
  /// The successor is the same op under another name.
  bool isRename = false;
};

/// What gets no builder, but belongs in a manifest. Each list is sorted.
struct Surroundings {
  std::vector<Enum> enums;
  /// The dialect's op interfaces, and what a hint says is written in C++ alone.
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
  /// The C++ class less "Dialect", such as "GPU".
  std::string shortName;
  /// What the builders' header must include.
  std::vector<std::string> headers;
  /// Sorted by name, each subclass after its op.
  std::vector<Op> ops;
  /// Sorted by class.
  std::vector<Definition> definitions;
  Surroundings surroundings;
  /// How to forward-declare each C++ name, which has no leading `::`.
  std::map<std::string, std::string> declarations;
  unsigned mlirVersion = 0;
  std::vector<Warning> warnings;
};

/// "operand", "attribute", "result type" and so on.
llvm::StringRef describe(FieldKind kind);

/// What a setter takes, for people: "::mlir::IntegerAttr or uint64_t".
std::string describeParameter(const Op &op, const Setter &setter);

} // namespace mlir::builders::gen

#endif // MLIR_BUILDER_GEN_MODEL_MODEL_H
