// The spirv ops that invocations run together.

!halves = !spirv.ptr<f16, StorageBuffer>
!floats = !spirv.ptr<f32, StorageBuffer>
!a = !spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>
!b = !spirv.coopmatrix<8x32xf16, Subgroup, MatrixB>
!c = !spirv.coopmatrix<16x32xf32, Subgroup, MatrixAcc>
!intA = !spirv.coopmatrix<16x8xi8, Subgroup, MatrixA>
!intB = !spirv.coopmatrix<8x32xi8, Subgroup, MatrixB>
!intC = !spirv.coopmatrix<16x32xi32, Subgroup, MatrixAcc>

spirv.module Logical GLSL450 {
  spirv.func @barriers() "None" {
    spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
    spirv.MemoryBarrier <Subgroup>, <Release|WorkgroupMemory>
    spirv.INTEL.ControlBarrierArrive <Workgroup> <Device> <Release|UniformMemory>
    spirv.INTEL.ControlBarrierWait <Subgroup> <Workgroup> <Acquire|UniformMemory>
    spirv.Return
  }

  spirv.func @groups(%a: i32, %x: f32, %id: vector<3xi32>, %p: i1,
      %block: !spirv.ptr<i32, StorageBuffer>) "None" {
    %0 = spirv.GroupFAdd <Workgroup> <Reduce> %x : f32
    %1 = spirv.GroupFMax <Subgroup> <ExclusiveScan> %x : f32
    %2 = spirv.GroupFMin <Workgroup> <Reduce> %x : f32
    %3 = spirv.KHR.GroupFMul <Subgroup> <ExclusiveScan> %x : f32
    %4 = spirv.GroupIAdd <Workgroup> <InclusiveScan> %a : i32
    %5 = spirv.GroupSMax <Subgroup> <Reduce> %a : i32
    %6 = spirv.GroupSMin <Workgroup> <InclusiveScan> %a : i32
    %7 = spirv.GroupUMax <Subgroup> <Reduce> %a : i32
    %8 = spirv.GroupUMin <Workgroup> <InclusiveScan> %a : i32
    %9 = spirv.KHR.GroupIMul <Subgroup> <Reduce> %a : i32
    %10 = spirv.GroupBroadcast <Workgroup> %x, %id : f32, vector<3xi32>
    %11 = spirv.KHR.SubgroupBallot %p : vector<4xi32>
    %12 = spirv.INTEL.SubgroupBlockRead %block : !spirv.ptr<i32, StorageBuffer> -> vector<2xi32>
    spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %block, %a : i32
    spirv.Return
  }

  spirv.func @votes_and_shuffles(%a: i32, %x: f32, %p: i1) "None" {
    %two = spirv.Constant 2 : i32
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    %1 = spirv.GroupNonUniformAll <Subgroup> %p : i1
    %2 = spirv.GroupNonUniformAny <Subgroup> %p : i1
    %3 = spirv.GroupNonUniformAllEqual <Subgroup> %x : f32, i1
    %ballot = spirv.GroupNonUniformBallot <Subgroup> %p : vector<4xi32>
    %4 = spirv.GroupNonUniformBallotBitCount <Subgroup> <ExclusiveScan> %ballot
        : vector<4xi32> -> i32
    %5 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %ballot : vector<4xi32>, i32
    %6 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %ballot : vector<4xi32>, i16
    %7 = spirv.GroupNonUniformBroadcast <Subgroup> %x, %two : f32, i32
    %9 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %a : f32, i32 -> f32
    %10 = spirv.GroupNonUniformRotateKHR <Subgroup> %x, %a, cluster_size(%two)
        : f32, i32, i32 -> f32
    %11 = spirv.GroupNonUniformShuffle <Subgroup> %x, %a : f32, i32
    %12 = spirv.GroupNonUniformShuffleDown <Subgroup> %x, %a : f32, i32
    %13 = spirv.GroupNonUniformShuffleUp <Subgroup> %x, %a : f32, i32
    %14 = spirv.GroupNonUniformShuffleXor <Subgroup> %x, %a : f32, i32
    spirv.Return
  }

  spirv.func @reductions(%a: i16, %x: f32, %p: i1) "None" {
    %four = spirv.Constant 4 : i32
    %0 = spirv.GroupNonUniformIAdd <Subgroup> <InclusiveScan> %a : i16 -> i16
    %1 = spirv.GroupNonUniformIAdd <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %2 = spirv.GroupNonUniformIMul <Subgroup> <InclusiveScan> %a : i16 -> i16
    %3 = spirv.GroupNonUniformIMul <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %4 = spirv.GroupNonUniformSMax <Subgroup> <InclusiveScan> %a : i16 -> i16
    %5 = spirv.GroupNonUniformSMax <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %6 = spirv.GroupNonUniformSMin <Subgroup> <InclusiveScan> %a : i16 -> i16
    %7 = spirv.GroupNonUniformSMin <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %8 = spirv.GroupNonUniformUMax <Subgroup> <InclusiveScan> %a : i16 -> i16
    %9 = spirv.GroupNonUniformUMax <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %10 = spirv.GroupNonUniformUMin <Subgroup> <InclusiveScan> %a : i16 -> i16
    %11 = spirv.GroupNonUniformUMin <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %12 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <InclusiveScan> %a : i16 -> i16
    %13 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %14 = spirv.GroupNonUniformBitwiseOr <Subgroup> <InclusiveScan> %a : i16 -> i16
    %15 = spirv.GroupNonUniformBitwiseOr <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %16 = spirv.GroupNonUniformBitwiseXor <Subgroup> <InclusiveScan> %a : i16 -> i16
    %17 = spirv.GroupNonUniformBitwiseXor <Subgroup> <ClusteredReduce> %a cluster_size(%four)
        : i16, i32 -> i16
    %18 = spirv.GroupNonUniformFAdd <Subgroup> <InclusiveScan> %x : f32 -> f32
    %19 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %x cluster_size(%four)
        : f32, i32 -> f32
    %20 = spirv.GroupNonUniformFMul <Subgroup> <InclusiveScan> %x : f32 -> f32
    %21 = spirv.GroupNonUniformFMul <Subgroup> <ClusteredReduce> %x cluster_size(%four)
        : f32, i32 -> f32
    %22 = spirv.GroupNonUniformFMax <Subgroup> <InclusiveScan> %x : f32 -> f32
    %23 = spirv.GroupNonUniformFMax <Subgroup> <ClusteredReduce> %x cluster_size(%four)
        : f32, i32 -> f32
    %24 = spirv.GroupNonUniformFMin <Subgroup> <InclusiveScan> %x : f32 -> f32
    %25 = spirv.GroupNonUniformFMin <Subgroup> <ClusteredReduce> %x cluster_size(%four)
        : f32, i32 -> f32
    %26 = spirv.GroupNonUniformLogicalAnd <Subgroup> <InclusiveScan> %p : i1 -> i1
    %27 = spirv.GroupNonUniformLogicalAnd <Subgroup> <ClusteredReduce> %p cluster_size(%four)
        : i1, i32 -> i1
    %28 = spirv.GroupNonUniformLogicalOr <Subgroup> <InclusiveScan> %p : i1 -> i1
    %29 = spirv.GroupNonUniformLogicalOr <Subgroup> <ClusteredReduce> %p cluster_size(%four)
        : i1, i32 -> i1
    %30 = spirv.GroupNonUniformLogicalXor <Subgroup> <InclusiveScan> %p : i1 -> i1
    %31 = spirv.GroupNonUniformLogicalXor <Subgroup> <ClusteredReduce> %p cluster_size(%four)
        : i1, i32 -> i1
    spirv.Return
  }

  spirv.func @cooperative_matrices(%halves: !halves, %floats: !floats, %stride: i32) "None" {
    %0 = spirv.KHR.CooperativeMatrixLength : !a
    %a = spirv.KHR.CooperativeMatrixLoad %halves, %stride, <RowMajor> : !halves, i32 -> !a
    %b = spirv.KHR.CooperativeMatrixLoad %halves, %stride, <ColumnMajor>, <Volatile>
        : !halves, i32 -> !b
    %c = spirv.KHR.CooperativeMatrixLoad %floats, %stride, <RowMajor>, <Aligned>, 16
        : !floats, i32 -> !c
    %sum = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c : !a, !b -> !c
    spirv.KHR.CooperativeMatrixStore %floats, %sum, %stride, <RowMajor> : !floats, !c, i32
    spirv.KHR.CooperativeMatrixStore %floats, %c, %stride, <ColumnMajor>, <Aligned>, 32
        : !floats, !c, i32
    spirv.Return
  }

  spirv.func @signed_cooperative_matrices(%a: !intA, %b: !intB, %c: !intC) "None" {
    %0 = spirv.KHR.CooperativeMatrixMulAdd %a, %b, %c, <ASigned|BSigned|AccSat>
        : !intA, !intB -> !intC
    spirv.Return
  }
}
