// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// mlir-builder-opt: an mlir-opt with every upstream dialect and pass, plus this
// project's passes for rebuilding ops, emitting builder code and lowering.

#include "Dialects.h"
#include "Support/VersionOption.h"
#include "mlir-builders/Lowering/Passes.h"
#include "mlir-builders/Rebuild.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

#ifndef MLIR_BUILDERS_CORE_ONLY
#include "mlir/InitAllPasses.h"
#include "mlir/Target/LLVMIR/Dialect/All.h"
#endif

int main(int argc, char **argv) {
  mlir::builders::support::reportVersionAs("mlir-builder-opt");
  mlir::builders::registerRebuildPass();
#ifdef MLIR_BUILDERS_HAVE_LOWERING
  mlir::builders::registerLoweringPasses();
#endif

  mlir::DialectRegistry registry;
  mlir::builders::support::registerDialects(registry);
#ifndef MLIR_BUILDERS_CORE_ONLY
  mlir::registerAllPasses();
  mlir::registerAllGPUToLLVMIRTranslations(registry);
#endif
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "mlir-builder-opt", registry));
}
