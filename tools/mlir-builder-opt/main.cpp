// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An mlir-opt with every upstream dialect and pass, and this project's own.

#include "Support/VersionOption.h"
#include "mlir-builders/Lowering/Passes.h"
#include "mlir-builders/Rebuild.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::builders::support::reportVersionAs("mlir-builder-opt");
  mlir::registerAllPasses();
  mlir::builders::registerRebuildPass();
#ifdef MLIR_BUILDERS_HAVE_LOWERING
  mlir::builders::registerLoweringPasses();
#endif

  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  mlir::registerAllExtensions(registry);
  mlir::registerAllGPUToLLVMIRTranslations(registry);
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "mlir-builder-opt", registry));
}
