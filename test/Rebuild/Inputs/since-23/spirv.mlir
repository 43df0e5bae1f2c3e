// The spirv ops that MLIR 23 added, other than TOSA's.

!pointers = vector<4x!spirv.ptr<f32, CrossWorkgroup>>
!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>

spirv.module Logical GLSL450 {
  spirv.func @math(%x: f32, %y: f32, %z: f32, %n: i32, %u: vector<2xf32>, %v: vector<3xf32>) "None" {
    %0 = spirv.CL.cbrt %x : f32
    %1 = spirv.CL.erfc %x : f32
    %2 = spirv.CL.exp10 %x : f32
    %3 = spirv.CL.exp2 %x : f32
    %4 = spirv.CL.expm1 %x : f32
    %5 = spirv.CL.log10 %x : f32
    %6 = spirv.CL.log1p %x : f32
    %7 = spirv.CL.log2 %x : f32
    %8 = spirv.CL.trunc %x : f32
    %9 = spirv.CL.clz %n : i32
    %10 = spirv.CL.copysign %x, %y : f32
    %11 = spirv.CL.fdim %x, %y : f32
    %12 = spirv.CL.fmod %x, %y : f32
    %13 = spirv.CL.hypot %x, %y : f32
    %14 = spirv.CL.ldexp %x, %n : f32, i32 -> f32
    %15 = spirv.CL.pown %x, %n : f32, i32 -> f32
    %16 = spirv.CL.rootn %x, %n : f32, i32 -> f32
    %17 = spirv.GL.Degrees %x : f32
    %18 = spirv.GL.Radians %x : f32
    %19 = spirv.GL.Trunc %x : f32
    %20 = spirv.GL.Atan2 %x, %y : f32
    %21 = spirv.GL.NMax %x, %y : f32
    %22 = spirv.GL.NMin %x, %y : f32
    %23 = spirv.GL.Step %x, %y : f32
    %24 = spirv.GL.NClamp %x, %y, %z : f32
    %25 = spirv.GL.SmoothStep %x, %y, %z : f32
    %26 = spirv.IsNormal %u : vector<2xf32>
    %27 = spirv.OuterProduct %u, %v : vector<2xf32>, vector<3xf32>
        -> !spirv.matrix<3 x vector<2xf32>>
    spirv.Return
  }

  spirv.func @logic(%flags: vector<4xi1>, %a: i32, %b: i32) "None" {
    %0 = spirv.All %flags : vector<4xi1>
    %1 = spirv.Any %flags : vector<4xi1>
    %2 = spirv.KHR.Expect %a, %b : i32
    spirv.Return
  }

  spirv.func @memory(%p: !spirv.ptr<i32, Workgroup>, %n: i32, %ps: !pointers, %mask: vector<4xi1>,
                     %fill: vector<4xf32>, %image: !image, %sampler: !spirv.sampler) "None" {
    %0 = spirv.AtomicLoad <Workgroup> <Acquire> %p : !spirv.ptr<i32, Workgroup>
    spirv.AtomicStore <Device> <Release> %p, %0 : !spirv.ptr<i32, Workgroup>
    %1 = spirv.INTEL.MaskedGather %ps, %n, %mask, %fill
        : !pointers, i32, vector<4xi1>, vector<4xf32> -> vector<4xf32>
    spirv.INTEL.MaskedScatter %ps, %n, %mask, %1 : !pointers, i32, vector<4xi1>, vector<4xf32>
    %2 = spirv.SampledImage %image, %sampler : !image, !spirv.sampler -> !spirv.sampled_image<!image>
    spirv.Return
  }

  spirv.func @groups(%x: f32, %count: i32) "None" {
    %0 = spirv.GroupNonUniformBroadcastFirst <Subgroup> %x : f32
    %1 = spirv.GroupNonUniformQuadSwap <Subgroup> <Diagonal> %x : f32
    %2 = spirv.NamedBarrierInitialize %count : i32 -> !spirv.named_barrier
    spirv.MemoryNamedBarrier %2, <Workgroup>, <AcquireRelease|WorkgroupMemory> : !spirv.named_barrier
    spirv.Return
  }

  spirv.SpecConstant @width = 8 : i32
  spirv.SpecConstant @one = 1 : i32
  spirv.func @main() "None" {
    spirv.Return
  }
  spirv.ExecutionModeId @main "LocalSizeId" @width, @one, @one
}
