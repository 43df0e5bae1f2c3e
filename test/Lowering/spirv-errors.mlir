// Kernels that verify but are wrong for a Vulkan device.

// REQUIRES: vulkan
// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-spirv="profile=%S/Inputs/device.json output-dir=%t" \
// RUN:   --split-input-file --verify-diagnostics
// RUN: test ! -e %t

gpu.module @m {
  gpu.func @element_type(%x: f16) kernel {
    %a = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x16xf16, "AOp">
    %b = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<16x8xf16, "BOp">
    %c = gpu.subgroup_mma_constant_matrix %x : !gpu.mma_matrix<8x8xf16, "COp">
    // expected-error @+1 {{needs the tile 8x8x16 f16 * f16 + f16, but Test GPU offers 8x8x16 f16 * f16 + f32; 16x8x16 f16 * f16 + f32}}
    %d = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<8x16xf16, "AOp">, !gpu.mma_matrix<16x8xf16, "BOp"> -> !gpu.mma_matrix<8x8xf16, "COp">
    gpu.return
  }
  gpu.func @shuffle(%x: f32, %lane: i32) kernel {
    %width = arith.constant 32 : i32
    // expected-error @+1 {{has a width of 32 lanes, but a subgroup of Test GPU has 16; use at most 16}}
    %y, %valid = gpu.shuffle xor %x, %lane, %width : f32
    gpu.return
  }
  // expected-error @+1 {{needs a 'known_block_size'}}
  gpu.func @no_size() kernel {
    %thread = gpu.thread_id x
    %copy = arith.index_cast %thread : index to i32
    gpu.printf "%d", %copy : i32
    gpu.return
  }
  // expected-error @+1 {{has blocks of 32x1x1 threads, but the kernel is made for 16x1x1}}
  gpu.func @two_sizes() kernel attributes {known_block_size = array<i32: 16, 1, 1>,
      spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 1, 1]>} {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{has 'f64' in argument 1, but Test GPU lacks the capability Float64}}
  gpu.func @wide(%x: memref<4xf32>, %y: memref<4xf64>) kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{has 'index' in argument 0, but Test GPU lacks the capability Int64}}
  gpu.func @indices(%x: memref<4xindex>) kernel {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @survivor(%m: memref<i32>) kernel {
    // expected-error @+1 {{'nvvm.read.ptx.sreg.clock' op has no lowering to SPIR-V; write it with}}
    %time = nvvm.read.ptx.sreg.clock : i32
    memref.store %time, %m[] : memref<i32>
    gpu.return
  }
}

// -----

!c = !gpu.mma_matrix<8x8xf32, "COp">
gpu.module @m {
  gpu.func @start(%m: memref<16x16xf32>, %row: index) kernel {
    %c2 = arith.constant 2 : index
    // expected-error @+1 {{starts 8 bytes past a multiple of 16, but Test GPU needs a multiple of 16}}
    %c = gpu.subgroup_mma_load_matrix %m[%row, %c2] {leadDimension = 16 : index} : memref<16x16xf32> -> !c
    gpu.return
  }
  gpu.func @overlap(%m: memref<16x16xf32>, %i: index) kernel {
    %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 4 : index} : memref<16x16xf32> -> !c
    // expected-error @+1 {{has a 'leadDimension' of 4, so the rows of its matrix overlap in memory}}
    gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 4 : index} : !c, memref<16x16xf32>
    gpu.return
  }
  gpu.func @divergent(%m: memref<f32>) kernel attributes {known_block_size = array<i32: 10, 1, 1>} {
    %x = memref.load %m[] : memref<f32>
    // expected-error @+1 {{must be done with shuffles on Test GPU, which need every lane}}
    %sum = gpu.subgroup_reduce add %x : (f32) -> f32
    memref.store %sum, %m[] : memref<f32>
    gpu.return
  }
  gpu.func @missing_type(%m: memref<f32>) kernel {
    %x = memref.load %m[] : memref<f32>
    // expected-error @+1 {{computes in 'f64', which Test GPU lacks}}
    %wide = arith.extf %x : f32 to f64
    %n = arith.fptosi %wide : f64 to i32
    %r = arith.bitcast %n : i32 to f32
    memref.store %r, %m[] : memref<f32>
    gpu.return
  }
  // expected-error @+1 {{has 16388 bytes of workgroup memory, but Test GPU gives a kernel 16384}}
  gpu.func @too_much(%x: f32, %i: index) workgroup(%s: memref<4097xf32, 3>) kernel {
    memref.store %x, %s[%i] : memref<4097xf32, 3>
    gpu.return
  }
}

// -----

!c = !gpu.mma_matrix<8x8xf32, "COp">
gpu.module @m {
  // expected-error @+2 {{has blocks that are 8 threads wide, but in a module with matrices Test GPU needs x alone to be a multiple of 16}}
  // expected-note @+1 {{the lowering had rewritten it to 'spirv.func'}}
  gpu.func @narrow(%m: memref<8x8xf32>, %x: f32, %i: index) kernel attributes {known_block_size = array<i32: 8, 2, 1>} {
    %c = gpu.subgroup_mma_constant_matrix %x : !c
    gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 8 : index} : !c, memref<8x8xf32>
    gpu.return
  }
}

// -----

gpu.module @m {
  func.func @forever(%x: f32) -> f32 {
    // expected-error @+1 {{is recursive or has no body to inline}}
    %r = func.call @forever(%x) : (f32) -> f32
    return %r : f32
  }
  gpu.func @k(%x: f32) kernel {
    %r = func.call @forever(%x) : (f32) -> f32
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @k(%m: memref<f16>, %x: f16) kernel {
    // expected-error @+2 {{'memref.atomic_rmw' op updates 'f16', but only 32-bit atomics are guaranteed on Test GPU}}
    // expected-note @+1 {{the lowering had rewritten it to 'memref.generic_atomic_rmw'}}
    %old = memref.atomic_rmw addf %x, %m[] : (f16, memref<f16>) -> f16
    gpu.return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [16, 1, 1]>} {
    %x = spirv.Undef : f16
    %lane = spirv.Constant 1 : i32
    // expected-error @+1 {{works on 'f16', but Test GPU lacks shaderSubgroupExtendedTypes}}
    %y = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %lane : f16, i32
    spirv.Return
  }
}

// -----

!a = !spirv.coopmatrix<8x32xi8, Subgroup, MatrixA>
!b = !spirv.coopmatrix<32x8xi8, Subgroup, MatrixB>
!c = !spirv.coopmatrix<8x8xi32, Subgroup, MatrixAcc>
spirv.module Logical Vulkan {
  spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [16, 1, 1]>} {
    %a = spirv.Undef : !a
    %b = spirv.Undef : !b
    %c = spirv.Undef : !c
    %offered = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|BSigned|CSigned|ResultSigned|AccSat> : !a, !b -> !c
    // expected-error @+1 {{needs the tile 8x8x32 si8 * si8 + si32, but Test GPU offers 8x8x16 f16}}
    %wrapping = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|BSigned|CSigned|ResultSigned> : !a, !b -> !c
    // expected-error @+1 {{needs the tile 8x8x32 ui8 * ui8 + ui32, but Test GPU, with saturation, offers 8x8x32 si8 * si8 + si32}}
    %unsigned = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <AccSat> : !a, !b -> !c
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan {
  // expected-error @+1 {{has blocks of 8x1x1 threads, but its ops need whole subgroups; on Test GPU, use a multiple of 16}}
  spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} {
    %c = spirv.Undef : !spirv.coopmatrix<8x8xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan {
  spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [16, 1, 1]>} {
    // expected-error @+1 {{creates a '!spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>', but no supported tile has such an operand: Test GPU offers}}
    %c = spirv.Undef : !spirv.coopmatrix<4x4xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

// expected-error @+1 {{has no entry point}}
spirv.module Logical GLSL450 {
}

// -----

spirv.module @m Logical GLSL450 {
  spirv.func @k() "None" {
    spirv.Return
  }
  // expected-error @+1 {{has no block size}}
  spirv.EntryPoint "GLCompute" @k
}

// -----

spirv.module @m Logical GLSL450 {
  // expected-error @+1 {{is a buffer without a binding}}
  spirv.GlobalVariable @out : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
  spirv.func @k() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @k
  spirv.ExecutionMode @k "LocalSize", 8, 1, 1
}
