// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// usage: scaling-benchmark lists|regions|discardable|listener SIZE
//
// Repeats one operation on a builder SIZE times. report.py runs it with growing
// sizes, to check that the cost is linear.

#include "mlir-builders/SCF.h"
#include "mlir-builders/Testing/TestModule.h"
#include "mlir/IR/PatternMatch.h"

using namespace mlir;
using builders::make;

int main(int argc, char **argv) {
  size_t size = 0;
  if (argc != 3 || StringRef(argv[2]).getAsInteger(10, size))
    return 2;
  StringRef what = argv[1];
  builders::TestModule<scf::SCFDialect> test;
  RewriterBase::Listener listener;
  IRRewriter rewriter(test.getBuilder());
  rewriter.setListener(&listener);
  Type f32 = rewriter.getF32Type();

  auto op = make<scf::ExecuteRegionOp>(rewriter, test.getLoc())
                .region([&](OpBuilder &b, Location loc, ValueRange) {
                  SmallVector<Operation *> made;
                  for (size_t i = 0; what == "listener" && i != size; ++i)
                    made.push_back(UnrealizedConversionCastOp::create(
                        b, loc, f32, ValueRange()));
                  for (Operation *each : made)
                    rewriter.modifyOpInPlace(each, [] {});
                  scf::YieldOp::create(b, loc);
                });
  auto editor = builders::from(rewriter, op.build());
  for (size_t i = 0; i != size; ++i) {
    if (what == "lists")
      editor.result(SmallVector<Type>(i % 16, f32)).result({});
    else if (what == "regions")
      editor.region(f32);
    else if (what == "discardable")
      op.discardableAttr("a" + std::to_string(i), rewriter.getUnitAttr());
  }
  return failed(op.tryBuild());
}
