// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Sorts an op's computations topologically. The engine runs them in the order
// of the generated table, so each default must come after the defaults of the
// fields that it reads.

#include "Model/Hints.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builders::gen {

static std::optional<unsigned> findDefault(const Op &op, unsigned field) {
  for (auto [index, computation] : enumerate(op.computations))
    if (computation.field == field && !computation.isConversion)
      return index;
  return std::nullopt;
}

/// A result with `sameTypeAs` only gets its type when the op is created, which
/// is too late for a hint that reads it. Add a computation for each such
/// result.
static void computeResultsThatHintsRead(Op &op) {
  SmallVector<unsigned> read;
  for (const Computation &computation : op.computations)
    append_range(read, computation.value.fields);
  for (const Field &field : op.fields)
    for (const Snippet *code :
         {&field.blockArguments, &field.body, &field.finish})
      append_range(read, code->fields);

  while (!read.empty()) {
    unsigned index = read.pop_back_val();
    std::optional<unsigned> source = op.fields[index].sameTypeAs;
    if (!source || findDefault(op, index))
      continue;
    const Field &from = op.fields[*source];
    std::string code =
        "$" + from.name + (from.kind == FieldKind::Operand ? ".getType()" : "");
    op.computations.push_back({index, cantFail(parseSnippet(op, code))});
    read.push_back(*source);
  }
}

namespace {

class Sorter {
public:
  Sorter(Op &op, ArrayRef<Hint> hints) : op(op), hints(hints) {}

  std::optional<HintFault> sort() {
    for (unsigned index = 0; index != op.computations.size(); ++index)
      visit(index);
    std::vector<Computation> sorted;
    for (unsigned index : order)
      sorted.push_back(std::move(op.computations[index]));
    op.computations = std::move(sorted);
    return fault;
  }

private:
  void visit(unsigned index);
  void failWithCycle(unsigned index);
  void blame(ArrayRef<unsigned> computations, const Twine &problem);

  Op &op;
  ArrayRef<Hint> hints;
  std::optional<HintFault> fault;
  SmallVector<unsigned> order;
  SmallVector<unsigned> path;
};

} // namespace

/// Reports `problem` at the last hint that contributed one of `computations`.
void Sorter::blame(ArrayRef<unsigned> computations, const Twine &problem) {
  for (size_t index = hints.size(); index-- != 0 && !fault;) {
    const Hint &hint = hints[index];
    for (unsigned step : computations) {
      const Computation &computation = op.computations[step];
      if (hint.kind == (computation.isConversion ? Hint::Kind::Conversion
                                                 : Hint::Kind::Default) &&
          op.findField(hint.target) == computation.field)
        fault = HintFault{index, problem.str()};
    }
  }
  if (!fault)
    PrintFatalError(op.loc, problem);
}

void Sorter::failWithCycle(unsigned index) {
  ArrayRef<unsigned> cycle(find(path, index), path.end());
  std::string steps;
  for (unsigned step : cycle)
    steps += "'" + op.fields[op.computations[step].field].name + "' needs ";
  blame(cycle, "the defaults of '" + op.name +
                   "' depend on each other: " + steps + "'" +
                   op.fields[op.computations[index].field].name + "'");
}

void Sorter::visit(unsigned index) {
  if (is_contained(order, index))
    return;
  if (is_contained(path, index))
    return failWithCycle(index);
  path.push_back(index);
  Computation &computation = op.computations[index];
  std::vector<unsigned> &reads = computation.value.fields;
  for (unsigned field : SmallVector<unsigned>(reads.begin(), reads.end())) {
    std::optional<unsigned> needed = findDefault(op, field);
    if (!needed || (computation.isConversion && field == computation.field))
      continue;
    visit(*needed);
    // A computation that depends on a region passes that on to its readers.
    for (unsigned indirect : op.computations[*needed].value.fields)
      if (op.fields[indirect].kind == FieldKind::Region &&
          !is_contained(reads, indirect))
        reads.push_back(indirect);
  }
  const Field &field = op.fields[computation.field];
  if (field.kind == FieldKind::Operand && namesRegion(op, computation.value))
    blame(index, "a hint for '" + op.name + "' computes the operand '" +
                     field.name +
                     "' from a region, but operands must be known before "
                     "regions are filled");
  path.pop_back();
  order.push_back(index);
}

std::optional<HintFault> orderComputations(Op &op, ArrayRef<Hint> hints) {
  computeResultsThatHintsRead(op);
  return Sorter(op, hints).sort();
}

} // namespace mlir::builders::gen
