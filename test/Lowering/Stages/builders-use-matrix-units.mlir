// RUN: %for-ptx %s --builders-use-matrix-units | FileCheck %s

// CHECK-COUNT-3: gpu.subgroup_mma_load_matrix
// CHECK: gpu.subgroup_mma_compute
// CHECK: gpu.subgroup_mma_store_matrix
!m = memref<16x16xf16>
!v = vector<16x16xf16>
gpu.module @m {
  gpu.func @k(%a: !m) kernel {
    %c0 = arith.constant 0 : index
    %zero = arith.constant 0.0 : f16
    %x = vector.transfer_read %a[%c0, %c0], %zero {in_bounds = [true, true]} : !m, !v
    %r = vector.contract {iterator_types = ["parallel", "parallel", "reduction"],
        indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                         affine_map<(m, n, k) -> (m, n)>]} %x, %x, %x : !v, !v into !v
    vector.transfer_write %r, %a[%c0, %c0] {in_bounds = [true, true]} : !v, !m
    gpu.return
  }
}
