// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The checks that every built op goes through.

#include "Fixture.h"

#include "mlir-builders/Rebuild.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

static std::string print(Operation *op) {
  std::string text;
  llvm::raw_string_ostream os(text);
  op->print(os, OpPrintingFlags().printGenericOpForm());
  SmallVector<StringRef> words;
  llvm::SplitString(StringRef(text).substr(text.find('"')), words);
  return llvm::join(words, " ");
}

Fixture::Fixture() {
  static const bool isRegistered = (builders::registerRebuildPass(), true);
  (void)isRegistered;
  context
      .loadDialect<odd::OddDialect, bare::BareDialect, hinted::HintedDialect>();
  scope = builders::detail::createWithMLIR<odd::ScopeOp>(builder, loc);
  Block *block = builder.createBlock(&scope->getContent());
  v0 = block->addArgument(i32, loc);
  v1 = block->addArgument(i32, loc);
  v2 = block->addArgument(i32, loc);
  real3 = block->addArgument(f32, loc);
  index4 = block->addArgument(index, loc);
}

std::function<void(OpBuilder &, Location, ValueRange)>
Fixture::filler(unsigned count) {
  return [count](OpBuilder &inside, Location where, ValueRange) {
    for (unsigned i = 0; i != count; ++i)
      builders::detail::createWithMLIR<odd::NothingOp>(inside, where);
  };
}

void Fixture::expectRebuilt(StringRef pipeline) {
  OwningOpRef<Operation *> copy = scope.get()->clone();
  PassManager passes(&context, odd::ScopeOp::getOperationName());
  ASSERT_TRUE(succeeded(parsePassPipeline(pipeline, passes)));
  Operation *old = &copy->getRegion(0).front().back();
  ASSERT_TRUE(succeeded(passes.run(*copy)));
  EXPECT_NE(&copy->getRegion(0).front().back(), old) << "it has no rebuilder";
  EXPECT_EQ(print(*copy), print(*scope)) << pipeline.str();
}

void Fixture::expectSameFromUnregistered(
    Operation *op, function_ref<Operation *(Operation *)> copy) {
  context.allowUnregisteredDialects();
  OperationState state(
      loc, "unregistered.twin", op->getOperands(), op->getResultTypes(),
      op->getRawDictionaryAttrs().getValue(), op->getSuccessors());
  if (auto properties =
          dyn_cast_if_present<DictionaryAttr>(op->getPropertiesAsAttribute()))
    state.addAttributes(properties.getValue());
  IRMapping mapping;
  for (Region &region : op->getRegions())
    region.cloneInto(state.addRegion(), mapping);
  OwningOpRef<Operation *> twin = Operation::create(state);

  std::string text = print(op);
  Block *block = op->getBlock();
  Block::iterator next = std::next(op->getIterator());
  op->remove();
  OpBuilder::InsertionGuard guard(builder);
  builder.setInsertionPoint(block, next);
  Operation *made = copy(*twin);
  EXPECT_EQ(print(made), text) << "fromGeneric() changed it";
  builder.insert(op);
  made->erase();
}

std::string Fixture::finish(Operation *op, function_ref<Operation *()> copy) {
  EXPECT_TRUE(succeeded(verify(*scope)));
  expectRebuilt("rebuild-with-builders");
  expectRebuilt("rebuild-with-builders{minimal}");

  std::string text = print(op);
  Block *block = op->getBlock();
  builder.setInsertionPoint(op);
  Operation *twin = copy();
  op->erase();
  EXPECT_EQ(print(twin), text) << "from() changed it";
  block->clear();
  builder.setInsertionPointToEnd(block);
  return text;
}

std::string Fixture::diagnosticsOf(function_ref<bool()> fails) {
  std::string before = print(*scope);
  SmallVector<std::string> messages;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    messages.push_back(diagnostic.str());
  });
  EXPECT_TRUE(fails());
  EXPECT_EQ(print(*scope), before);
  return llvm::join(messages, " | ");
}
