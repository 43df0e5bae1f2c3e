// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the predicate of an ODS constraint into a `Predicate` tree. Predicates
// that are too large to store in a manifest are dropped.

#include "Records/Compat.h"
#include "Records/Readers.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSwitch.h"

using namespace llvm;

namespace mlir::builders::gen {

/// A manifest's JSON may nest 64 deep, and each level here takes two of those.
static constexpr size_t kMaxDepth = 28;
static constexpr size_t kMaxSize = 10000;

static std::shared_ptr<const Predicate> read(const Record &record,
                                             size_t level) {
  // Thousands of fields share a few predicates.
  static DenseMap<const Record *, std::shared_ptr<const Predicate>> known;
  if (auto found = known.find(&record); found != known.end())
    return found->second;
  if (level > kMaxDepth)
    return nullptr;

  using Kind = Predicate::Kind;
  Predicate predicate;
  const Record *combiner = recordOf(record, "kind");
  if (!record.isSubClassOf("CombinedPred") || !combiner) {
    predicate.first = textOf(record, "predExpr");
    return known[&record] = std::make_shared<Predicate>(std::move(predicate));
  }
  predicate.kind = StringSwitch<Kind>(combiner->getName())
                       .Case("PredCombinerAnd", Kind::All)
                       .Case("PredCombinerOr", Kind::Any)
                       .Case("PredCombinerNot", Kind::Not)
                       .Case("PredCombinerSubstLeaves", Kind::Substitute)
                       .Case("PredCombinerConcat", Kind::Enclose)
                       .Default(Kind::Code);
  bool isSubstitute = predicate.kind == Kind::Substitute;
  predicate.first = textOf(record, isSubstitute ? "pattern" : "prefix");
  predicate.second = textOf(record, isSubstitute ? "replacement" : "suffix");
  for (const Record *child : record.getValueAsListOfDefs("children")) {
    std::shared_ptr<const Predicate> operand = read(*child, level + 1);
    if (!operand)
      return nullptr;
    predicate.size += operand->size;
    predicate.depth = std::max(predicate.depth, operand->depth + 1);
    predicate.operands.push_back(std::move(operand));
  }
  bool takesAList = predicate.kind == Kind::All || predicate.kind == Kind::Any;
  if (predicate.kind == Kind::Code || predicate.size > kMaxSize ||
      predicate.depth > kMaxDepth ||
      (!takesAList && predicate.operands.size() != 1))
    return nullptr;
  return known[&record] = std::make_shared<Predicate>(std::move(predicate));
}

std::shared_ptr<const Predicate> readPredicate(const Record &constraint) {
  const Record *predicate = recordOf(constraint, "predicate");
  return predicate ? read(*predicate, 1) : nullptr;
}

} // namespace mlir::builders::gen
