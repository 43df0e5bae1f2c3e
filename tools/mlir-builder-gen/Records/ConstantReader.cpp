// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads what ODS says about the type of each operand: that it is buildable,
// equal to another field's type, or another field's element type. The builder
// needs this to create a constant when the operand is passed as a number.

#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::gen {

/// Whether `call` compiles with only the op's header. A `builderCall` may use
/// functions that only the dialect's .cpp file declares, but the two forms
/// accepted here need only the type's class.
static bool compilesWithOpHeader(StringRef call, StringRef typeClass) {
  return call.starts_with("$_builder.") ||
         call.ltrim(':').starts_with((typeClass.ltrim(':') + "::get(").str());
}

static bool isElementType(StringRef transformer) {
  static const Regex known(
      "^([:a-z]*cast<[:A-Za-z]*(Shaped|MemRef|Tensor|Vector)Type>"
      "\\(\\$_self\\)\\.getElementType\\(\\)|"
      "[:a-z]*getElementTypeOrSelf\\(\\$_self\\))$");
  return known.match(transformer);
}

static bool hasType(const Field &field) {
  return field.kind == FieldKind::Operand || field.kind == FieldKind::Result;
}

void readConstants(const tblgen::Operator &source, Op &op) {
  op.hasConstantMaterializer = source.getDialect().hasConstantMaterializer();
  auto findSingle = [&](StringRef name) -> std::optional<unsigned> {
    std::optional<unsigned> index = op.findField(name);
    return index && hasType(op.fields[*index]) && !op.fields[*index].isList()
               ? index
               : std::nullopt;
  };

  EquivalenceClasses<unsigned> sameType;
  auto tie = [&](std::optional<unsigned> one, std::optional<unsigned> other) {
    if (one && other)
      sameType.unionSets(*one, *other);
  };
  for (const tblgen::Trait &trait : source.getTraits()) {
    const Record &def = trait.getDef();
    if (def.isSubClassOf("AllTypesMatch")) {
      std::vector<StringRef> names = def.getValueAsListOfStrings("values");
      for (StringRef one : names)
        for (StringRef other : names)
          tie(findSingle(one), findSingle(other));
    } else if (def.isSubClassOf("TypesMatchWith")) {
      std::optional<unsigned> from = findSingle(textOf(def, "lhs"));
      std::optional<unsigned> to = findSingle(textOf(def, "rhs"));
      std::string transformer = textOf(def, "transformer");
      if (transformer == "$_self")
        tie(from, to);
      else if (to && isElementType(transformer))
        op.fields[*to].constant.elementOf = from;
    }
  }
  bool withResults =
      source.getTrait("::mlir::OpTrait::SameOperandsAndResultType");
  bool areAllAlike =
      withResults || source.getTrait("::mlir::OpTrait::SameTypeOperands");

  const tblgen::NamedTypeConstraint *next = source.operand_begin();
  for (auto [index, field] : enumerate(op.fields)) {
    if (field.kind != FieldKind::Operand)
      continue;
    const Record *type = &next++->constraint.getDef();
    if (const Record *base = recordOf(*type, "baseType"))
      type = base;
    std::string call = builderCallOf(*type);
    if (compilesWithOpHeader(call, field.typeClass)) {
      field.constant = {toCodecCode(call)};
      continue;
    }
    for (auto [otherIndex, other] : enumerate(op.fields)) {
      bool isAlike = areAllAlike && (other.kind == FieldKind::Operand ||
                                     (withResults && hasType(other)));
      // A variadic operand lists itself, because a number in it can take its
      // type from the other elements.
      if ((otherIndex != index || field.isList()) &&
          (isAlike ||
           (otherIndex != index && sameType.isEquivalent(index, otherIndex))))
        field.constant.sameTypeAs.push_back(otherIndex);
    }
  }
}

} // namespace mlir::builders::gen
