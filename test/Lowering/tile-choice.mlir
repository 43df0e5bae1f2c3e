// A matmul gets the largest tile that fits it, or else plain loops.

// REQUIRES: vulkan, spirv-val
// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-spirv="profile=%S/Inputs/device.json output-dir=%t" \
// RUN:   --verify-diagnostics -o /dev/null
// RUN: spirv-val --target-env vulkan1.3 %t/tall_kernels.spv
// RUN: FileCheck %s --check-prefix=TALL < %t/tall_kernels.launch
// RUN: FileCheck %s --check-prefix=SHORT < %t/short_kernels.launch
// RUN: spirv-dis %t/odd_kernels.spv | FileCheck %s --check-prefix=ODD --implicit-check-not=Cooperative

// 2 by 3 tiles of 16x8.
// TALL: --launch=tall_0:6,1,1
func.func @tall(%a: memref<32x16xf16>, %b: memref<16x24xf16>, %c: memref<32x24xf32>) {
  linalg.matmul ins(%a, %b : memref<32x16xf16>, memref<16x24xf16>) outs(%c : memref<32x24xf32>)
  return
}

// 3 by 3 tiles of 8x8.
// SHORT: --launch=short_0:9,1,1
func.func @short(%a: memref<24x16xf16>, %b: memref<16x24xf16>, %c: memref<24x24xf32>) {
  linalg.matmul ins(%a, %b : memref<24x16xf16>, memref<16x24xf16>) outs(%c : memref<24x24xf32>)
  return
}

// ODD: OpMemoryModel Logical GLSL450
// ODD: OpFMul
func.func @odd(%a: memref<24x17xf16>, %b: memref<17x24xf16>, %c: memref<24x24xf32>) {
  // expected-remark @+1 {{no tile fits this matmul, so it won't use the matrix units: Test GPU offers 8x8x16}}
  linalg.matmul ins(%a, %b : memref<24x17xf16>, memref<17x24xf16>) outs(%c : memref<24x24xf32>)
  return
}
