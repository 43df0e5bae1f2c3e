// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Decides which operand setters also accept a number, as in `.rhs(0.5)`. That
// requires a dialect that can materialize the constant, a way to infer its
// type, and a type constraint that a constant can satisfy. Otherwise, passing a
// number is a compile error.

#include "Model/Hints.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace mlir::builders::gen {

/// A predicate is arbitrary C++, so this only recognizes the simplest forms.
/// When in doubt it allows any number, which is then checked at run time.
static Numbers numbersAllowedBy(StringRef code) {
  static const Regex noConstant("^(::)?(llvm::)?isa<[:A-Za-z]*MemRefType[,>]");
  static const Regex integer("Integer|Index");
  if (code.find_first_of("!?|") != StringRef::npos)
    return Numbers::Any;
  if (noConstant.match(code.ltrim('(')))
    return Numbers::None;
  return integer.match(code) && !code.contains("Float") ? Numbers::Integers
                                                        : Numbers::Any;
}

static Numbers numbersAllowedBy(const Predicate &predicate) {
  using Kind = Predicate::Kind;
  if (predicate.kind == Kind::Code)
    return numbersAllowedBy(predicate.first);
  if (predicate.kind == Kind::Not || (predicate.kind == Kind::Enclose &&
                                      StringRef(predicate.first).contains('!')))
    return Numbers::Any;
  bool isAny = predicate.kind == Kind::Any;
  Numbers allowed = isAny ? Numbers::None : Numbers::Any;
  for (const auto &operand : predicate.operands) {
    Numbers each = numbersAllowedBy(*operand);
    allowed = isAny ? std::max(allowed, each) : std::min(allowed, each);
  }
  return allowed;
}

void assignNumbers(Op &op) {
  for (Field &field : op.fields) {
    Constant &constant = field.constant;
    if (constant.dialect.empty())
      constant.dialect = op.constantDialect;
    bool hasType = !constant.makeType.empty() || !constant.sameTypeAs.empty() ||
                   constant.elementOf;
    if (field.kind != FieldKind::Operand || !hasType ||
        field.arity == Arity::VariadicOfVariadic ||
        (constant.dialect.empty() && !op.hasConstantMaterializer))
      continue;
    // The constraints of the fields with the same type apply too.
    constant.takes = Numbers::Any;
    auto restrictBy = [&](const Field &each) {
      if (each.predicate)
        constant.takes =
            std::min(constant.takes, numbersAllowedBy(*each.predicate));
    };
    restrictBy(field);
    for (unsigned other : constant.sameTypeAs)
      restrictBy(op.fields[other]);
  }
}

} // namespace mlir::builders::gen
