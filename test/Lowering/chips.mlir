// Every chip that --lower-to-ptx names gets PTX for that chip.

// RUN: rm -rf %t
// DEFINE: %{chip} =
// DEFINE: %{lower} = mlir-builder-opt %s --lower-to-ptx="chip=%{chip} output-dir=%t" -o /dev/null \
// DEFINE:   && FileCheck %s -DCHIP=%{chip} < %t/m.ptx
// REDEFINE: %{chip} = sm_75
// RUN: %{lower}
// REDEFINE: %{chip} = sm_80
// RUN: %{lower}
// REDEFINE: %{chip} = sm_86
// RUN: %{lower}
// REDEFINE: %{chip} = sm_87
// RUN: %{lower}
// REDEFINE: %{chip} = sm_89
// RUN: %{lower}
// REDEFINE: %{chip} = sm_90
// RUN: %{lower}
// REDEFINE: %{chip} = sm_90a
// RUN: %{lower}
// REDEFINE: %{chip} = sm_100
// RUN: %{lower}
// REDEFINE: %{chip} = sm_100a
// RUN: %{lower}
// REDEFINE: %{chip} = sm_120
// RUN: %{lower}
// REDEFINE: %{chip} = sm_120a
// RUN: %{lower}

// CHECK: .target [[CHIP]]{{$}}
// CHECK: wmma.store.d.sync

!c = !gpu.mma_matrix<16x16xf32, "COp">
gpu.module @m {
  gpu.func @fill(%value: f32, %out: memref<16x16xf32>) kernel {
    %zero = arith.constant 0 : index
    %c = gpu.subgroup_mma_constant_matrix %value : !c
    gpu.subgroup_mma_store_matrix %c, %out[%zero, %zero] {leadDimension = 16 : index} : !c, memref<16x16xf32>
    gpu.return
  }
}
