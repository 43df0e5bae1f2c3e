// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The common part of `Constants`. It tries three ways to spell a type or an
// attribute: the special cases for the builtin dialect, then the class's
// generated builder or `get` method, and as a last resort a call of MLIR's
// parser. It also spells plain values and enums.

#include "EmitCode/Constants.h"

#include "mlir/AsmParser/AsmParser.h"
#include "llvm/Support/SaveAndRestore.h"

namespace mlir::builders::emit {

/// Returns true if the class `from` is known to convert implicitly to `to`. The
/// list is incomplete, and the other conversions get an explicit cast.
static bool convertsTo(StringRef from, StringRef to) {
  auto isAnyOf = [&](std::initializer_list<StringRef> names) {
    return llvm::is_contained(names, from);
  };
  return from == to || to.empty() || to == "Attribute" || to == "Type" ||
         (to == "TypedAttr" &&
          isAnyOf({"IntegerAttr", "FloatAttr", "DenseElementsAttr"})) ||
         (to == "ElementsAttr" && from == "DenseElementsAttr") ||
         (to == "LocationAttr" &&
          isAnyOf({"CallSiteLoc", "FileLineColLoc", "FileLineColRange",
                   "FusedLoc", "NameLoc", "UnknownLoc"})) ||
         (to == "SymbolRefAttr" && from == "FlatSymbolRefAttr") ||
         (to == "ShapedType" &&
          isAnyOf({"RankedTensorType", "VectorType", "MemRefType"})) ||
         (to == "MemRefLayoutAttrInterface" &&
          isAnyOf({"AffineMapAttr", "StridedLayoutAttr"}));
}

std::string Constants::intern(const void *key, Variable::Role role,
                              StringRef wanted, function_ref<Spelling()> make) {
  if (!known.contains(key)) {
    llvm::SaveAndRestore deeper(depth, depth + 1);
    if (depth > kMaxDepth) {
      problem = "an attribute or a type is nested more than " +
                std::to_string(kMaxDepth) + " levels deep";
      return "{}";
    }
    Spelling made = make();
    StringRef className = shortClassName(made.className);
    if (made.name.empty())
      made.name = className.substr(className.rfind(':') + 1).str();
    known[key] = program.add({made.isUnique ? Variable::Unique : role,
                              toIdentifier(made.name), className.str(),
                              std::move(made.code), /*isAuto=*/true,
                              std::move(made.reportedAs)});
  }
  VariableId id = known.lookup(key);
  wanted = shortClassName(wanted);
  if (convertsTo(program.variables[id].type, wanted))
    return refer(id);
  return call("cast<" + wanted + ">", {refer(id)});
}

std::optional<Spelling> Constants::spellByTable(TypeID id, const void *opaque) {
  auto [syntax, header] = Catalog::get().classes.lookup(id);
  ClassParts parts;
  if (!syntax || !syntax->read(opaque, parts) ||
      !llvm::all_of(parts.arguments, [](const ClassArgument &argument) {
        return isKnown(argument.value);
      }))
    return std::nullopt;
  imports.include(*header);
  StringRef className = shortClassName(syntax->className);

  // Call `get` if there are no setters, or if the only parameter is an enum,
  // which is readable without a name.
  if (parts.arguments.empty() || !parts.arguments.front().setter ||
      (parts.arguments.size() == 1 &&
       parts.arguments.front().value.kind == Plain::Enum)) {
    SmallVector<std::string> arguments;
    if (parts.getTakesContext)
      arguments.emplace_back(kContext);
    for (const ClassArgument &argument : parts.arguments)
      arguments.push_back(spell(argument.value));
    return Spelling{call(className + "::get", arguments), syntax->className};
  }

  imports.usesMake = true;
  std::string code = ("make<" + className + ">(b)").str();
  for (const auto &[setter, value, defaultValue] : parts.arguments) {
    if (isSame(value, defaultValue))
      continue;
    auto text = value.className == llvm::getTypeName<StringAttr>()
                    ? StringAttr::getFromOpaquePointer(value.pointer)
                    : StringAttr();
    bool isText = text && isa<NoneType>(text.getType());
    code += kBeforeInnerSetter;
    code += call(Twine(".") + setter,
                 {isText ? stringLiteral(text.getValue()) : spell(value)});
  }
  return Spelling{code + kBeforeInnerSetter + ".build()", syntax->className};
}

/// Records the dialects that `text` mentions. A hand-written type may not
/// expose its nested types and attributes to `walk`, but it does print them.
static void needDialectsIn(StringRef text, MLIRContext *context,
                           Imports &imports) {
  for (size_t at = 0; (at = text.find_first_of("#!", at)) != text.npos;) {
    StringRef name = text.substr(++at).take_while(
        [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; });
    if (Dialect *dialect = context->getLoadedDialect(name))
      imports.need(*dialect);
    else if (context->allowsUnregisteredDialects())
      imports.allowsUnregistered = true;
  }
}

template <typename T>
Spelling Constants::spellAsText(T value) {
  std::string text;
  llvm::raw_string_ostream(text) << value;
  T parsed;
  StringRef name;
  if constexpr (std::is_same_v<T, Type>) {
    parsed = parseType(text, builder.getContext());
    name = value.getAbstractType().getName();
  } else {
    parsed = parseAttribute(text, builder.getContext());
    name = value.getAbstractAttribute().getName();
  }
  if (parsed != value && problem.empty())
    problem =
        "'" + name.str() +
        "' has no builder, and does not round-trip through its textual form: " +
        text.substr(0, 200);

  imports.include("mlir/AsmParser/AsmParser.h");
  needDialectsIn(text, builder.getContext(), imports);
  value.walk([&](Type part) { imports.need(part.getDialect()); },
             [&](Attribute part) { imports.need(part.getDialect()); });
  bool isType = std::is_same_v<T, Type>;
  Spelling spelling = spelledAs<T>(
      call(isType ? "parseType" : "parseAttribute",
           {stringLiteral(text), kContext}),
      (name.substr(name.find('.') + 1) + (isType ? "_type" : "_attr")).str());
  spelling.reportedAs = ("parsed " + name).str();
  return spelling;
}

template Spelling Constants::spellAsText(Attribute);

std::string Constants::spell(Type type, StringRef wanted) {
  const void *key = type.getAsOpaquePointer();
  return intern(key, Variable::TypeConstant, wanted, [&] {
    std::optional<Spelling> spelling = spellBuiltin(type);
    if (!spelling)
      spelling = spellByTable(type.getTypeID(), key);
    return spelling ? *spelling : spellAsText(type);
  });
}

std::string Constants::spell(Attribute attribute, StringRef wanted) {
  const void *key = attribute.getAsOpaquePointer();
  return intern(key, Variable::Constant, wanted, [&] {
    std::optional<Spelling> spelling = spellBuiltin(attribute);
    if (!spelling)
      spelling = spellByTable(attribute.getTypeID(), key);
    return spelling ? *spelling : spellAsText(attribute);
  });
}

std::string Constants::spellTypes(TypeRange types) {
  return braced(types, [&](Type type) { return spell(type); });
}

std::string Constants::spellNamed(ArrayRef<NamedAttribute> attributes) {
  return braced(attributes, [&](NamedAttribute each) {
    return call("b.getNamedAttr",
                {stringLiteral(each.getName()), spell(each.getValue())});
  });
}

static std::string spellEnum(StringRef qualified, uint64_t value) {
  std::string className = shortClassName(qualified).str();
  const EnumSyntax *syntax = Catalog::get().enums.lookup(qualified);
  SmallVector<std::string> bits;
  uint64_t rest = value;
  for (const EnumCase &each : syntax ? syntax->cases : ArrayRef<EnumCase>()) {
    if (each.value == value)
      return className + "::" + each.name;
    if (syntax->isBits && llvm::isPowerOf2_64(each.value & rest) &&
        llvm::isPowerOf2_64(each.value)) {
      bits.push_back(className + "::" + each.name);
      rest &= ~each.value;
    }
  }
  if (!bits.empty() && !rest)
    return llvm::join(bits, " | ");
  return call("static_cast<" + className + ">",
              {integerLiteral(static_cast<int64_t>(value))});
}

std::string Constants::spell(const Plain &plain) {
  auto number = static_cast<int64_t>(plain.bits);
  switch (plain.kind) {
  case Plain::Bool:
    return boolLiteral(plain.bits);
  case Plain::Signed:
    return integerLiteral(number);
  case Plain::Unsigned:
    return std::to_string(plain.bits) + (number < 0 ? "u" : "");
  case Plain::Real:
    return realLiteral(plain.real);
  case Plain::Enum:
    return spellEnum(plain.className, plain.bits);
  case Plain::String:
    return stringLiteral(plain.text);
  case Plain::Map:
    return plain.pointer ? spell(AffineMap::getFromOpaquePointer(plain.pointer))
                         : "AffineMap()";
  case Plain::Type:
  case Plain::Attribute:
    if (!plain.pointer)
      return call(shortClassName(plain.className), {});
    return plain.kind == Plain::Type
               ? spell(Type::getFromOpaquePointer(plain.pointer),
                       plain.className)
               : spell(Attribute::getFromOpaquePointer(plain.pointer),
                       plain.className);
  case Plain::Bits:
    return apIntLiteral(APInt(plain.width, plain.bits));
  case Plain::List:
    return braced(plain.elements, [&](const Plain &element) {
      return element.kind == Plain::Signed &&
                     ShapedType::isDynamic(static_cast<int64_t>(element.bits))
                 ? "ShapedType::kDynamic"
                 : spell(element);
    });
  case Plain::Absent:
    return "std::nullopt";
  case Plain::Unknown:
    break;
  }
  llvm_unreachable("cannot spell a value of unknown kind");
}

} // namespace mlir::builders::emit
