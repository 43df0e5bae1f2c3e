// From MLIR 23 on, the direction is an attribute.

spirv.module Logical GLSL450 {
  spirv.func @quad_swap(%x: f32) "None" {
    %two = spirv.Constant 2 : i32
    %0 = spirv.GroupNonUniformQuadSwap <Subgroup> %x %two : f32, i32
    spirv.Return
  }
}
