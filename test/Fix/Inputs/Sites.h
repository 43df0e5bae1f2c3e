// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the programs that `adopt` is tried on start from.

#ifndef MLIR_BUILDERS_TEST_FIX_SITES_H
#define MLIR_BUILDERS_TEST_FIX_SITES_H

#include "mlir-builders/Testing/TestModule.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

/// Prints each notification of its listener, and at its end the IR with all
/// locations.
struct Sites : mlir::builders::TestModule<
                   mlir::arith::ArithDialect, mlir::func::FuncDialect,
                   mlir::gpu::GPUDialect, mlir::linalg::LinalgDialect,
                   mlir::memref::MemRefDialect, mlir::scf::SCFDialect,
                   mlir::tensor::TensorDialect, mlir::vector::VectorDialect>,
               private mlir::RewriterBase::Listener {
  Sites() { b.setListener(this); }
  ~Sites() override {
    getModule().print(llvm::outs(), mlir::OpPrintingFlags()
                                        .printGenericOpForm()
                                        .enableDebugInfo()
                                        .useLocalScope());
  }

  mlir::OpBuilder &b = getBuilder();
  mlir::Location loc = named("here");
  mlir::Type f32 = b.getF32Type(), i32 = b.getI32Type();
  mlir::Value x = makeValue(f32), y = makeValue(f32);
  mlir::Value i = makeValue(b.getIndexType()), n = makeValue(b.getIndexType());
  mlir::Value flag = makeValue(b.getI1Type());
  mlir::Value buffer = makeValue(mlir::MemRefType::get({4, 4}, f32));
  mlir::Value matrix = makeValue(mlir::RankedTensorType::get({4, 4}, f32));
  mlir::Value lanes = makeValue(mlir::VectorType::get({4}, f32));

  mlir::Location named(llvm::StringRef name) {
    return mlir::NameLoc::get(b.getStringAttr(name));
  }

private:
  void notifyOperationInserted(mlir::Operation *op,
                               mlir::OpBuilder::InsertPoint) override {
    llvm::outs() << "inserted " << op->getName() << "\n";
  }
  void notifyOperationErased(mlir::Operation *op) override {
    llvm::outs() << "erased " << op->getName() << "\n";
  }
};

#endif // MLIR_BUILDERS_TEST_FIX_SITES_H
