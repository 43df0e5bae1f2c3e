// The ops that main has added to the core dialects.

func.func @arith(%x: f32, %y: f32) {
  %0 = arith.maximumnumf %x, %y : f32
  %1 = arith.minimumnumf %x, %y fastmath<nsz> : f32
  return
}

!float = !spirv.ptr<f32, Function>
!floats = !spirv.ptr<!spirv.array<4 x f32>, Function>

spirv.module Physical64 OpenCL {
  spirv.func @f(%x: f32, %y: f32, %z: f32, %a: i32, %b: i32, %c: i32, %array: !floats) "None" {
    %0 = spirv.CL.ctz %a : i32
    %1 = spirv.CL.fclamp %x, %y, %z : f32
    %2 = spirv.CL.s_clamp %a, %b, %c : i32
    %3 = spirv.CL.u_clamp %a, %b, %c : i32
    %4 = spirv.CL.ilogb %x : f32 -> i32
    %5 = spirv.SatConvertSToU %a : i32 to i8
    %6 = spirv.SatConvertUToS %a : i32 to i16
    spirv.LifetimeStart %array, 0 : !floats
    %7 = spirv.InBoundsAccessChain %array[%a] : !floats, i32 -> !float
    %8 = spirv.CL.sincos %x, %7 : f32, !float -> f32
    spirv.LifetimeStop %array, 0 : !floats
    spirv.Return
  }
}
