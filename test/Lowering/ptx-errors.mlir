// Kernels that verify but are wrong for an NVIDIA chip.

// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --lower-to-ptx="chip=sm_80 output-dir=%t" \
// RUN:   --allow-unregistered-dialect --split-input-file --verify-diagnostics
// RUN: test ! -e %t

!a = !gpu.mma_matrix<8x8xf16, "AOp">
!b = !gpu.mma_matrix<8x8xf16, "BOp">
!c = !gpu.mma_matrix<8x8xf32, "COp">
gpu.module @m {
  gpu.func @tile(%x: f16, %y: f32) kernel {
    %a = gpu.subgroup_mma_constant_matrix %x : !a
    %b = gpu.subgroup_mma_constant_matrix %x : !b
    %c = gpu.subgroup_mma_constant_matrix %y : !c
    // expected-error @+1 {{needs the tile 8x8x8 f16 * f16 + f32, but sm_80 offers 16x16x16 f16 * f16 + f16; 16x16x16 f16 * f16 + f32;}}
    %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
    gpu.return
  }
  // The chip has this tile, but MLIR would crash on it.
  gpu.func @oblong_bytes(%m: memref<8x16xi8>, %i: index) kernel {
    // expected-error @+1 {{creates a !gpu.mma_matrix<8x16xsi8, "AOp">, but no supported tile has such an operand}}
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : memref<8x16xi8> -> !gpu.mma_matrix<8x16xsi8, "AOp">
    gpu.return
  }
  gpu.func @lone_matrix(%y: f32) kernel {
    // expected-error @+1 {{creates a !gpu.mma_matrix<8x8xf32, "COp">, but no supported tile has such an operand: sm_80 offers}}
    %c = gpu.subgroup_mma_constant_matrix %y : !c
    gpu.return
  }
}

// -----

!a = !gpu.mma_matrix<16x16xf16, "AOp">
!b = !gpu.mma_matrix<16x16xf16, "BOp">
!c = !gpu.mma_matrix<16x16xf16, "COp">
!memory = memref<16x16xf16>
gpu.module @m {
  gpu.func @flag_alone(%m: !memory, %i: index) kernel {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !a
    %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !b
    %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !c
    // expected-error @+1 {{has 'a_transpose', but its A is loaded without 'transpose'; set both or neither}}
    %d = gpu.subgroup_mma_compute %a, %b, %c {a_transpose} : !a, !b -> !c
    gpu.return
  }
  // Only the second trip of the loop multiplies a transposed B.
  gpu.func @load_alone(%m: !memory, %i: index, %n: index) kernel {
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !a
    %first = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !b
    %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !c
    scf.for %k = %i to %n step %n iter_args(%b = %first) -> !b {
      // expected-error @+1 {{lacks 'b_transpose', but its B is loaded with 'transpose'}}
      %d = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
      %next = gpu.subgroup_mma_load_matrix %m[%k, %i] {leadDimension = 16 : index, transpose} : !memory -> !b
      %negated = gpu.subgroup_mma_elementwise negatef %next : (!b) -> !b
      scf.yield %negated : !b
    }
    gpu.return
  }
  gpu.func @stride(%m: memref<16x20xf16>, %i: index) kernel {
    // expected-error @+1 {{has a 'leadDimension' of 20, but sm_80 needs a multiple of 8 for f16}}
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 20 : index} : memref<16x20xf16> -> !a
    gpu.return
  }
  gpu.func @element(%m: memref<16x16xf32>, %i: index) kernel {
    // expected-error @+1 {{has a matrix of f16 but a memref of f32}}
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : memref<16x16xf32> -> !a
    gpu.return
  }
  // expected-error @+1 {{has blocks of 16x1x1 threads, but its ops need whole subgroups; on sm_80, use a multiple of 32}}
  gpu.func @half_a_warp(%m: !memory, %i: index) kernel attributes {known_block_size = array<i32: 16, 1, 1>} {
    %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index} : !memory -> !c
    gpu.subgroup_mma_store_matrix %c, %m[%i, %i] {leadDimension = 16 : index, transpose} : !c, !memory
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @warp() kernel {
    %lane = gpu.lane_id
    // expected-error @+1 {{has a warp size of 64, but a subgroup of sm_80 has 32 lanes; use 32}}
    gpu.warp_execute_on_lane_0(%lane)[64] {
    }
    gpu.return
  }
  // expected-error @+1 {{has blocks of 64x32x1 threads, but sm_80 takes from 1x1x1 to 1024x1024x64, and 1024 in all}}
  gpu.func @large() kernel attributes {known_block_size = array<i32: 64, 32, 1>} {
    gpu.return
  }
  // expected-error @+1 {{as argument 0, but a buffer is passed as a bare pointer}}
  gpu.func @strided(%m: memref<4xf32, strided<[2]>>) kernel {
    gpu.return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m {
    gpu.func @k() kernel attributes {known_block_size = array<i32: 32, 1, 1>} {
      gpu.return
    }
  }
  func.func @host() {
    %one = arith.constant 1 : index
    // expected-error @+1 {{has blocks of 1x1x1 threads, but the kernel is made for 32x1x1}}
    gpu.launch_func @m::@k blocks in (%one, %one, %one) threads in (%one, %one, %one)
    return
  }
}

// -----

gpu.module @m {
  gpu.func @survivor(%m: memref<f32>) kernel {
    %x = memref.load %m[] : memref<f32>
    // expected-error @+1 {{'spirv.GL.Sqrt' op has no lowering to PTX}}
    %y = spirv.GL.Sqrt %x : f32
    memref.store %y, %m[] : memref<f32>
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @libdevice(%m: memref<f32>) kernel {
    %x = memref.load %m[] : memref<f32>
    // expected-error @+1 {{this needs '__nv_expf' from CUDA's libdevice; set CUDA_HOME}}
    %y = math.exp %x : f32
    memref.store %y, %m[] : memref<f32>
    gpu.return
  }
}

// -----

gpu.module @m {
  // expected-error @+1 {{has a name that PTX doesn't allow}}
  gpu.func @"my kernel"() kernel {
    gpu.return
  }
}

// -----

// The sound module before it isn't written either.
gpu.module @sound {
  gpu.func @k() kernel {
    gpu.return
  }
}
// expected-error @+1 {{'../m' can't be the name of a file}}
gpu.module @"../m" {
  gpu.func @k() kernel {
    gpu.return
  }
}

// -----

func.func @dynamic_temporary(%x: memref<?xf32>, %y: memref<?xf32>, %n: index) {
  // expected-error @+1 {{needs a temporary 'memref<?xf32>', but a temporary between kernels must have a fixed size}}
  %between = memref.alloc(%n) : memref<?xf32>
  linalg.exp ins(%x : memref<?xf32>) outs(%between : memref<?xf32>)
  linalg.exp ins(%between : memref<?xf32>) outs(%y : memref<?xf32>)
  return
}

// -----

func.func private @read_sensor() -> f32
func.func @host_work(%y: memref<4xf32>) {
  // expected-error @+1 {{'func.call' op would stay on the host}}
  %value = call @read_sensor() : () -> f32
  linalg.fill ins(%value : f32) outs(%y : memref<4xf32>)
  return
}

// -----

!a = !gpu.mma_matrix<16x16xf16, "AOp">
!half = !gpu.mma_matrix<16x16xf16, "COp">
!c = !gpu.mma_matrix<16x16xf32, "COp">
!memory = memref<64x64xf16>
!pool = memref<?xi8, #gpu.address_space<workgroup>>
gpu.module @m {
  gpu.func @start(%m: !memory, %row: index) kernel {
    %c0 = arith.constant 0 : index
    %c8 = arith.constant 8 : index
    %c32 = arith.constant 32 : index
    %aligned = gpu.subgroup_mma_load_matrix %m[%row, %c32] {leadDimension = 64 : index} : !memory -> !a
    // expected-error @+1 {{has a matrix that starts 16 bytes past a multiple of 32, but sm_80 needs a multiple of 32}}
    %a = gpu.subgroup_mma_load_matrix %m[%row, %c8] {leadDimension = 64 : index} : !memory -> !a
    scf.for %k = %c0 to %c32 step %c8 {
      // expected-error @+1 {{starts 16 bytes past a multiple of 32 in a loop's second iteration}}
      %b = gpu.subgroup_mma_load_matrix %m[%row, %k] {leadDimension = 64 : index} : !memory -> !a
    }
    gpu.return
  }
  gpu.func @start_in_a_view(%m: !memory, %row: index) kernel {
    %c0 = arith.constant 0 : index
    %view = memref.subview %m[%row, 2] [16, 16] [1, 1] : !memory to memref<16x16xf16, strided<[64, 1], offset: ?>>
    // expected-error @+1 {{starts 4 bytes past a multiple of 16}}
    %a = gpu.subgroup_mma_load_matrix %view[%c0, %c0] {leadDimension = 64 : index} : memref<16x16xf16, strided<[64, 1], offset: ?>> -> !half
    gpu.subgroup_mma_store_matrix %a, %m[%c0, %c0] {leadDimension = 64 : index} : !half, !memory
    gpu.return
  }
  gpu.func @own_memory(%i: index) kernel {
    %m = memref.alloca() : !memory
    // expected-error @+1 {{needs memory that the whole subgroup shares}}
    %a = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 64 : index} : !memory -> !a
    gpu.return
  }
  gpu.func @elementwise(%x: f16) kernel {
    %h = gpu.subgroup_mma_constant_matrix %x : !half
    // expected-error @+1 {{changes a matrix's element type, but wmma may lay out each type in its own way}}
    %wide = gpu.subgroup_mma_elementwise extf %h : (!half) -> !c
    // expected-error @+1 {{has 1 operands, but 'addf' takes 2}}
    %lone = gpu.subgroup_mma_elementwise addf %h : (!half) -> !half
    // expected-error @+1 {{applies 'addi' to a matrix of f16}}
    %mixed = gpu.subgroup_mma_elementwise addi %h, %h : (!half, !half) -> !half
    gpu.return
  }
  gpu.func @ops(%x: f32, %m: memref<i4>, %n: i4) kernel {
    // expected-error @+1 {{has a cluster of 64 lanes, but a subgroup of sm_80 has 32}}
    %sum = gpu.subgroup_reduce add %x cluster(size = 16, stride = 4) : (f32) -> f32
    // expected-error @+1 {{needs clusters of blocks, which sm_80 lacks}}
    %cluster = gpu.cluster_id x
    // expected-error @+1 {{updates i4, which has no atomics on sm_80}}
    %old = memref.atomic_rmw addi %n, %m[] : (i4, memref<i4>) -> i4
    // expected-error @+1 {{is for scalable vectors}}
    %scale = vector.vscale
    // expected-error @+1 {{belongs to no dialect that the lowering knows}}
    "audio.play"() : () -> ()
    gpu.return
  }
  // expected-error @+1 {{has 49156 bytes of workgroup memory, but sm_80 gives a kernel 49152}}
  gpu.func @too_much(%x: f32, %i: index) workgroup(%s: memref<12289xf32, 3>) kernel {
    memref.store %x, %s[%i] : memref<12289xf32, 3>
    gpu.return
  }
  gpu.func @open_size(%x: i8, %i: index) kernel {
    %pool = gpu.dynamic_shared_memory : !pool
    // expected-error @+1 {{uses an unknown amount of dynamic shared memory}}
    memref.store %x, %pool[%i] : !pool
    gpu.return
  }
}

// -----

// expected-error @+1 {{needs the name 'f_kernels' for its kernels, but that is taken}}
func.func @f(%value: f32, %y: memref<4xf32>) {
  linalg.fill ins(%value : f32) outs(%y : memref<4xf32>)
  return
}
func.func private @f_kernels()

// -----

// expected-error @+1 {{there is no kernel here}}
module {
  func.func @f() {
    return
  }
}

// -----

module {
  // expected-error @+1 {{is nested, but only the kernels of the outermost module are lowered}}
  module {
  }
}

// -----

!m = !gpu.mma_matrix<16x16xf32, "COp">
gpu.module @m {
  gpu.func @overlap(%a: memref<16x16xf32>, %i: index) kernel {
    // expected-error @+1 {{has a 'leadDimension' of 8, so the rows of its matrix overlap in memory; use at least 16}}
    %x = gpu.subgroup_mma_load_matrix %a[%i, %i] {leadDimension = 8 : index} : memref<16x16xf32> -> !m
    // expected-error @+1 {{has a 'leadDimension' of 0}}
    gpu.subgroup_mma_store_matrix %x, %a[%i, %i] {leadDimension = 0 : index} : !m, memref<16x16xf32>
    gpu.return
  }
  gpu.func @divergent(%a: memref<32xi1>, %x: i32, %out: memref<i32>) kernel {
    %t = gpu.thread_id x
    %mine = memref.load %a[%t] : memref<32xi1>
    scf.if %mine {
      // expected-error @+1 {{is in a branch or loop that only some threads of a block may reach}}
      %sum = gpu.all_reduce add %x {} : (i32) -> i32
      memref.store %sum, %out[] : memref<i32>
    }
    gpu.return
  }
  gpu.func @sum_of_own(%i: index) private(%a: memref<300000xi8, #gpu.address_space<private>>) kernel {
    // expected-error @+1 {{which has at most 524288 bytes and already uses 300000}}
    %b = memref.alloca() : memref<300000xi8>
    %y = memref.load %b[%i] : memref<300000xi8>
    memref.store %y, %a[%i] : memref<300000xi8, #gpu.address_space<private>>
    gpu.return
  }
  gpu.func @either(%a: memref<i32>, %x: i32, %first: i1) kernel {
    %own = memref.alloca() : memref<i32>
    %chosen = arith.select %first, %a, %own : memref<i32>
    // expected-error @+2 {{may update a thread's own memory or shared memory}}
    // expected-note @+1 {{the lowering had rewritten it}}
    %old = memref.atomic_rmw addi %x, %chosen[] : (i32, memref<i32>) -> i32
    gpu.return
  }
  // expected-error @+1 {{has a grid of 65536 blocks along y, but at most 65535 can be launched on sm_80}}
  gpu.func @tall() kernel attributes {known_grid_size = array<i32: 70000, 65536, 1>} {
    gpu.return
  }
}

// -----

gpu.module @m {
  gpu.func @too_few(%x: i32) kernel {
    // expected-error @+1 {{has a format that reads 2 values, but is given 1}}
    gpu.printf "%d %d", %x : i32
    gpu.return
  }
  gpu.func @mismatch(%x: f32) kernel {
    // expected-error @+1 {{prints a value of type 'f32' with '%d'}}
    gpu.printf "%d", %x : f32
    gpu.return
  }
}

// -----

gpu.module @m {
  func.func @pass_on(%x: i32, %again: i1) -> i32 {
    %one = arith.constant 1 : i32
    %width = arith.constant 8 : i32
    // expected-error @+1 {{cannot be lowered in a recursive function}}
    %y, %valid = gpu.shuffle up %x, %one, %width : i32
    scf.if %again {
      %z = func.call @pass_on(%y, %valid) : (i32, i1) -> i32
    }
    return %y : i32
  }
  gpu.func @recursive(%x: i32, %again: i1) kernel {
    %y = func.call @pass_on(%x, %again) : (i32, i1) -> i32
    gpu.return
  }
}
