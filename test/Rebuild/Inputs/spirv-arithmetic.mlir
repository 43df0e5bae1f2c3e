// The spirv ops that compute on values.

!tall = !spirv.matrix<2 x vector<3xf32>>
!wide = !spirv.matrix<3 x vector<2xf32>>
!pair = !spirv.struct<(i32, vector<3xf32>)>

spirv.module Logical GLSL450 {
  spirv.func @floats(%x: f32, %y: f32, %z: f32, %u: vector<3xf32>, %v: vector<3xf32>,
      %w: vector<3xf32>) "None" {
    %0 = spirv.FAdd %x, %y : f32
    %1 = spirv.FSub %u, %v : vector<3xf32>
    %2 = spirv.FMul %x, %y : f32
    %3 = spirv.FDiv %u, %v : vector<3xf32>
    %4 = spirv.FMod %x, %y : f32
    %5 = spirv.FRem %u, %v : vector<3xf32>
    %6 = spirv.FNegate %x : f32
    %7 = spirv.IsFinite %u : vector<3xf32>
    %8 = spirv.IsInf %x : f32
    %9 = spirv.IsNan %u : vector<3xf32>
    %10 = spirv.FOrdEqual %x, %y : f32
    %11 = spirv.FOrdNotEqual %u, %v : vector<3xf32>
    %12 = spirv.FOrdGreaterThan %x, %y : f32
    %13 = spirv.FOrdGreaterThanEqual %u, %v : vector<3xf32>
    %14 = spirv.FOrdLessThan %x, %y : f32
    %15 = spirv.FOrdLessThanEqual %u, %v : vector<3xf32>
    %16 = spirv.FUnordEqual %x, %y : f32
    %17 = spirv.FUnordNotEqual %u, %v : vector<3xf32>
    %18 = spirv.FUnordGreaterThan %x, %y : f32
    %19 = spirv.FUnordGreaterThanEqual %u, %v : vector<3xf32>
    %20 = spirv.FUnordLessThan %x, %y : f32
    %21 = spirv.FUnordLessThanEqual %u, %v : vector<3xf32>
    %22 = spirv.Ordered %x, %y : f32
    %23 = spirv.Unordered %u, %v : vector<3xf32>
    spirv.Return
  }

  spirv.func @integers(%a: i32, %b: i32, %c: i32, %p: vector<4xi32>, %q: vector<4xi32>,
      %r: vector<4xi32>) "None" {
    %0 = spirv.IAdd %a, %b : i32
    %1 = spirv.ISub %p, %q : vector<4xi32>
    %2 = spirv.IMul %a, %b : i32
    %3 = spirv.SDiv %p, %q : vector<4xi32>
    %4 = spirv.UDiv %a, %b : i32
    %5 = spirv.SMod %p, %q : vector<4xi32>
    %6 = spirv.SRem %a, %b : i32
    %7 = spirv.UMod %p, %q : vector<4xi32>
    %8 = spirv.BitwiseAnd %a, %b : i32
    %9 = spirv.BitwiseOr %p, %q : vector<4xi32>
    %10 = spirv.BitwiseXor %a, %b : i32
    %11 = spirv.IEqual %p, %q : vector<4xi32>
    %12 = spirv.INotEqual %a, %b : i32
    %13 = spirv.SGreaterThan %p, %q : vector<4xi32>
    %14 = spirv.SGreaterThanEqual %a, %b : i32
    %15 = spirv.SLessThan %p, %q : vector<4xi32>
    %16 = spirv.SLessThanEqual %a, %b : i32
    %17 = spirv.UGreaterThan %p, %q : vector<4xi32>
    %18 = spirv.UGreaterThanEqual %a, %b : i32
    %19 = spirv.ULessThan %p, %q : vector<4xi32>
    %20 = spirv.ULessThanEqual %a, %b : i32
    %21 = spirv.SNegate %a : i32
    %22 = spirv.Not %p : vector<4xi32>
    %23 = spirv.BitCount %a : i32
    %24 = spirv.BitReverse %p : vector<4xi32>
    %25 = spirv.IAddCarry %a, %b : !spirv.struct<(i32, i32)>
    %26 = spirv.ISubBorrow %p, %q : !spirv.struct<(vector<4xi32>, vector<4xi32>)>
    %27 = spirv.SMulExtended %a, %b : !spirv.struct<(i32, i32)>
    %28 = spirv.UMulExtended %p, %q : !spirv.struct<(vector<4xi32>, vector<4xi32>)>
    spirv.Return
  }

  spirv.func @bits(%a: i32, %b: i32, %offset: i8, %count: i16) "None" {
    %0 = spirv.ShiftLeftLogical %a, %count : i32, i16
    %1 = spirv.ShiftRightArithmetic %a, %count : i32, i16
    %2 = spirv.ShiftRightLogical %a, %count : i32, i16
    %3 = spirv.BitFieldSExtract %a, %offset, %count : i32, i8, i16
    %4 = spirv.BitFieldUExtract %a, %offset, %count : i32, i8, i16
    %5 = spirv.BitFieldInsert %a, %b, %offset, %count : i32, i8, i16
    spirv.Return
  }

  spirv.func @logic(%a: i1, %b: i1, %p: vector<2xi1>, %q: vector<2xi1>, %u: vector<2xf32>,
      %v: vector<2xf32>) "None" {
    %0 = spirv.LogicalAnd %a, %b : i1
    %1 = spirv.LogicalOr %p, %q : vector<2xi1>
    %2 = spirv.LogicalEqual %a, %b : i1
    %3 = spirv.LogicalNotEqual %p, %q : vector<2xi1>
    %4 = spirv.LogicalNot %a : i1
    %5 = spirv.Select %a, %u, %v : i1, vector<2xf32>
    %6 = spirv.Select %p, %v, %u : vector<2xi1>, vector<2xf32>
    spirv.KHR.AssumeTrue %b
    spirv.Return
  }

  spirv.func @casts(%a: i32, %x: f32, %half: i16) "None" {
    %0 = spirv.Bitcast %x : f32 to vector<2xi16>
    %1 = spirv.ConvertFToS %x : f32 to i16
    %2 = spirv.ConvertFToU %x : f32 to i64
    %3 = spirv.ConvertSToF %a : i32 to f16
    %4 = spirv.ConvertUToF %a : i32 to f64
    %5 = spirv.FConvert %x : f32 to f16
    %6 = spirv.SConvert %a : i32 to i64
    %7 = spirv.UConvert %a : i32 to i8
    %8 = spirv.INTEL.ConvertBF16ToF %half : i16 to f32
    %9 = spirv.INTEL.ConvertFToBF16 %x : f32 to i16
    %10 = spirv.INTEL.RoundFToTF32 %x : f32 to f32
    spirv.Return
  }

  spirv.func @dot_products(%a: i32, %b: i32, %sum: i64, %p: vector<4xi8>, %q: vector<4xi8>,
      %u: vector<3xf32>, %v: vector<3xf32>) "None" {
    %0 = spirv.Dot %u, %v : vector<3xf32> -> f32
    %1 = spirv.SDot %p, %q : vector<4xi8> -> i32
    %2 = spirv.SDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32
    %3 = spirv.SDotAccSat %p, %q, %a : vector<4xi8> -> i32
    %4 = spirv.SDotAccSat %a, %b, %sum, <PackedVectorFormat4x8Bit> : i32 -> i64
    %5 = spirv.SUDot %p, %q : vector<4xi8> -> i32
    %6 = spirv.SUDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32
    %7 = spirv.SUDotAccSat %p, %q, %a : vector<4xi8> -> i32
    %8 = spirv.SUDotAccSat %a, %b, %sum, <PackedVectorFormat4x8Bit> : i32 -> i64
    %9 = spirv.UDot %p, %q : vector<4xi8> -> i32
    %10 = spirv.UDot %a, %b, <PackedVectorFormat4x8Bit> : i32 -> i32
    %11 = spirv.UDotAccSat %p, %q, %a : vector<4xi8> -> i32
    %12 = spirv.UDotAccSat %a, %b, %sum, <PackedVectorFormat4x8Bit> : i32 -> i64
    spirv.Return
  }

  spirv.func @matrices(%x: f32, %u: vector<2xf32>, %v: vector<3xf32>, %tall: !tall) "None" {
    %wide = spirv.Transpose %tall : !tall -> !wide
    %0 = spirv.MatrixTimesMatrix %tall, %wide : !tall, !wide -> !spirv.matrix<3 x vector<3xf32>>
    %1 = spirv.MatrixTimesScalar %tall, %x : !tall, f32
    %2 = spirv.MatrixTimesVector %tall, %u : !tall, vector<2xf32> -> vector<3xf32>
    %3 = spirv.VectorTimesMatrix %v, %tall : vector<3xf32>, !tall -> vector<2xf32>
    %4 = spirv.VectorTimesScalar %v, %x : (vector<3xf32>, f32) -> vector<3xf32>
    spirv.Return
  }

  spirv.func @composites(%x: f32, %i: i32, %u: vector<2xf32>, %v: vector<3xf32>) "None" {
    %0 = spirv.CompositeConstruct %x, %u : (f32, vector<2xf32>) -> vector<3xf32>
    %pair = spirv.CompositeConstruct %i, %v : (i32, vector<3xf32>) -> !pair
    %1 = spirv.CompositeExtract %pair[0 : i32] : !pair
    %2 = spirv.CompositeExtract %pair[1 : i32, 2 : i32] : !pair
    %3 = spirv.CompositeInsert %x, %pair[1 : i32, 0 : i32] : f32 into !pair
    %4 = spirv.VectorExtractDynamic %v[%i] : vector<3xf32>, i32
    %5 = spirv.VectorInsertDynamic %x, %v[%i] : vector<3xf32>, i32
    %6 = spirv.VectorShuffle [4 : i32, 0 : i32, -1 : i32, 2 : i32] %u, %v
        : vector<2xf32>, vector<3xf32> -> vector<4xf32>
    spirv.Return
  }

  spirv.func @constants() "None" {
    %0 = spirv.Constant true
    %1 = spirv.Constant -3 : si16
    %2 = spirv.Constant 1.5 : f32
    %3 = spirv.Constant dense<[1, 2]> : vector<2xi32>
    %4 = spirv.Constant dense<[4, 5, 6]> : tensor<3xi32> : !spirv.array<3 x i32>
    %5 = spirv.Constant [1.0 : f32, 2.0 : f32] : !spirv.array<2 x f32>
    %6 = spirv.EXT.ConstantCompositeReplicate [9 : i32] : vector<4xi32>
    %7 = spirv.Undef : !pair
    spirv.Return
  }

  spirv.func @glsl(%x: f32, %y: f32, %z: f32, %u: vector<3xf32>, %v: vector<3xf32>,
      %w: vector<3xf32>, %a: i32, %b: i32, %c: i32, %p: vector<4xi32>, %q: vector<4xi32>,
      %r: vector<4xi32>, %two: vector<2xf32>, %four: vector<4xf32>) "None" {
    %0 = spirv.GL.Acos %x : f32
    %1 = spirv.GL.Acosh %u : vector<3xf32>
    %2 = spirv.GL.Asin %x : f32
    %3 = spirv.GL.Asinh %u : vector<3xf32>
    %4 = spirv.GL.Atan %x : f32
    %5 = spirv.GL.Atanh %u : vector<3xf32>
    %6 = spirv.GL.Ceil %x : f32
    %7 = spirv.GL.Cos %u : vector<3xf32>
    %8 = spirv.GL.Cosh %x : f32
    %9 = spirv.GL.Exp %u : vector<3xf32>
    %10 = spirv.GL.Exp2 %x : f32
    %11 = spirv.GL.FAbs %u : vector<3xf32>
    %12 = spirv.GL.FSign %x : f32
    %13 = spirv.GL.Floor %u : vector<3xf32>
    %14 = spirv.GL.Fract %x : f32
    %15 = spirv.GL.InverseSqrt %u : vector<3xf32>
    %16 = spirv.GL.Log %x : f32
    %17 = spirv.GL.Log2 %u : vector<3xf32>
    %18 = spirv.GL.Normalize %x : f32
    %19 = spirv.GL.Round %u : vector<3xf32>
    %20 = spirv.GL.RoundEven %x : f32
    %21 = spirv.GL.Sin %u : vector<3xf32>
    %22 = spirv.GL.Sinh %x : f32
    %23 = spirv.GL.Sqrt %u : vector<3xf32>
    %24 = spirv.GL.Tan %x : f32
    %25 = spirv.GL.Tanh %u : vector<3xf32>
    %26 = spirv.GL.FMax %x, %y : f32
    %27 = spirv.GL.Cross %u, %v : vector<3xf32>
    %28 = spirv.GL.FMin %x, %y : f32
    %29 = spirv.GL.Reflect %u, %v : vector<3xf32>
    %30 = spirv.GL.Pow %x, %y : f32
    %31 = spirv.GL.FClamp %x, %y, %z : f32
    %32 = spirv.GL.Fma %u, %v, %w : vector<3xf32>
    %33 = spirv.GL.FindILsb %a : i32
    %34 = spirv.GL.FindSMsb %p : vector<4xi32>
    %35 = spirv.GL.FindUMsb %a : i32
    %36 = spirv.GL.SAbs %p : vector<4xi32>
    %37 = spirv.GL.SSign %a : i32
    %38 = spirv.GL.SMax %a, %b : i32
    %39 = spirv.GL.SMin %p, %q : vector<4xi32>
    %40 = spirv.GL.UMax %a, %b : i32
    %41 = spirv.GL.UMin %p, %q : vector<4xi32>
    %42 = spirv.GL.SClamp %a, %b, %c : i32
    %43 = spirv.GL.UClamp %p, %q, %r : vector<4xi32>
    %44 = spirv.GL.Distance %u, %v : vector<3xf32>, vector<3xf32> -> f32
    %45 = spirv.GL.Length %u : vector<3xf32> -> f32
    %46 = spirv.GL.FMix %x : f32, %y : f32, %z : f32 -> f32
    %47 = spirv.GL.FrexpStruct %x : f32 -> !spirv.struct<(f32, i32)>
    %48 = spirv.GL.Ldexp %x : f32, %a : i32 -> f32
    %49 = spirv.GL.PackHalf2x16 %two : vector<2xf32> -> i32
    %50 = spirv.GL.PackSnorm4x8 %four : vector<4xf32> -> i32
    %51 = spirv.GL.UnpackHalf2x16 %a : i32 -> vector<2xf32>
    %52 = spirv.GL.UnpackSnorm4x8 %b : i32 -> vector<4xf32>
    spirv.Return
  }

  spirv.func @opencl(%x: f32, %y: f32, %z: f32, %u: vector<3xf32>, %v: vector<3xf32>,
      %w: vector<3xf32>, %a: i32, %b: i32, %c: i32, %p: vector<4xi32>, %q: vector<4xi32>,
      %r: vector<4xi32>, %format: !spirv.ptr<i8, UniformConstant>) "None" {
    %0 = spirv.CL.acos %x : f32
    %1 = spirv.CL.acosh %u : vector<3xf32>
    %2 = spirv.CL.asin %x : f32
    %3 = spirv.CL.asinh %u : vector<3xf32>
    %4 = spirv.CL.atan %x : f32
    %5 = spirv.CL.atanh %u : vector<3xf32>
    %6 = spirv.CL.ceil %x : f32
    %7 = spirv.CL.cos %u : vector<3xf32>
    %8 = spirv.CL.cosh %x : f32
    %9 = spirv.CL.erf %u : vector<3xf32>
    %10 = spirv.CL.exp %x : f32
    %11 = spirv.CL.fabs %u : vector<3xf32>
    %12 = spirv.CL.floor %x : f32
    %13 = spirv.CL.log %u : vector<3xf32>
    %14 = spirv.CL.rint %x : f32
    %15 = spirv.CL.round %u : vector<3xf32>
    %16 = spirv.CL.rsqrt %x : f32
    %17 = spirv.CL.sin %u : vector<3xf32>
    %18 = spirv.CL.sinh %x : f32
    %19 = spirv.CL.sqrt %u : vector<3xf32>
    %20 = spirv.CL.tan %x : f32
    %21 = spirv.CL.tanh %u : vector<3xf32>
    %22 = spirv.CL.atan2 %x, %y : f32
    %23 = spirv.CL.fmax %u, %v : vector<3xf32>
    %24 = spirv.CL.fmin %x, %y : f32
    %25 = spirv.CL.pow %u, %v : vector<3xf32>
    %26 = spirv.CL.fma %x, %y, %z : f32
    %27 = spirv.CL.mix %u, %v, %w : vector<3xf32>
    %28 = spirv.CL.s_abs %a : i32
    %29 = spirv.CL.s_max %a, %b : i32
    %30 = spirv.CL.s_min %p, %q : vector<4xi32>
    %31 = spirv.CL.u_max %a, %b : i32
    %32 = spirv.CL.u_min %p, %q : vector<4xi32>
    %33 = spirv.CL.printf %format : !spirv.ptr<i8, UniformConstant> -> i32
    %34 = spirv.CL.printf %format %a, %x : !spirv.ptr<i8, UniformConstant>, i32, f32 -> i32
    spirv.Return
  }
}
