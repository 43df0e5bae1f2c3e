// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// usage: conversion-example positional|builders FILE.mlir
//
// Runs one of the two versions of the patterns, and prints the IR.

#include "Patterns.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Math/IR/Math.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/DialectConversion.h"

using namespace mlir;

/// The positional patterns share a constant among ops, while a builder creates
/// one for each operand. This gives each use its own constant, so that the two
/// versions print the same IR.
static void copyConstantsToTheirUses(ModuleOp module) {
  module.walk([](Operation *op) {
    for (OpOperand &operand : op->getOpOperands())
      if (auto constant = operand.get().getDefiningOp<arith::ConstantOp>()) {
        operand.set(OpBuilder(op).clone(*constant)->getResult(0));
        if (constant.use_empty())
          constant.erase();
      }
  });
}

int main(int argc, char **argv) {
  StringRef version = argc == 3 ? argv[1] : "";
  if (version != "positional" && version != "builders") {
    llvm::errs() << "usage: conversion-example positional|builders FILE.mlir\n";
    return 1;
  }
  MLIRContext context;
  context.loadDialect<func::FuncDialect, linalg::LinalgDialect,
                      math::MathDialect, scf::SCFDialect>();
  OwningOpRef<ModuleOp> module = parseSourceFile<ModuleOp>(argv[2], &context);
  if (!module)
    return 1;

  RewritePatternSet patterns(&context);
  if (version == "positional")
    positional::populatePatterns(patterns);
  else
    with_builders::populatePatterns(patterns);
  ConversionTarget target(context);
  target.markUnknownOpDynamicallyLegal([](Operation *) { return true; });
  target.addIllegalOp<arith::CeilDivUIOp, linalg::MatvecOp, linalg::SoftmaxOp,
                      math::AbsIOp, math::TanhOp, memref::CopyOp>();
  if (failed(applyPartialConversion(*module, target, std::move(patterns))) ||
      failed(verify(*module)))
    return 1;
  copyConstantsToTheirUses(*module);
  module->print(llvm::outs());
  return 0;
}
