// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Determines how each result type of an op can be inferred from ODS. Where
// possible it follows buildable types and traits such as `AllTypesMatch`
// directly. That is faster than calling `inferReturnTypes`, and also works for
// ops with optional results, for which mlir-tblgen generates no inference.

#include "Model/Snippet.h"
#include "Records/Compat.h"
#include "Records/Readers.h"
#include "mlir/TableGen/Operator.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {
namespace {

/// The result `to` has the type of the field `from`.
struct Edge {
  unsigned from;
  unsigned to;
};

} // namespace

static std::vector<unsigned> fieldsOf(const Op &op, FieldKind kind) {
  std::vector<unsigned> indices;
  for (auto [index, field] : enumerate(op.fields))
    if (field.kind == kind)
      indices.push_back(index);
  return indices;
}

static std::vector<Edge> readEdges(const tblgen::Operator &source,
                                   const Op &op) {
  std::vector<Edge> edges;
  auto add = [&](std::optional<unsigned> from, std::optional<unsigned> to) {
    if (from && to && from != to && op.fields[*to].kind == FieldKind::Result)
      edges.push_back({*from, *to});
  };
  for (const tblgen::Trait &trait : source.getTraits()) {
    const Record &def = trait.getDef();
    if (def.isSubClassOf("AllTypesMatch")) {
      std::vector<StringRef> names = def.getValueAsListOfStrings("values");
      for (StringRef from : names)
        for (StringRef to : names)
          add(op.findField(from), op.findField(to));
    } else if (def.isSubClassOf("TypesMatchWith") &&
               textOf(def, "transformer") == "$_self") {
      add(op.findField(textOf(def, "lhs")), op.findField(textOf(def, "rhs")));
    }
  }
  std::vector<unsigned> results = fieldsOf(op, FieldKind::Result);
  for (unsigned result : results) {
    if (op.fields[result].arity != Arity::Single)
      continue;
    if (source.getTrait("::mlir::OpTrait::SameOperandsAndResultType")) {
      for (unsigned operand : fieldsOf(op, FieldKind::Operand))
        add(operand, result);
      add(results.front(), result);
    }
    std::vector<unsigned> attributes = fieldsOf(op, FieldKind::Attribute);
    if (!attributes.empty() &&
        source.getTrait("::mlir::OpTrait::FirstAttrDerivedResultType"))
      add(attributes.front(), result);
  }
  return edges;
}

static void markInferred(Field &result) {
  result.isWorkedOut = true;
  result.isRequired = false;
}

static void compute(Op &op, unsigned result, const Twine &code) {
  Expected<Snippet> value = parseSnippet(op, code.str());
  if (!value)
    PrintFatalError(op.loc, toString(value.takeError()));
  value->isShipped = true;
  op.computations.push_back({result, *value});
  markInferred(op.fields[result]);
}

/// Infers the result of `edge` if its source always has a type, such as a
/// single operand. Returns true if it did.
static bool followSureEdge(Op &op, Edge edge) {
  const Field &from = op.fields[edge.from];
  Field &to = op.fields[edge.to];
  if (to.isWorkedOut)
    return false;
  if (from.kind == FieldKind::Operand && from.arity == Arity::Variadic &&
      to.arity == Arity::Variadic) {
    compute(op, edge.to, "::mlir::TypeRange($" + from.name + ")");
    return true;
  }
  if (from.arity != Arity::Single || to.arity != Arity::Single)
    return false;
  if (from.kind == FieldKind::Attribute) {
    compute(op, edge.to,
            "::mlir::builders::detail::typeOfAttribute($" + from.name + ")");
    return true;
  }
  if (from.kind != FieldKind::Operand &&
      !(from.kind == FieldKind::Result && from.isWorkedOut))
    return false;
  to.sameTypeAs = from.sameTypeAs.value_or(edge.from);
  markInferred(to);
  return true;
}

/// The fallback: infers the result from the first element of a variadic
/// operand, or from an earlier result that the caller must set.
static void followWeakEdge(Op &op, Edge edge) {
  const Field &from = op.fields[edge.from];
  Field &to = op.fields[edge.to];
  if (to.isWorkedOut || to.arity != Arity::Single)
    return;
  if (from.kind == FieldKind::Operand && from.arity == Arity::Variadic) {
    compute(op, edge.to,
            "$" + from.name + ".empty() ? ::mlir::Type() : $" + from.name +
                ".front().getType()");
  } else if (from.kind == FieldKind::Result && from.arity == Arity::Single &&
             edge.from < edge.to) {
    to.sameTypeAs = edge.from;
    markInferred(to);
  }
}

static void readBuildableTypes(const tblgen::Operator &source, Op &op,
                               bool useForSingles) {
  for (auto [result, index] :
       zip(source.getResults(), fieldsOf(op, FieldKind::Result))) {
    std::string call = builderCallOf(result.constraint.getDef());
    Field &field = op.fields[index];
    if (call.empty() || field.isList())
      continue;
    if (field.arity == Arity::Optional) {
      field.codec.emplace();
      field.codec->shape = Codec::Shape::ResultType;
      field.codec->storage = "::mlir::Type";
      field.codec->code = toCodecCode(call);
    } else if (useForSingles) {
      compute(op, index, call);
    }
  }
}

/// The `inferReturnTypes` that mlir-tblgen generates indexes the operands by
/// field number, and reads only the first element of a variadic. Records the
/// cases in which that goes wrong.
static void checkOperandPositions(const tblgen::Operator &source, Op &op) {
  auto varies = [](const Field &field) {
    return field.kind == FieldKind::Operand && field.arity != Arity::Single;
  };
  for (int result = 0; result != source.getNumResults(); ++result) {
    const tblgen::InferredResultType &type =
        source.getInferredResultType(result);
    if (!type.isArg() || op.fields[type.getIndex()].kind != FieldKind::Operand)
      continue;
    Field &from = op.fields[type.getIndex()];
    from.isInferredAsSingle |=
        varies(from) && type.getTransformer() != "$_self";
    if (from.isInferredAsSingle ||
        any_of(ArrayRef(op.fields).take_front(type.getIndex()), varies))
      op.inference = Inference::ByPosition;
  }
}

void readResultTypes(const tblgen::Operator &source, Op &op) {
  bool hasInference = source.getTrait("::mlir::InferTypeOpInterface::Trait");
  // With segments, nothing says which inferred type belongs to which field.
  if (op.resultSegments == Segments::Stored &&
      source.getNumVariableLengthResults() > 1)
    hasInference = false;
  // Hand-written inference takes precedence over the traits.
  bool isHandWritten = hasInference && !source.allResultTypesKnown();

  readBuildableTypes(source, op, /*useForSingles=*/!isHandWritten);
  std::vector<Edge> edges =
      isHandWritten ? std::vector<Edge>() : readEdges(source, op);
  while (any_of(edges, [&](Edge edge) { return followSureEdge(op, edge); }))
    continue;

  for (Field &field : op.fields) {
    if (hasInference && field.kind == FieldKind::Result && !field.isWorkedOut) {
      op.inference = isHandWritten ? Inference::ByHand : Inference::Generated;
      markInferred(field);
    }
  }
  if (op.inference == Inference::Generated)
    checkOperandPositions(source, op);
  for (Edge edge : edges)
    followWeakEdge(op, edge);
}

} // namespace mlir::builders::gen
