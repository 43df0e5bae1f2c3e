// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// A block to build in, and the checks that every built op goes through.

#ifndef MLIR_BUILDERS_TEST_ODDDIALECT_FIXTURE_H
#define MLIR_BUILDERS_TEST_ODDDIALECT_FIXTURE_H

#include "Dialects.h"
#include "mlir-builders/Builders.h"
#include "mlir/IR/OwningOpRef.h"

#include <gtest/gtest.h>

namespace odd = outer::middle::odd;

class Fixture : public testing::Test {
protected:
  Fixture();

  template <typename Op>
  auto make() {
    return mlir::builders::make<Op>(builder, loc);
  }

  template <typename Op>
  auto from(Op op) {
    return mlir::builders::from(builder, op);
  }

  /// The generic form of `op` on one line, less the names of its results. On
  /// the way it expects that the IR verifies, and that `from`, `fromGeneric`
  /// and both modes of the rebuild pass reproduce it. It leaves the block
  /// empty.
  template <typename Op>
  std::string finish(Op op) {
    expectSameFromUnregistered(op, [&](mlir::Operation *twin) {
      return mlir::builders::fromGeneric<Op>(builder, twin).build();
    });
    return finish(op, [&] { return from(op).build(); });
  }

  /// The diagnostics of a build that must fail and leave nothing behind.
  template <typename Builder>
  std::string failureOf(const Builder &opBuilder) {
    return diagnosticsOf([&] { return mlir::failed(opBuilder.tryBuild()); });
  }

  /// A callback that makes `count` ops.
  static std::function<void(mlir::OpBuilder &, mlir::Location,
                            mlir::ValueRange)>
  filler(unsigned count);

  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  mlir::OpBuilder builder{&context};
  mlir::Location loc = builder.getUnknownLoc();
  mlir::Type i1 = builder.getI1Type();
  mlir::Type i32 = builder.getI32Type();
  mlir::Type f32 = builder.getF32Type();
  mlir::Type index = builder.getIndexType();
  mlir::OwningOpRef<odd::ScopeOp> scope;
  /// %arg0, %arg1 and %arg2 are i32s, %arg3 is an f32 and %arg4 an index.
  mlir::Value v0, v1, v2, real3, index4;

private:
  std::string finish(mlir::Operation *op,
                     llvm::function_ref<mlir::Operation *()> copy);
  void expectSameFromUnregistered(
      mlir::Operation *op,
      llvm::function_ref<mlir::Operation *(mlir::Operation *)> copy);
  std::string diagnosticsOf(llvm::function_ref<bool()> fails);
  void expectRebuilt(llvm::StringRef pipeline);
};

#endif // MLIR_BUILDERS_TEST_ODDDIALECT_FIXTURE_H
