// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The tables that tell --emit-builder-code how to spell a dialect's builders in
// C++: the names of its classes, setters and enumerators, and the arguments
// that each setter accepts. The generator emits them together with the
// functions of Rebuilder.h, and lib/EmitCode reads them.

#ifndef MLIR_BUILDERS_DETAIL_REBUILD_SYNTAX_H
#define MLIR_BUILDERS_DETAIL_REBUILD_SYNTAX_H

#include "mlir-builders/Builders.h"
#include "mlir-builders/detail/Rebuild/Plain.h"

namespace mlir::builders::detail {

//===----------------------------------------------------------------------===//
// Ops
//===----------------------------------------------------------------------===//

/// Describes the plain value that a setter accepts in place of an attribute, or
/// in place of each element of an array attribute.
struct CodecSyntax {
  StringRef (*storageName)();
  /// The kind of the value, or of its elements if `isList`. It is `Unknown` if
  /// the setter only accepts the attribute.
  Plain::Kind kind = Plain::Unknown;
  bool isList = false;
  StringRef (*plainName)() = nullptr;
  /// Returns the attribute that the setter creates from a plain value, or null
  /// if the setter rejects the value.
  Attribute (*make)(Builder &, const Plain &) = nullptr;
};

/// Converts `plain` to the C++ type of the literal that is printed for it, so
/// that it takes the same path through the setter as the emitted code will.
template <typename T>
auto literalFor(const Plain &plain) {
  constexpr Plain::Kind kind = plainKindOf<T>();
  if constexpr (kind == Plain::Bool || kind == Plain::Enum)
    return static_cast<T>(plain.bits);
  else if constexpr (kind == Plain::Signed || kind == Plain::Unsigned)
    return static_cast<int64_t>(plain.bits);
  else if constexpr (kind == Plain::Real)
    return plain.real;
  else if constexpr (kind == Plain::String)
    return StringRef(plain.text);
  else
    return T::getFromOpaquePointer(plain.pointer);
}

template <typename T>
auto literalsFor(const Plain &list) {
  SmallVector<decltype(literalFor<T>(list))> literals;
  for (const Plain &element : list.elements)
    literals.push_back(literalFor<T>(element));
  return literals;
}

template <typename Storage, typename T, typename Codec, bool IsNumbers>
Attribute makeAsSetter(Builder &builder, const Plain &plain) {
  using Element = typename BracedElement<T>::Type;
  Problem problem = nullptr;
  Attribute made;
  if constexpr (IsNumbers)
    made = AttrOrNumbers<Storage, T, Codec>(literalsFor<T>(plain))
               .get(builder, problem);
  else if constexpr (!std::is_same_v<Element, NoElement>)
    made = AttrOrValue<Storage, T, Codec>(T(literalsFor<Element>(plain)))
               .get(builder, problem);
  else
    made = AttrOrValue<Storage, T, Codec>(literalFor<T>(plain))
               .get(builder, problem);
  return problem ? Attribute() : made;
}

template <typename Storage, typename T, typename Codec, bool IsNumbers>
constexpr CodecSyntax describeCodec() {
  constexpr auto storageName = llvm::getTypeName<Storage>;
  if constexpr (std::is_same_v<T, ArrayRef<int64_t>> ||
                std::is_same_v<T, ArrayRef<AffineMap>>)
    return {storageName, plainKindOf<typename T::value_type>(), true, nullptr,
            makeAsSetter<Storage, T, Codec, false>};
  else if constexpr (std::is_same_v<T, mlir::Type> ||
                     (plainKindOf<T>() != Plain::Unknown &&
                      plainKindOf<T>() <= Plain::Map))
    return {storageName, plainKindOf<T>(), IsNumbers, llvm::getTypeName<T>,
            makeAsSetter<Storage, T, Codec, IsNumbers>};
  else
    return {storageName};
}

template <typename Storage, typename T, typename Codec, bool IsNumbers>
inline constexpr CodecSyntax kCodecSyntax =
    describeCodec<Storage, T, Codec, IsNumbers>();
template <typename Storage>
inline constexpr CodecSyntax kObjectSyntax = {llvm::getTypeName<Storage>};

struct SetterSyntax {
  enum Form : uint8_t {
    /// It sets `field` from one argument.
    Simple,
    /// A unit attribute.
    Flag,
    /// `field` has the constants, and `second` the values.
    Mixed,
    /// `field` has the values, and `second` the sizes of their groups.
    Groups,
  };

  const char *name;
  Form form;
  uint16_t field;
  uint16_t second;
  /// The required fields that this setter provides, as a bit mask.
  uint64_t provides;
  /// Set for an attribute. `codec` describes the elements that are inside
  /// `numArrays` levels of `ArrayAttr`.
  const CodecSyntax *codec = nullptr;
  uint8_t numArrays = 0;
  bool emptyIsUnset = false;
  /// For an optional result: the type that `true` stands for.
  Type (*makeType)(Builder &) = nullptr;
  Plain (*readProperty)(Operation *) = nullptr;
};

struct OpSyntax {
  const OpInfo *info;
  const char *className;
  /// The required fields, as a bit mask.
  uint64_t required;
  Table<SetterSyntax> setters = {};
  /// The attributes that a `CacheHint` names.
  Table<const char *> caches = {};
};

//===----------------------------------------------------------------------===//
// Attributes, types and dialects
//===----------------------------------------------------------------------===//

struct ClassArgument {
  /// The setter's name, or null if the value is passed to `get` directly.
  const char *setter;
  Plain value;
  Plain defaultValue = {};
};

struct ClassParts {
  bool getTakesContext = false;
  std::vector<ClassArgument> arguments;
};

/// Describes an attribute or type class. All members are null if the dialect's
/// headers only declare the class.
struct ClassSyntax {
  const char *className = nullptr;
  bool isType = false;
  TypeID (*id)() = nullptr;
  /// Reads the parameters of an instance. Returns true if building from them
  /// gives the same instance again.
  bool (*read)(const void *opaque, ClassParts &) = nullptr;
};

/// Whether `T` is a complete type. Each use passes its own `Place`, so that the
/// compiler doesn't reuse an answer from before `T` was defined.
template <typename T, typename Place, typename = void>
inline constexpr bool kIsDefined = false;
template <typename T, typename Place>
inline constexpr bool kIsDefined<T, Place, std::void_t<decltype(sizeof(T))>> =
    true;

template <typename T, template <typename> class Reader>
constexpr ClassSyntax describeClass([[maybe_unused]] const char *className) {
  if constexpr (kIsDefined<T, Reader<T>>)
    return {className, std::is_base_of_v<Type, T>, TypeID::get<T>,
            Reader<T>::odsRead};
  else
    return {};
}

template <typename T>
using GetFromContext = decltype(T::get(std::declval<MLIRContext *>()));

/// For a class with no parameters.
template <typename T>
struct SingletonReader {
  static bool odsRead([[maybe_unused]] const void *opaque, ClassParts &parts) {
    parts.getTakesContext = true;
    if constexpr (llvm::is_detected<GetFromContext, T>::value)
      return T::get(T::getFromOpaquePointer(opaque).getContext())
                 .getAsOpaquePointer() == opaque;
    else
      return false;
  }
};

struct EnumCase {
  const char *name;
  uint64_t value;
};

struct EnumSyntax {
  const char *className;
  bool isBits;
  ArrayRef<EnumCase> cases;
};

using DialectLoader = void (*)(MLIRContext &);

/// Returns a function that loads the dialect, or null if the builders' header
/// doesn't include the definition of the dialect's class.
template <typename DialectClass, typename Place>
constexpr DialectLoader loaderOf() {
  if constexpr (kIsDefined<DialectClass, Place>)
    return [](MLIRContext &context) { context.loadDialect<DialectClass>(); };
  else
    return nullptr;
}

/// Describes the contents of one generated header.
struct DialectSyntax {
  const char *name;
  const char *header;
  const char *className;
  DialectLoader load;
  ArrayRef<OpSyntax> ops;
  ArrayRef<ClassSyntax> classes;
  ArrayRef<EnumSyntax> enums;
  /// The header and the function that register the dialect's extensions, which
  /// add further ops. Both may be null.
  const char *extensionsHeader = nullptr;
  const char *registerExtensions = nullptr;
};

/// Returns the tables that are linked in. The list only changes during static
/// initialization.
inline std::vector<const DialectSyntax *> &allDialectSyntax() {
  static std::vector<const DialectSyntax *> all;
  return all;
}

struct SyntaxRegistration {
  explicit SyntaxRegistration(const DialectSyntax &dialect) {
    allDialectSyntax().push_back(&dialect);
  }
};

} // namespace mlir::builders::detail

#endif // MLIR_BUILDERS_DETAIL_REBUILD_SYNTAX_H
