// The one GPU op with two groups of results lowers in its blocking form too.

// RUN: mlir-builder-opt %s --lower-to-llvm | FileCheck %s

// CHECK:      llvm.call @mgpuStreamCreate
// CHECK:      llvm.call @mgpuSpMMBufferSize
// CHECK:      llvm.call @mgpuStreamSynchronize
func.func @size(%rows: memref<?xi32>, %values: memref<?xf32>, %n: index) -> index {
  %a = gpu.create_csr %n, %n, %n, %rows, %rows, %values : memref<?xi32>, memref<?xi32>, memref<?xf32>
  %b = gpu.create_dn_tensor %values, %n, %n : index, index into memref<?xf32>
  %bytes = gpu.spmm_buffer_size %a, %b, %b : index into f32
  return %bytes : index
}
