// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// `fromGeneric` makes each op of the corpus again from an unregistered twin. It
// also reads each as every other class of op, which must not crash.

// REQUIRES: full, mlir-22-or-later, tested-mlir
// RUN: %build-cxx %s -o %t
// RUN: %t %corpus | FileCheck %s --implicit-check-not=differs
// CHECK: {{[1-9][0-9]+}} ops made again

#include "Inputs/CoreOps.h"
#include "Inputs/Corpus.h"
#include "mlir/IR/IRMapping.h"

using namespace mlir;
namespace mb = mlir::builders::detail;

using Reader = mb::Handle (*)(OpBuilder &, Operation *);

template <typename Op>
static mb::Handle readAs(OpBuilder &builder, Operation *old) {
  return builders::fromGeneric<Op>(builder, old);
}

template <typename... Ops>
static llvm::StringMap<Reader> readersOf(builders::test::OpList<Ops...>) {
  return {{Ops::getOperationName(), readAs<Ops>}...};
}

static OwningOpRef<Operation *> twinOf(Operation *op) {
  OperationState state(op->getLoc(), "unregistered.twin", op->getOperands(),
                       op->getResultTypes(),
                       op->getRawDictionaryAttrs().getValue(),
                       op->getSuccessors());
  if (auto properties =
          dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()))
    state.addAttributes(properties.getValue());
  IRMapping mapping;
  for (Region &region : op->getRegions())
    region.cloneInto(state.addRegion(), mapping);
  return Operation::create(state);
}

static bool comesBack(Operation *op, Reader read) {
  // Verifying has left this cache, which builders drop.
  op->walk([](Operation *each) {
    each->removeDiscardableAttr("linalg.memoized_indexing_maps");
  });
  OpBuilder builder(op->getContext());
  OwningOpRef<Operation *> twin = twinOf(op);
  mb::Handle editor = read(builder, *twin);
  OwningOpRef<Operation *> made =
      mb::build(mb::finishEditing(mb::release(editor)), mb::Call());
  return OperationEquivalence::isEquivalentTo(
      op, *made, OperationEquivalence::IgnoreLocations);
}

int main(int argc, char **argv) {
  builders::test::Corpus corpus(ArrayRef(argv + 1, argv + argc));
  OpBuilder builder(&corpus.context);
  llvm::StringMap<Reader> readers = readersOf(builders::test::CoreOps());

  size_t numSame = 0;
  for (Operation *op : corpus.ops) {
    Reader own = readers.lookup(op->getName().getStringRef());
    if (own && comesBack(op, own))
      ++numSame;
    else if (own)
      llvm::outs() << "differs: " << *op << "\n";
    for (const auto &other : readers)
      other.second(builder, op);
  }
  llvm::outs() << numSame << " ops made again\n";
}
