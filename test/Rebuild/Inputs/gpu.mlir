// Every gpu op but the sparse ones, which are in gpu-sparse.mlir.

!a = !gpu.mma_matrix<16x8xf16, "AOp">
!b = !gpu.mma_matrix<8x32xf16, "BOp">
!c = !gpu.mma_matrix<16x32xf32, "COp">
!shared = memref<32xf32, #gpu.address_space<workgroup>>
!private = memref<2xi32, #gpu.address_space<private>>

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @no_arguments() kernel {
      gpu.return
    }

    gpu.func @scale(%factor: f32, %data: memref<?xf32> {llvm.noalias}) kernel
        attributes {known_block_size = array<i32: 32, 2, 1>,
                    known_grid_size = array<i32: 4, 3, 1>,
                    known_cluster_size = array<i32: 2, 1, 1>} {
      gpu.return
    }

    gpu.func @attributions(%n: index) workgroup(%tile: !shared, %halo: !shared {llvm.align = 16 : i64})
        private(%scratch: !private {llvm.align = 8 : i64}) kernel {
      %dynamic = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.barrier
      gpu.return
    }

    gpu.func @device_function(%x: f32, %y: i32) -> (i32 {llvm.noundef}, f32) {
      gpu.return %y, %x : i32, f32
    }

    gpu.func @indices() kernel {
      %0 = gpu.thread_id x
      %1 = gpu.thread_id y upper_bound 64
      %2 = gpu.block_id y
      %3 = gpu.block_id z upper_bound 65
      %4 = gpu.block_dim z
      %5 = gpu.block_dim x upper_bound 66
      %6 = gpu.grid_dim x
      %7 = gpu.grid_dim y upper_bound 67
      %8 = gpu.global_id y
      %9 = gpu.global_id z upper_bound 68
      %10 = gpu.cluster_id z
      %11 = gpu.cluster_id x upper_bound 69
      %12 = gpu.cluster_dim x
      %13 = gpu.cluster_dim y upper_bound 70
      %14 = gpu.cluster_block_id y
      %15 = gpu.cluster_block_id z upper_bound 7
      %16 = gpu.cluster_dim_blocks z
      %17 = gpu.cluster_dim_blocks x upper_bound 8
      %18 = gpu.lane_id
      %19 = gpu.lane_id upper_bound 32
      %20 = gpu.subgroup_id : index
      %21 = gpu.subgroup_id upper_bound 4 : index
      %22 = gpu.num_subgroups : index
      %23 = gpu.num_subgroups upper_bound 5 : index
      %24 = gpu.subgroup_size : index
      %25 = gpu.subgroup_size upper_bound 128 : index
      gpu.printf "no arguments\n"
      gpu.printf "thread %d of \"%d\"\n", %0, %5 : index, index
      gpu.return
    }

    gpu.func @collectives(%x: f32, %i: i32, %v: vector<4xf16>, %offset: i32, %width: i32) kernel {
      %0 = gpu.all_reduce add %x {} : (f32) -> f32
      %1 = gpu.all_reduce maxsi %i uniform {} : (i32) -> i32
      %2 = gpu.all_reduce %x {
      ^bb0(%lhs: f32, %rhs: f32):
        %product = arith.mulf %lhs, %rhs : f32
        gpu.yield %product : f32
      } : (f32) -> f32
      %3 = gpu.subgroup_reduce add %x : (f32) -> f32
      %4 = gpu.subgroup_reduce xor %i uniform : (i32) -> i32
      %5 = gpu.subgroup_reduce mul %v cluster(size = 4) : (vector<4xf16>) -> vector<4xf16>
      %6 = gpu.subgroup_reduce minnumf %x cluster(size = 8, stride = 2) : (f32) -> f32
      %7:2 = gpu.shuffle xor %x, %offset, %width : f32
      %8:2 = gpu.shuffle idx %v, %offset, %width : vector<4xf16>
      %9:2 = gpu.rotate %x, 3, 16 : f32
      %10 = gpu.subgroup_broadcast %x, first_active_lane : f32
      %11 = gpu.subgroup_broadcast %v, specific_lane %offset : vector<4xf16>
      gpu.return
    }

    gpu.func @matrices(%in: memref<64x64xf16>, %out: memref<64x48xf32>, %i: index, %j: index,
                       %x: f32) kernel {
      %a = "gpu.subgroup_mma_load_matrix"(%in, %i, %j) <{leadDimension = 64 : index}>
          : (memref<64x64xf16>, index, index) -> !a
      %b = "gpu.subgroup_mma_load_matrix"(%in, %j, %i) <{leadDimension = 128 : index, transpose}>
          : (memref<64x64xf16>, index, index) -> !b
      %c = gpu.subgroup_mma_constant_matrix %x : !c
      %0 = gpu.subgroup_mma_compute %a, %b, %c : !a, !b -> !c
      %1 = "gpu.subgroup_mma_compute"(%a, %b, %0) <{a_transpose}> : (!a, !b, !c) -> !c
      %2 = "gpu.subgroup_mma_compute"(%a, %b, %1) <{b_transpose}> : (!a, !b, !c) -> !c
      %3 = "gpu.subgroup_mma_compute"(%a, %b, %2) <{a_transpose, b_transpose}> : (!a, !b, !c) -> !c
      %4 = gpu.subgroup_mma_elementwise subf %2, %3 : (!c, !c) -> !c
      %5 = gpu.subgroup_mma_elementwise negatef %4 : (!c) -> !c
      %6 = gpu.subgroup_mma_extract_thread_local %5[%i] : !c -> f32
      %7 = gpu.subgroup_mma_insert_thread_local %6, %4[%j] : f32, !c -> !c
      "gpu.subgroup_mma_store_matrix"(%7, %out, %i, %j) <{leadDimension = 48 : index}>
          : (!c, memref<64x48xf32>, index, index) -> ()
      "gpu.subgroup_mma_store_matrix"(%5, %out, %j, %i) <{leadDimension = 96 : index, transpose}>
          : (!c, memref<64x48xf32>, index, index) -> ()
      gpu.return
    }
  }

  gpu.module @empty {
  }

  gpu.module @targeted <#gpu.select_object<1>> [#nvvm.target, #nvvm.target<chip = "sm_80">]
      attributes {test.note = "kept"} {
  }

  gpu.binary @one_object [#gpu.object<#nvvm.target, "first">]
  gpu.binary @two_objects <#gpu.select_object<1>>
      [#gpu.object<#nvvm.target, "first">, #gpu.object<#rocdl.target, "second">]

  func.func @launch(%gx: index, %gy: index, %gz: index, %bx: index, %by: index, %bz: index,
                    %cx: index, %cy: index, %cz: index, %bytes: i32,
                    %first: !gpu.async.token, %second: !gpu.async.token) {
    gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %gx, %g1 = %gy, %g2 = %gz)
               threads(%t0, %t1, %t2) in (%s0 = %bx, %s1 = %by, %s2 = %bz) {
      gpu.printf "%d %d", %b1, %s2 : index, index
      gpu.terminator
    }
    gpu.launch clusters(%c0, %c1, %c2) in (%n0 = %cx, %n1 = %cy, %n2 = %cz)
               blocks(%b0, %b1, %b2) in (%g0 = %gx, %g1 = %gy, %g2 = %gz)
               threads(%t0, %t1, %t2) in (%s0 = %bx, %s1 = %by, %s2 = %bz) {
      gpu.printf "%d %d", %c1, %n2 : index, index
      gpu.terminator
    }
    %token = gpu.launch async [%first, %second]
               blocks(%b0, %b1, %b2) in (%g0 = %gx, %g1 = %gy, %g2 = %gz)
               threads(%t0, %t1, %t2) in (%s0 = %bx, %s1 = %by, %s2 = %bz)
               dynamic_shared_memory_size %bytes module(@outlined) function(@entry) {
      gpu.terminator
    }
    gpu.launch blocks(%b0, %b1, %b2) in (%g0 = %gx, %g1 = %gy, %g2 = %gz)
               threads(%t0, %t1, %t2) in (%s0 = %bx, %s1 = %by, %s2 = %bz)
               workgroup(%tile: !shared) private(%scratch: !private) {
      %x = memref.load %tile[%t0] : !shared
      gpu.terminator
    }
    return
  }

  func.func @launch_func(%gx: index, %gy: index, %gz: index, %bx: index, %by: index, %bz: index,
                         %cx: index, %cy: index, %cz: index, %bytes: i32, %factor: f32,
                         %data: memref<?xf32>, %first: !gpu.async.token,
                         %second: !gpu.async.token, %stream: !llvm.ptr, %m: i64, %n: i64) {
    gpu.launch_func @kernels::@no_arguments blocks in (%gx, %gy, %gz) threads in (%bx, %by, %bz)
    %token = gpu.launch_func async [%first, %second] @kernels::@scale
        clusters in (%cx, %cy, %cz) blocks in (%gx, %gy, %gz) threads in (%bx, %by, %bz)
        dynamic_shared_memory_size %bytes args(%factor : f32, %data : memref<?xf32>)
    gpu.launch_func <%stream : !llvm.ptr> @one_object::@entry
        blocks in (%m, %n, %m) threads in (%n, %m, %n) : i64 args(%factor : f32)
    return
  }

  func.func @memory(%m: index, %n: index, %offset: index, %x: f32, %any: memref<*xf32>, %id: i32) {
    gpu.set_default_device %id
    gpu.host_register %any : memref<*xf32>
    %a = gpu.alloc () : memref<8xf32>
    %b = gpu.alloc host_shared () : memref<8xf32>
    gpu.memset %a, %x : memref<8xf32>, f32
    gpu.memcpy %b, %a : memref<8xf32>, memref<8xf32>
    gpu.dealloc %a : memref<8xf32>
    %t0 = gpu.wait async
    %c, %t1 = gpu.alloc async [%t0] (%m, %n)[%offset] : memref<?x?xf32, affine_map<(i, j)[s] -> (i + s, j)>>
    %d, %t2 = gpu.alloc async () : memref<8xf32>
    %t3 = gpu.memset async [%t1, %t2] %d, %x : memref<8xf32>, f32
    %t4 = gpu.memcpy async [%t3] %b, %d : memref<8xf32>, memref<8xf32>
    %t5 = gpu.dealloc async [%t4] %d : memref<8xf32>
    %t6 = gpu.wait async [%t4, %t5]
    gpu.wait [%t6]
    gpu.wait
    gpu.host_unregister %any : memref<*xf32>
    return
  }

  func.func @warp(%lane: index, %x: f32, %part: vector<2xf32>) {
    gpu.warp_execute_on_lane_0(%lane)[32] {
    }
    %0 = gpu.warp_execute_on_lane_0(%lane)[8] args(%x : f32) -> (f32) {
    ^bb0(%uniform: f32):
      gpu.yield %uniform : f32
    }
    %1:2 = gpu.warp_execute_on_lane_0(%lane)[16] args(%part, %x : vector<2xf32>, f32)
        -> (f32, vector<2xf32>) {
    ^bb0(%whole: vector<32xf32>, %uniform: f32):
      gpu.yield %uniform, %whole : f32, vector<32xf32>
    }
    return
  }
}
