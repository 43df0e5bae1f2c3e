// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A rewrite pattern written with `from` and `tryBuild`: a slice of a cast
// tensor becomes a slice of the tensor itself, where that is valid.
//
//   rewrite-pattern FILE.mlir

#include "mlir-builders/Tensor.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;

namespace {

struct SliceBeforeCast final : OpRewritePattern<tensor::ExtractSliceOp> {
  using OpRewritePattern::OpRewritePattern;

  LogicalResult matchAndRewrite(tensor::ExtractSliceOp slice,
                                PatternRewriter &rewriter) const override {
    auto cast = slice.getSource().getDefiningOp<tensor::CastOp>();
    if (!cast)
      return failure();

    // `from` copies the offsets, sizes, strides and attributes. `tryBuild`
    // verifies that they are valid for the new source. If not, `quiet` turns
    // the verifier's error into a match failure.
    FailureOr<Value> direct = builders::from(rewriter, slice)
                                  .source(cast.getSource())
                                  .tryBuild<Value>(builders::quiet);
    if (failed(direct))
      return failure();
    rewriter.replaceOp(slice, *direct);
    return success();
  }
};

} // namespace

int main(int argc, char **argv) {
  if (argc != 2) {
    llvm::errs() << "usage: rewrite-pattern FILE.mlir\n";
    return 1;
  }
  MLIRContext context;
  context.loadDialect<func::FuncDialect, tensor::TensorDialect>();
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(argv[1], &context);
  if (!module)
    return 1;

  RewritePatternSet patterns(&context);
  patterns.add<SliceBeforeCast>(&context);
  if (failed(applyPatternsGreedily(*module, std::move(patterns))))
    return 1;
  module->print(llvm::outs());
  return 0;
}
