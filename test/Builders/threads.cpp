// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Under ThreadSanitizer, threads share a context and copies of one builder, and
// each hears only its own diagnostics.

// MLIR's library isn't instrumented, so what it does itself is not judged.
// clang-format off
// REQUIRES: full, cxx-clang
// RUN: %compile-without-pch -fsanitize=thread -O1 -c %s -o %t.o
// RUN: %build-cxx -fsanitize=thread -Wno-unused-command-line-argument %t.o -o %t
// RUN: env TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1 %t | FileCheck %s
// RUN: env TSAN_OPTIONS=halt_on_error=1:ignore_noninstrumented_modules=1 not %t race 2>&1 | FileCheck %s --check-prefix=RACE
// CHECK: 2000 built, 2000 refused by name
// RACE: ThreadSanitizer: data race
// clang-format on

#include "mlir-builders/SCF.h"
#include "mlir-builders/Tensor.h"

#include <atomic>
#include <thread>

using namespace mlir;
using builders::make;

int main(int argc, char **) {
  MLIRContext context;
  context.loadDialect<scf::SCFDialect, tensor::TensorDialect>();
  std::atomic<int> built = 0, named = 0;
  ScopedDiagnosticHandler handler(&context, [&](Diagnostic &diagnostic) {
    named += StringRef(diagnostic.str()).contains("operand 'tensor' must be");
  });
  OpBuilder nowhere(&context);
  Location loc = nowhere.getUnknownLoc();
  auto shared =
      make<scf::ExecuteRegionOp>(nowhere, loc)
          .region([&](OpBuilder &, Location, ValueRange) { ++built; });

  auto work = [&] {
    Block block;
    OpBuilder b(&context);
    b.setInsertionPointToEnd(&block);
    Type f32 = b.getF32Type();
    Value scalar = block.addArgument(f32, loc);
    Value tensor = block.addArgument(RankedTensorType::get({}, f32), loc);
    auto fill = [&](OpBuilder &, Location, ValueRange) {
      (void)make<tensor::ExtractOp>(b, loc).tensor(scalar).tryBuild();
      auto element = make<tensor::ExtractOp>(b, loc).tensor(tensor).tryBuild();
      (void)make<scf::YieldOp>(b, loc).results(*element).tryBuild();
    };
    for (int i = 0; i != 500; ++i) {
      // Changing one builder from several threads is the mistake that must
      // show.
      if (argc > 1)
        shared.loc(loc);
      auto copy = shared;
      copy.result(f32);
      built +=
          succeeded(make<scf::ExecuteRegionOp>(b, loc).region(fill).tryBuild());
    }
  };
  std::thread threads[] = {std::thread(work), std::thread(work),
                           std::thread(work), std::thread(work)};
  for (std::thread &thread : threads)
    thread.join();
  llvm::outs() << built << " built, " << named << " refused by name\n";
}
