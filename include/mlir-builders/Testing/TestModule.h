// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// `TestModule` sets up the context, the module and the `OpBuilder` that a small
// C++ test needs. A typical test builds some ops, returns `verifyAndPrint()`
// from `main`, and checks the output with FileCheck. See
// examples/standalone/test/echo.cpp.

#ifndef MLIR_BUILDERS_TESTING_TESTMODULE_H
#define MLIR_BUILDERS_TESTING_TESTMODULE_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Diagnostics.h"
#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/IR/Verifier.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/raw_ostream.h"

namespace mlir::builders {

/// An empty module, in a context of its own that has `Dialects` loaded.
/// Diagnostics go to stderr.
template <typename... Dialects>
class TestModule {
public:
  TestModule() {
    (context.getOrLoadDialect<Dialects>(), ...);
    builder.setInsertionPointToEnd(module->getBody());
  }

  MLIRContext *getContext() { return &context; }
  ModuleOp getModule() { return *module; }

  /// A builder that starts at the end of the module.
  OpBuilder &getBuilder() { return builder; }

  /// The caller's file and line, so that diagnostics point into the test.
  Location getLoc(const char *file = __builtin_FILE(),
                  unsigned line = __builtin_LINE()) {
    return FileLineColLoc::get(&context, file, line, 0);
  }

  /// Creates a placeholder value of `type` at the builder's insertion point,
  /// for use as an operand.
  Value makeValue(Type type) {
    OperationState state(builder.getUnknownLoc(),
                         UnrealizedConversionCastOp::getOperationName());
    state.addTypes(type);
    return builder.create(state)->getResult(0);
  }

  /// Prints the module if it verifies, and its errors if not. Returns the
  /// exit status for `main`.
  [[nodiscard]] int verifyAndPrint(OpPrintingFlags flags = {}) {
    if (failed(verify(*module)))
      return 1;
    module->print(llvm::outs(), flags.assumeVerified());
    llvm::outs() << "\n";
    return 0;
  }

private:
  MLIRContext context{MLIRContext::Threading::DISABLED};
  llvm::SourceMgr sources;
  SourceMgrDiagnosticHandler diagnostics{sources, &context};
  OpBuilder builder{&context};
  OwningOpRef<ModuleOp> module{ModuleOp::create(builder.getUnknownLoc())};
};

} // namespace mlir::builders

#endif // MLIR_BUILDERS_TESTING_TESTMODULE_H
