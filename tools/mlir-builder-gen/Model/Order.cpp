// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Puts each computation after those whose fields it reads.

#include "Model/Hints.h"
#include "Model/Snippet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/TableGen/Error.h"

using namespace llvm;

namespace mlir::builder_gen {

static std::optional<unsigned> findDefault(const Op &op, unsigned field) {
  for (auto [index, computation] : enumerate(op.computations))
    if (computation.field == field && !computation.isConversion)
      return index;
  return std::nullopt;
}

/// A result that has another field's type gets it only as the op is created,
/// which is too late for a hint that reads it.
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
    op.computations.push_back({index, parseSnippet(op, code, op.loc)});
    read.push_back(*source);
  }
}

namespace {

class Sorter {
public:
  explicit Sorter(Op &op) : op(op) {}

  void sort() {
    for (unsigned index = 0; index != op.computations.size(); ++index)
      visit(index);
    std::vector<Computation> sorted;
    for (unsigned index : order)
      sorted.push_back(std::move(op.computations[index]));
    op.computations = std::move(sorted);
  }

private:
  void visit(unsigned index);
  [[noreturn]] void failWithCycle(unsigned index) const;

  Op &op;
  SmallVector<unsigned> order;
  SmallVector<unsigned> path;
};

} // namespace

void Sorter::failWithCycle(unsigned index) const {
  std::string cycle;
  ArrayRef<SMLoc> loc = op.loc;
  for (unsigned step : make_range(find(path, index), path.end())) {
    const Computation &computation = op.computations[step];
    cycle += "'" + op.fields[computation.field].name + "' needs ";
    if (!computation.loc.empty())
      loc = computation.loc;
  }
  PrintFatalError(loc, "the defaults of '" + op.name +
                           "' depend on each other: " + cycle + "'" +
                           op.fields[op.computations[index].field].name + "'");
}

void Sorter::visit(unsigned index) {
  if (is_contained(order, index))
    return;
  if (is_contained(path, index))
    failWithCycle(index);
  path.push_back(index);
  Computation &computation = op.computations[index];
  std::vector<unsigned> &reads = computation.value.fields;
  for (unsigned field : SmallVector<unsigned>(reads.begin(), reads.end())) {
    std::optional<unsigned> needed = findDefault(op, field);
    if (!needed || (computation.isConversion && field == computation.field))
      continue;
    visit(*needed);
    // What waits for a region makes its readers wait too.
    for (unsigned indirect : op.computations[*needed].value.fields)
      if (op.fields[indirect].kind == FieldKind::Region &&
          !is_contained(reads, indirect))
        reads.push_back(indirect);
  }
  const Field &field = op.fields[computation.field];
  if (field.kind == FieldKind::Operand && namesRegion(op, computation.value))
    PrintFatalError(computation.loc,
                    "a hint for '" + op.name + "' works out the operand '" +
                        field.name +
                        "' from a region, but operands come first");
  path.pop_back();
  order.push_back(index);
}

void orderComputations(Op &op) {
  computeResultsThatHintsRead(op);
  Sorter(op).sort();
}

} // namespace mlir::builder_gen
