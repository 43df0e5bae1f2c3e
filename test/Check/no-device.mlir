// What could not be run is said so.

// REQUIRES: ptxas, vulkan
// RUN: %without-devices mlir-builder-check %s | FileCheck %s
// CHECK:      @negate: spirv: not run: no Vulkan
// CHECK-NEXT: @negate: ptx: assembled for sm_80, not run: no {{.*}}CUDA
// RUN: %without-devices mlir-builder-check %s --target=ptx --chip=sm_90 | grep 'assembled for sm_90'

// A target that is asked for must be there.
// RUN: %exits 2 %without-devices mlir-builder-check %s --target=spirv | grep 'spirv: not run'

// RUN: rm -rf %t && mkdir -p %t/bin
// RUN: printf '#!/bin/sh\necho a complaint; exit 255' > %t/bin/ptxas && chmod +x %t/bin/ptxas
// RUN: %exits 1 %without-devices CUDA_HOME=%t mlir-builder-check %s | FileCheck %s --check-prefix=BAD
// BAD:      @negate: ptx: not assembled: ptxas fails for sm_80
// BAD-NEXT:   a complaint

// With no device and no ptxas, nothing was checked.
// RUN: %exits 2 %without-devices CUDA_HOME=%t/none PATH=%t/none %binary_root/bin/mlir-builder-check %s \
// RUN:   | FileCheck %s --check-prefix=NOTHING
// NOTHING: @negate: ptx: lowered for sm_80, not assembled: no ptxas, not run
// NOTHING: error: nothing was run or assembled

func.func @negate(%x: tensor<8xf32>) -> tensor<8xf32> {
  %0 = arith.negf %x : tensor<8xf32>
  return %0 : tensor<8xf32>
}
