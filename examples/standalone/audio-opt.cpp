// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// An mlir-opt with the audio dialect and the rebuild pass.

#include "Audio.h"
#include "mlir-builders/Rebuild.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

int main(int argc, char **argv) {
  mlir::builders::registerRebuildPass();
  mlir::DialectRegistry registry;
  registry.insert<audio::AudioDialect>();
  return mlir::asMainReturnCode(
      mlir::MlirOptMain(argc, argv, "audio-opt", registry));
}
