// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of `Constants` that spells builtin attributes and locations. It uses
// the functions that hand-written code would, such as `b.getI32IntegerAttr`,
// instead of generated builders.

#include "EmitCode/Compat.h"
#include "EmitCode/Constants.h"
#include "mlir/IR/AsmState.h"
#include "mlir/IR/DialectResourceBlobManager.h"
#include "mlir/IR/IntegerSet.h"

namespace mlir::builders::emit {

/// Longer lists are written as raw bytes, which compile much faster.
static constexpr int64_t kMaxListedNumbers = 4096;
static constexpr int64_t kMaxListedAttributes = 64;

static std::string spellBytes(ArrayRef<char> bytes) {
  if (bytes.empty())
    return "ArrayRef<char>()";
  return call("ArrayRef<char>",
              {bytesLiteral(StringRef(bytes.data(), bytes.size())),
               std::to_string(bytes.size())});
}

Spelling Constants::spellInteger(IntegerAttr attribute) {
  Type type = attribute.getType();
  APInt value = attribute.getValue();
  if (type.isSignlessInteger(1))
    return spelledAs<BoolAttr>(
        call("b.getBoolAttr", {boolLiteral(value.getBoolValue())}));
  bool isSigned = !type.isUnsignedInteger() && value.getBitWidth();
  // MLIR versions differ in how they extend an `int64_t` to a wider type, so
  // such values are written as an `APInt`.
  if (value.getActiveBits() > 63 && (!isSigned || value.getBitWidth() > 64))
    return spelledAs<IntegerAttr>(
        call("b.getIntegerAttr", {spell(type), apIntLiteral(value)}));
  std::string number =
      integerLiteral(isSigned ? value.getSExtValue() : value.getZExtValue());
  if (type.isIndex())
    return spelledAs<IntegerAttr>(call("b.getIndexAttr", {number}));
  if (type.isSignlessInteger(32) || type.isSignlessInteger(64))
    return spelledAs<IntegerAttr>(
        call("b.getI" + Twine(value.getBitWidth()) + "IntegerAttr", {number}));
  return spelledAs<IntegerAttr>(
      call("b.getIntegerAttr", {spell(type), number}));
}

Spelling Constants::spellFloat(FloatAttr attribute) {
  Type type = attribute.getType();
  const APFloat &value = attribute.getValue();
  std::string number;
  if (std::optional<double> real = asReal(attribute)) {
    number = realLiteral(*real);
  } else {
    std::string semantics = spell(type, "FloatType") + ".getFloatSemantics()";
    if (value.isInfinity())
      number =
          call("APFloat::getInf",
               {semantics, "/*Negative=*/" + boolLiteral(value.isNegative())});
    else
      number =
          call("APFloat", {semantics, apIntLiteral(value.bitcastToAPInt())});
  }
  return spelledAs<FloatAttr>(call("b.getFloatAttr", {spell(type), number}));
}

Spelling Constants::spellArray(ArrayAttr array) {
  auto spellWith = [&](StringRef function, auto spellElement) {
    return spelledAs<ArrayAttr>(call(function, {braced(array, spellElement)}));
  };
  auto areAll = [&](auto isOfClass, Type type) {
    return !array.empty() && llvm::all_of(array, [&](Attribute element) {
      return isOfClass(element) &&
             (!type || cast<TypedAttr>(element).getType() == type);
    });
  };
  if (areAll(llvm::IsaPred<IntegerAttr>, builder.getI64Type()))
    return spellWith("b.getI64ArrayAttr", [](Attribute element) {
      return integerLiteral(cast<IntegerAttr>(element).getInt());
    });
  if (areAll(llvm::IsaPred<StringAttr>, builder.getNoneType()))
    return spellWith("b.getStrArrayAttr", [](Attribute element) {
      return stringLiteral(cast<StringAttr>(element).getValue());
    });
  if (areAll(llvm::IsaPred<AffineMapAttr>, Type()))
    return spellWith("b.getAffineMapArrayAttr", [&](Attribute element) {
      return spell(cast<AffineMapAttr>(element).getValue());
    });
  return spellWith("b.getArrayAttr",
                   [&](Attribute element) { return spell(element); });
}

/// Spells floats as a braced list. Fails if one of them has no C++ literal.
template <typename Range>
static std::optional<std::string> spellReals(Range &&attributes) {
  bool haveLiterals = true;
  std::string list = braced(attributes, [&](FloatAttr element) {
    std::optional<double> real = asReal(element);
    haveLiterals &= real.has_value();
    return realLiteral(real.value_or(0));
  });
  return haveLiterals ? std::optional(list) : std::nullopt;
}

/// Spells the elements as an `ArrayRef`, if their type has a C++ equivalent.
static std::optional<std::string> spellNumbers(DenseElementsAttr dense) {
  Type type = dense.getElementType();
  if (type.isF32() || type.isF64()) {
    std::optional<std::string> list = spellReals(dense.getValues<FloatAttr>());
    if (list)
      list->insert(0, type.isF32() ? "ArrayRef<float>" : "ArrayRef<double>");
    return list;
  }
  if (type.isSignlessInteger(1))
    return "ArrayRef<bool>" + braced(dense.getValues<bool>(), boolLiteral);
  unsigned width = type.isIndex()           ? 64
                   : isa<IntegerType>(type) ? type.getIntOrFloatBitWidth()
                                            : 0;
  if (!llvm::is_contained({8U, 16U, 32U, 64U}, width))
    return std::nullopt;
  bool isUnsigned = type.isUnsignedInteger();
  return (isUnsigned ? "ArrayRef<uint" : "ArrayRef<int") +
         std::to_string(width) + "_t>" +
         braced(dense.getValues<APInt>(), [&](const APInt &value) {
           return isUnsigned ? std::to_string(value.getZExtValue()) + "u"
                             : integerLiteral(value.getSExtValue());
         });
}

std::optional<Spelling> Constants::spellDense(DenseElementsAttr dense) {
  auto spellWith = [&](StringRef function, const std::string &elements) {
    return spelledAs<DenseElementsAttr>(
        call("DenseElementsAttr::" + function,
             {spell(Type(dense.getType()), "ShapedType"), elements}),
        "dense");
  };
  if (isa<DenseStringElementsAttr>(dense))
    return spellWith("get",
                     "ArrayRef<StringRef>" +
                         braced(dense.getRawStringData(), stringLiteral));
  int64_t size = dense.getNumElements();
  if (size && dense.getElementType().isIntOrIndexOrFloat()) {
    if (dense.isSplat())
      return spellWith("get", "ArrayRef<Attribute>{" +
                                  spell(dense.getSplatValue<Attribute>()) +
                                  "}");
    if (size <= kMaxListedNumbers)
      if (std::optional<std::string> numbers = spellNumbers(dense))
        return spellWith("get", *numbers);
    if (size <= kMaxListedAttributes)
      return spellWith(
          "get", "ArrayRef<Attribute>" +
                     braced(dense.getValues<Attribute>(),
                            [&](Attribute element) { return spell(element); }));
  }
  if (dense !=
      DenseElementsAttr::getFromRawBuffer(dense.getType(), dense.getRawData()))
    return std::nullopt;
  return spellWith("getFromRawBuffer", spellBytes(dense.getRawData()));
}

Spelling Constants::spellResource(DenseResourceElementsAttr attribute) {
  imports.include("mlir/IR/BuiltinDialect.h");
  imports.include("mlir/IR/DialectResourceBlobManager.h");
  DenseResourceElementsHandle handle = attribute.getRawHandle();
  std::string resource =
      intern(handle.getResource(), Variable::Unique, {}, [&] {
        SmallVector<std::string> arguments = {stringLiteral(handle.getKey())};
        // The parser gives an empty blob the alignment 0, which no allocator
        // accepts.
        if (const AsmResourceBlob *blob = handle.getBlob())
          arguments.push_back(
              call(blob->getData().empty()
                       ? "UnmanagedAsmResourceBlob::allocateWithAlign"
                       : "HeapAsmResourceBlob::allocateAndCopyWithAlign",
                   {spellBytes(blob->getData()),
                    std::to_string(blob->getDataAlignment())}));
        return Spelling{call("DenseResourceElementsHandle::getManagerInterface",
                             {kContext}) +
                            kBeforeInnerSetter + call(".insert", arguments),
                        "DenseResourceElementsHandle", handle.getKey().str()};
      });
  return spelledAs<DenseResourceElementsAttr>(
      call("DenseResourceElementsAttr::get",
           {spell(Type(attribute.getType()), "ShapedType"), resource}));
}

template <typename T>
static std::optional<Spelling> spellDenseArray(DenseArrayAttr array,
                                               StringRef kind) {
  using Array = ::mlir::detail::DenseArrayAttrImpl<T>;
  if (!isa<Array>(array) || array.getSize() > kMaxListedNumbers)
    return std::nullopt;
  ArrayRef<T> elements = cast<Array>(array).asArrayRef();
  std::optional<std::string> list;
  if constexpr (std::is_floating_point_v<T>)
    list = spellReals(llvm::map_range(elements, [&](T element) {
      return FloatAttr::get(array.getElementType(), APFloat(element));
    }));
  else if constexpr (std::is_same_v<T, bool>)
    list = braced(elements, boolLiteral);
  else
    list = braced(elements, integerLiteral);
  if (!list)
    return std::nullopt;
  return spelledAs<Array>(call("b.getDense" + kind + "ArrayAttr", {*list}),
                          "array");
}

static std::optional<Spelling> spellDenseArray(DenseArrayAttr array) {
  for (std::optional<Spelling> spelling :
       {spellDenseArray<bool>(array, "Bool"),
        spellDenseArray<int8_t>(array, "I8"),
        spellDenseArray<int16_t>(array, "I16"),
        spellDenseArray<int32_t>(array, "I32"),
        spellDenseArray<int64_t>(array, "I64"),
        spellDenseArray<float>(array, "F32"),
        spellDenseArray<double>(array, "F64")})
    if (spelling)
      return spelling;
  return std::nullopt;
}

/// Returns the numbers to pass to `FileLineColRange::get` to obtain `range`.
/// The location stores how many numbers it was given, so `"f":12` and
/// `"f":12:0` are different locations.
template <typename Range>
static SmallVector<unsigned> findNumbers(Range range) {
  StringAttr file = range.getFilename();
  unsigned line = range.getStartLine(), column = range.getStartColumn();
  if (range == Range::get(file))
    return {};
  if (range == Range::get(file, line))
    return {line};
  if (range == Range::get(file, line, column))
    return {line, column};
  if (range == Range::get(file, line, column, range.getEndColumn()))
    return {line, column, range.getEndColumn()};
  return {line, column, range.getEndLine(), range.getEndColumn()};
}

std::optional<Spelling> Constants::spellLocation(LocationAttr location) {
  auto spellInner = [&](Location inner) {
    return spell(Attribute(LocationAttr(inner)), "LocationAttr");
  };
  if (isa<UnknownLoc>(location))
    return spelledAs<UnknownLoc>(call("UnknownLoc::get", {kContext}));
  if (auto place = dyn_cast<FileLineColLoc>(location))
    if (place == FileLineColLoc::get(place.getContext(), place.getFilename(),
                                     place.getLine(), place.getColumn()))
      return spelledAs<FileLineColLoc>(call(
          "FileLineColLoc::get", {kContext, stringLiteral(place.getFilename()),
                                  std::to_string(place.getLine()),
                                  std::to_string(place.getColumn())}));
  std::optional<Spelling> ofRange;
  ifDefinedAs<FileLineColRange>(location, [&](auto range) {
    SmallVector<std::string> arguments = {spell(range.getFilename())};
    for (unsigned number : findNumbers(range))
      arguments.push_back(std::to_string(number));
    ofRange =
        spelledAs<decltype(range)>(call("FileLineColRange::get", arguments));
  });
  if (ofRange)
    return ofRange;
  if (auto named = dyn_cast<NameLoc>(location))
    return spelledAs<NameLoc>(
        call("NameLoc::get",
             {spell(named.getName()), spellInner(named.getChildLoc())}));
  if (auto site = dyn_cast<CallSiteLoc>(location))
    return spelledAs<CallSiteLoc>(
        call("CallSiteLoc::get",
             {spellInner(site.getCallee()), spellInner(site.getCaller())}));
  if (auto fused = dyn_cast<FusedLoc>(location))
    return spelledAs<FusedLoc>(call(
        "FusedLoc::get", {kContext, braced(fused.getLocations(), spellInner),
                          spell(toPlain(fused.getMetadata()))}));
  return std::nullopt;
}

std::optional<Spelling> Constants::spellBuiltin(Attribute attribute) {
  if (auto location = dyn_cast<LocationAttr>(attribute))
    return spellLocation(location);
  if (auto integer = dyn_cast<IntegerAttr>(attribute))
    return spellInteger(integer);
  if (auto real = dyn_cast<FloatAttr>(attribute))
    return spellFloat(real);
  if (isa<UnitAttr>(attribute))
    return spelledAs<UnitAttr>("b.getUnitAttr()");
  if (auto text = dyn_cast<StringAttr>(attribute))
    return spelledAs<StringAttr>(
        isa<NoneType>(text.getType())
            ? call("b.getStringAttr", {stringLiteral(text)})
            : call("StringAttr::get",
                   {stringLiteral(text), spell(text.getType())}));
  if (auto type = dyn_cast<TypeAttr>(attribute))
    return spelledAs<TypeAttr>(call("TypeAttr::get", {spell(type.getValue())}));
  if (auto symbol = dyn_cast<FlatSymbolRefAttr>(attribute))
    return spelledAs<FlatSymbolRefAttr>(
        call("FlatSymbolRefAttr::get",
             {kContext, stringLiteral(symbol.getValue())}),
        symbol.getValue().str() + "_ref");
  if (auto symbol = dyn_cast<SymbolRefAttr>(attribute))
    return spelledAs<SymbolRefAttr>(
        call("SymbolRefAttr::get",
             {kContext, stringLiteral(symbol.getRootReference()),
              spell(toPlain(symbol.getNestedReferences()))}),
        symbol.getLeafReference().str() + "_ref");
  if (auto array = dyn_cast<ArrayAttr>(attribute))
    return spellArray(array);
  if (auto dictionary = dyn_cast<DictionaryAttr>(attribute))
    return spelledAs<DictionaryAttr>(
        call("b.getDictionaryAttr", {spellNamed(dictionary.getValue())}));
  if (auto array = dyn_cast<DenseArrayAttr>(attribute)) {
    if (std::optional<Spelling> spelling = spellDenseArray(array))
      return spelling;
    return spelledAs<DenseArrayAttr>(
        call("DenseArrayAttr::get",
             {spell(array.getElementType()), std::to_string(array.getSize()),
              spellBytes(array.getRawData())}));
  }
  if (auto dense = dyn_cast<DenseElementsAttr>(attribute))
    return spellDense(dense);
  if (auto resource = dyn_cast<DenseResourceElementsAttr>(attribute))
    return spellResource(resource);
  if (auto sparse = dyn_cast<SparseElementsAttr>(attribute))
    return spelledAs<SparseElementsAttr>(
        call("SparseElementsAttr::get",
             {spell(Type(sparse.getType()), "ShapedType"),
              spell(sparse.getIndices(), "DenseElementsAttr"),
              spell(sparse.getValues(), "DenseElementsAttr")}));
  if (auto map = dyn_cast<AffineMapAttr>(attribute))
    return spelledAs<AffineMapAttr>(
        call("AffineMapAttr::get", {spell(map.getValue())}));
  if (auto set = dyn_cast<IntegerSetAttr>(attribute))
    return spellSet(set.getValue());
  if (auto layout = dyn_cast<StridedLayoutAttr>(attribute))
    return spelledAs<StridedLayoutAttr>(
        call("StridedLayoutAttr::get",
             {kContext,
              ShapedType::isDynamic(layout.getOffset())
                  ? "ShapedType::kDynamic"
                  : integerLiteral(layout.getOffset()),
              spell(toPlain(layout.getStrides()))}),
        "layout");
  if (auto distinct = dyn_cast<DistinctAttr>(attribute)) {
    Spelling spelling = spelledAs<DistinctAttr>(
        call("DistinctAttr::create", {spell(distinct.getReferencedAttr())}),
        "distinct");
    spelling.isUnique = true;
    return spelling;
  }
  if (auto opaque = dyn_cast<OpaqueAttr>(attribute)) {
    imports.allowsUnregistered = true;
    return spelledAs<OpaqueAttr>(
        call("OpaqueAttr::get",
             {spell(opaque.getDialectNamespace()),
              stringLiteral(opaque.getAttrData()), spell(opaque.getType())}));
  }
  return std::nullopt;
}

} // namespace mlir::builders::emit
