// Without a GPU the simulator runs, and a verdict says what did not.

// RUN: %without-devices mlir-builder-check %s | FileCheck %s
// CHECK:      @negate: spirv: not run: {{.*VK_DRIVER_FILES.*none.json|.*without Vulkan|no Vulkan loader}}
// CHECK-NEXT: @negate: ptx: right on the simulator (sm_80): {{.*}}compared with itself on the CPU
// CHECK-NOT:  ptx:
// RUN: %without-devices mlir-builder-check %s --target=ptx --chip=sm_90 | grep 'simulator (sm_90)'

// A target that is asked for must be there.
// RUN: %exits 2 %without-devices mlir-builder-check %s --target=spirv | grep 'spirv: not run'

// RUN: rm -rf %t && mkdir -p %t/bin
// RUN: printf '#!/bin/sh\necho a complaint; exit 255' > %t/bin/ptxas && chmod +x %t/bin/ptxas
// RUN: %exits 1 %without-devices CUDA_HOME=%t mlir-builder-check %s | FileCheck %s --check-prefix=BAD
// BAD:      @negate: ptx: not assembled: ptxas fails for sm_80
// BAD-NEXT:   a complaint

// Without the runner, nothing was executed.
// RUN: mkdir %t/alone && cp %binary_root/bin/mlir-builder-check %t/alone
// RUN: %exits 2 env PATH=%t/alone %t/alone/mlir-builder-check %s | FileCheck %s --check-prefix=NOTHING
// NOTHING: @negate: ptx: not run: mlir-builder-run is neither beside this program nor on the PATH

func.func @negate(%x: tensor<8xf32>) -> tensor<8xf32> {
  %0 = arith.negf %x : tensor<8xf32>
  return %0 : tensor<8xf32>
}
