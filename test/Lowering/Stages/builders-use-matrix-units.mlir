// RUN: %for-ptx %s --builders-use-matrix-units --verify-diagnostics | FileCheck %s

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

#lhs = affine_map<(m, n, k) -> (m, k)>
#rhs = affine_map<(m, n, k) -> (k, n)>
#acc = affine_map<(m, n, k) -> (m, n)>
#matmul = {iterator_types = ["parallel", "parallel", "reduction"], indexing_maps = [#lhs, #rhs, #acc]}
gpu.module @not_converted {
  gpu.func @anywhere(%a: memref<16x64xf16>, %i: index, %zero: f16) kernel {
    %x = vector.transfer_read %a[%i, %i], %zero {in_bounds = [true, true]} : memref<16x64xf16>, !v
    // expected-remark @below {{its tiles may not be aligned in memory}}
    %r = vector.contract #matmul %x, %x, %x : !v, !v into !v
    vector.transfer_write %r, %a[%i, %i] {in_bounds = [true, true]} : !v, memref<16x64xf16>
    gpu.return
  }
  gpu.func @counts(%a: !m, %calls: memref<f16>, %one: f16) kernel {
    %c0 = arith.constant 0 : index
    %x = vector.transfer_read %a[%c0, %c0], %one {in_bounds = [true, true]} : !m, !v
    // expected-remark @below {{the kernel is written for one thread}}
    %r = vector.contract #matmul %x, %x, %x : !v, !v into !v
    vector.transfer_write %r, %a[%c0, %c0] {in_bounds = [true, true]} : !v, !m
    %old = memref.atomic_rmw addf %one, %calls[] : (f16, memref<f16>) -> f16
    gpu.return
  }
}
