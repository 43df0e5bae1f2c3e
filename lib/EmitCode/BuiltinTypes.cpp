// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The part of `Constants` that spells builtin types. It uses the functions that
// hand-written code would, such as `b.getF32Type` and `MemRefType::get`,
// instead of generated builders.

#include "EmitCode/Compat.h"
#include "EmitCode/Constants.h"

namespace mlir::builders::emit {

static std::string scalarName(Type type) {
  std::string name;
  if (type.isIntOrIndexOrFloat())
    llvm::raw_string_ostream(name) << type;
  return name;
}

/// Returns a variable name for a shaped type, such as "tensor4xDxf32".
static std::string shapedName(StringRef kind, ShapedType type) {
  std::string name = kind.str();
  for (int64_t size : type.getShape())
    name += (ShapedType::isDynamic(size) ? "D" : std::to_string(size)) + "x";
  std::string element = scalarName(type.getElementType());
  if (element.empty() || name.size() > 28)
    return (kind + "Type").str();
  return name + (type.getRank() ? "" : "_") + element;
}

static Spelling spellIntegerType(IntegerType type) {
  std::string width = std::to_string(type.getWidth());
  std::string code;
  if (!type.isSignless())
    code = call("b.getIntegerType",
                {width, "/*isSigned=*/" + boolLiteral(type.isSigned())});
  else if (llvm::is_contained({1U, 8U, 16U, 32U, 64U}, type.getWidth()))
    code = "b.getI" + width + "Type()";
  else
    code = call("b.getIntegerType", {width});
  return spelledAs<IntegerType>(code, scalarName(type));
}

static std::optional<Spelling> spellFloatType(FloatType type) {
  std::string name = scalarName(type);
  std::string capitals = StringRef(name).upper();
  if (type.isF16() || type.isBF16() || type.isTF32() || type.getWidth() >= 32)
    return spelledAs<FloatType>("b.get" + capitals + "Type()", name);
  // Derive the class from the name: f8E4M3FN has the class Float8E4M3FNType.
  if (StringRef(name).starts_with("f") && StringRef(name).contains('E'))
    return spelledAs<FloatType>(
        call("Float" + capitals.substr(1) + "Type::get", {kContext}), name);
  return std::nullopt;
}

std::optional<Spelling> Constants::spellShaped(ShapedType type) {
  SmallVector<std::string> arguments;
  if (type.hasRank())
    arguments.push_back(spell(toPlain(type.getShape())));
  arguments.push_back(spell(type.getElementType()));

  if (auto tensor = dyn_cast<RankedTensorType>(type)) {
    if (tensor.getEncoding())
      arguments.push_back(spell(tensor.getEncoding()));
    return spelledAs<RankedTensorType>(call("RankedTensorType::get", arguments),
                                       shapedName("tensor", type));
  }
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (vector.isScalable())
      arguments.push_back("/*scalableDims=*/" +
                          braced(vector.getScalableDims(), boolLiteral));
    return spelledAs<VectorType>(call("VectorType::get", arguments),
                                 shapedName("vector", type));
  }
  if (auto memRef = dyn_cast<MemRefType>(type)) {
    Attribute space = memRef.getMemorySpace();
    if (memRef != MemRefType::get(type.getShape(), type.getElementType(),
                                  MemRefLayoutAttrInterface(), space))
      arguments.push_back(
          spell(Attribute(memRef.getLayout()), "MemRefLayoutAttrInterface"));
    else if (space)
      arguments.emplace_back("MemRefLayoutAttrInterface()");
    if (space)
      arguments.push_back(spell(space));
    return spelledAs<MemRefType>(call("MemRefType::get", arguments),
                                 shapedName("memref", type));
  }
  if (auto memRef = dyn_cast<UnrankedMemRefType>(type)) {
    arguments.push_back(spell(toPlain(memRef.getMemorySpace())));
    return spelledAs<UnrankedMemRefType>(
        call("UnrankedMemRefType::get", arguments));
  }
  return spelledAs<UnrankedTensorType>(
      call("UnrankedTensorType::get", arguments));
}

std::optional<Spelling> Constants::spellBuiltin(Type type) {
  // Types of other dialects may implement `FloatType` or `ShapedType` too.
  if (type.getDialect().getNamespace() != "builtin")
    return std::nullopt;
  if (auto integer = dyn_cast<IntegerType>(type))
    return spellIntegerType(integer);
  if (auto real = dyn_cast<FloatType>(type))
    return spellFloatType(real);
  if (isa<IndexType>(type))
    return spelledAs<IndexType>("b.getIndexType()");
  if (isa<NoneType>(type))
    return spelledAs<NoneType>("b.getNoneType()");
  if (isa<RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType,
          VectorType>(type))
    return spellShaped(cast<ShapedType>(type));
  if (auto complex = dyn_cast<ComplexType>(type))
    return spelledAs<ComplexType>(
        call("ComplexType::get", {spell(complex.getElementType())}));
  if (auto tuple = dyn_cast<TupleType>(type))
    return spelledAs<TupleType>(
        call("b.getTupleType", {spellTypes(tuple.getTypes())}));
  if (auto function = dyn_cast<FunctionType>(type))
    return spelledAs<FunctionType>(
        call("b.getFunctionType", {spellTypes(function.getInputs()),
                                   spellTypes(function.getResults())}));
  std::optional<Spelling> ofGraph;
  ifDefinedAs<GraphType>(type, [&](auto graph) {
    ofGraph = spelledAs<decltype(graph)>(
        call("b.getGraphType",
             {spellTypes(graph.getInputs()), spellTypes(graph.getResults())}));
  });
  if (ofGraph)
    return ofGraph;
  if (auto opaque = dyn_cast<OpaqueType>(type)) {
    imports.allowsUnregistered = true;
    return spelledAs<OpaqueType>(
        call("OpaqueType::get", {spell(opaque.getDialectNamespace()),
                                 stringLiteral(opaque.getTypeData())}));
  }
  return std::nullopt;
}

} // namespace mlir::builders::emit
