// The spirv ops on pointers and images.

!local = !spirv.ptr<f32, Function>
!global = !spirv.ptr<f32, CrossWorkgroup>
!generic = !spirv.ptr<f32, Generic>
!counter = !spirv.ptr<i32, Workgroup>
!table = !spirv.ptr<!spirv.array<4 x !spirv.array<8 x f32>>, CrossWorkgroup>
!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba32f>
!sampled = !spirv.sampled_image<!texture>

spirv.module Physical64 OpenCL {
  spirv.func @variables(%x: f32) "None" {
    %plain = spirv.Variable : !local
    %one = spirv.Constant 1.0 : f32
    %initialized = spirv.Variable init(%one) : !local
    %0 = spirv.Load "Function" %plain : f32
    %1 = spirv.Load "Function" %plain ["Volatile"] : f32
    %2 = spirv.Load "Function" %initialized ["Aligned", 4] : f32
    spirv.Store "Function" %plain, %x : f32
    spirv.Store "Function" %initialized, %x ["Aligned", 8] : f32
    spirv.CopyMemory "Function" %plain, "Function" %initialized : f32
    spirv.CopyMemory "Function" %plain, "Function" %initialized ["Volatile"] : f32
    spirv.CopyMemory "Function" %initialized, "Function" %plain ["Aligned", 4], ["Aligned", 8] : f32
    spirv.Return
  }

  spirv.func @pointers(%table: !table, %global: !global, %i: i32, %j: i64) "None" {
    %0 = spirv.AccessChain %table[%i, %j] : !table, i32, i64 -> !global
    %1 = spirv.PtrAccessChain %global[%i] : !global, i32 -> !global
    %2 = spirv.PtrAccessChain %table[%i %j, %i] : !table, i32, i64, i32 -> !global
    %3 = spirv.InBoundsPtrAccessChain %global[%j] : !global, i64 -> !global
    %4 = spirv.InBoundsPtrAccessChain %table[%j %i, %j] : !table, i64, i32, i64 -> !global
    %generic = spirv.PtrCastToGeneric %global : !global to !generic
    %5 = spirv.GenericCastToPtr %generic : !generic to !global
    %6 = spirv.GenericCastToPtrExplicit %generic : !generic to !local
    %address = spirv.ConvertPtrToU %generic : !generic to i64
    %7 = spirv.ConvertUToPtr %address : i64 to !generic
    spirv.Return
  }

  spirv.func @atomics(%counter: !counter, %global: !global, %a: i32, %b: i32, %x: f32) "None" {
    %0 = spirv.AtomicAnd <Device> <None> %counter, %a : !counter
    %1 = spirv.AtomicOr <Workgroup> <AcquireRelease> %counter, %b : !counter
    %2 = spirv.AtomicXor <Device> <None> %counter, %a : !counter
    %3 = spirv.AtomicIAdd <Workgroup> <AcquireRelease> %counter, %b : !counter
    %4 = spirv.AtomicISub <Device> <None> %counter, %a : !counter
    %5 = spirv.AtomicSMax <Workgroup> <AcquireRelease> %counter, %b : !counter
    %6 = spirv.AtomicSMin <Device> <None> %counter, %a : !counter
    %7 = spirv.AtomicUMax <Workgroup> <AcquireRelease> %counter, %b : !counter
    %8 = spirv.AtomicUMin <Device> <None> %counter, %a : !counter
    %9 = spirv.AtomicExchange <Workgroup> <AcquireRelease> %counter, %b : !counter
    %10 = spirv.AtomicIIncrement <Workgroup> <Release> %counter : !counter
    %11 = spirv.AtomicIDecrement <Workgroup> <Release> %counter : !counter
    %12 = spirv.AtomicCompareExchange <Device> <Release> <Acquire> %counter, %a, %b : !counter
    %13 = spirv.AtomicCompareExchangeWeak <Device> <Release> <Acquire> %counter, %a, %b : !counter
    %14 = spirv.EXT.AtomicFAdd <Device> <Acquire> %global, %x : !global
    spirv.Return
  }

  spirv.func @images(%sampled: !sampled, %storage: !storage, %at: vector<2xi32>, %uv: vector<2xf32>,
      %uvw: vector<3xf32>, %depth: f32, %level: f32, %dx: vector<2xf32>,
      %dy: vector<2xf32>) "None" {
    %image = spirv.Image %sampled : !sampled
    %0 = spirv.ImageQuerySize %storage : !storage -> vector<2xi32>
    %texel = spirv.ImageRead %storage, %at : !storage, vector<2xi32> -> vector<4xf32>
    %1 = spirv.ImageRead %storage, %at ["None"] : !storage, vector<2xi32> -> f32
    spirv.ImageWrite %storage, %at, %texel : !storage, vector<2xi32>, vector<4xf32>
    spirv.ImageWrite %storage, %at, %depth ["None"] : !storage, vector<2xi32>, f32
    %2 = spirv.ImageFetch %image, %at : !texture, vector<2xi32> -> vector<4xf32>
    %3 = spirv.ImageFetch %image, %at ["None"] : !texture, vector<2xi32> -> vector<4xf32>
    %4 = spirv.ImageDrefGather %sampled, %uv, %depth : !sampled, vector<2xf32>, f32 -> vector<4xf32>
    %5 = spirv.ImageDrefGather %sampled, %uv, %depth ["None"]
        : !sampled, vector<2xf32>, f32 -> vector<4xf32>
    %6 = spirv.ImageSampleImplicitLod %sampled, %uv : !sampled, vector<2xf32> -> vector<4xf32>
    %7 = spirv.ImageSampleImplicitLod %sampled, %uv ["Bias"], %level
        : !sampled, vector<2xf32>, f32 -> vector<4xf32>
    %8 = spirv.ImageSampleExplicitLod %sampled, %uv ["Lod"], %level
        : !sampled, vector<2xf32>, f32 -> vector<4xf32>
    %9 = spirv.ImageSampleExplicitLod %sampled, %uv ["Grad"], %dx, %dy
        : !sampled, vector<2xf32>, vector<2xf32>, vector<2xf32> -> vector<4xf32>
    %10 = spirv.ImageSampleProjDrefImplicitLod %sampled, %uvw, %depth
        : !sampled, vector<3xf32>, f32 -> f32
    %11 = spirv.ImageSampleProjDrefImplicitLod %sampled, %uvw, %depth ["Bias"], %level
        : !sampled, vector<3xf32>, f32, f32 -> f32
    spirv.Return
  }
}
