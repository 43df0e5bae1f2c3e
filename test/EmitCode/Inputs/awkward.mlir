// What is hard to write in C++.

// Text that must stay text, and names that C++ has other uses for.
module @"a \22module\22" attributes {"my.a key" = "\00\01\FF\\ \" ??/ */ // \0A7", sym_visibility = "private"} {
  func.func @"f\00\E2\80\AE"(%b: i32, %loc: i32, %int: i32, %EOF: i32, %errno: i32, %args: i32,
                             %make: i32, %i32: i32, %a.b: i32, %a_b: i32, %$: i32) -> i32
      attributes {text = "RUN: false", check = "CHECK: {{x}} [[y]]", empty = ""} {
    %module = arith.addi %b, %loc : i32
    %context = arith.addi %int, %EOF : i32
    %cast = arith.addi %errno, %args : i32
    %linux = arith.addi %make, %i32 : i32
    %0 = arith.addi %a.b, %a_b : i32
    %1:2 = arith.mulsi_extended %0, %$ : i32
    %low, %high = arith.mului_extended %1#1, %linux : i32
    "text.use"(%module, %context, %cast, %low) : (i32, i32, i32, i32) -> ()
    %2 = func.call @"f\00\E2\80\AE"(%b, %b, %b, %b, %b, %b, %b, %b, %b, %b, %b)
        : (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) -> i32
    return %high : i32
  }
}

// -----

// Numbers at the ends of their ranges.
func.func @numbers() {
  %0 = arith.constant -9223372036854775808 : i64
  %1 = arith.constant -9223372036854775808 : index
  %2 = arith.constant true
  %3 = arith.constant -128 : i8
  %4 = arith.constant -1 : i128
  %5 = arith.constant 340282366920938463463374607431768211 : i128
  %6 = arith.constant -0.0 : f32
  %7 = arith.constant 0.1 : f32
  %8 = arith.constant 0.1 : f16
  %9 = arith.constant 0x7FC00001 : f32
  %10 = arith.constant 0xFFF0000000000000 : f64
  %11 = arith.constant 0x0000000000000001 : f64
  %12 = arith.constant 1.7976931348623157e308 : f64
  %13 = arith.constant 0x3FFF8000000000000001 : f80
  %14 = arith.constant 448.0 : f8E4M3FN
  %15 = arith.constant 123456789012.0 : f64
  return
}

"attributes.builtin"() {
  integers = [18446744073709551615 : ui64, -1 : si1, 1 : ui1, 0 : i0, 255 : ui8, -3 : i7],
  arrays = [array<i1: true, false>, array<i8: -128>, array<i16>, array<i32: -2147483648>,
            array<i64: -9223372036854775808, 0>, array<f32: 0.1, -0.0>, array<f64: 0x7FF8000000000001>,
            array<f16: 1.0, 2.0>, array<ui8: 200>],
  dense = [dense<[true, false]> : tensor<2xi1>, dense<true> : vector<9xi1>, dense<> : tensor<0xf32>,
           dense<[[1, 2], [3, -4]]> : tensor<2x2xi8>, dense<[1, 18446744073709551615]> : tensor<2xui64>,
           dense<[1, -2]> : tensor<2xi4>, dense<[0.5, 0x7FC00000]> : tensor<2xf32>,
           dense<[0.1, 3.0e38]> : tensor<2xf32>, dense<[1.5, 2.5]> : tensor<2xbf16>,
           dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f32>>, dense<(1, 2)> : tensor<3xcomplex<i8>>,
           dense<[1, 2]> : tensor<2xindex>, dense<1.0> : vector<[4]xf32>, dense<7> : tensor<i32>,
           dense<["a", "\00"]> : tensor<2x!text.string>, dense<"same"> : tensor<2x!text.string>,
           sparse<[[0, 1]], [5]> : tensor<2x2xi32>],
  resources = [dense_resource<blob> : tensor<2xi32>, dense_resource<blob> : tensor<8xi8>,
               dense_resource<empty> : tensor<0xf32>, dense_resource<absent> : tensor<2xi32>],
  distinct = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<42 : i32>],
  maps = [affine_map<() -> ()>, affine_map<(i, j) -> ()>, affine_map<(i)[n] -> (i - n, i * -2 + 3, 7, n - 1)>,
          affine_map<(i, j)[n] -> ((i + j) floordiv 4, i ceildiv n, (i + 1) mod 3, j - (i mod 2) * 5,
                                   3 floordiv n, i floordiv -2, i * n, j + (i floordiv 2) * 4)>],
  sets = [affine_set<(i)[n] : (i - n >= 0, i mod 2 == 0)>, affine_set<() : ()>],
  symbols = [@flat, @outer::@"in ner"::@leaf],
  opaque = [#text.attribute<"??/", [1]>, #text.typed<x> : i32, "typed" : i8],
  places = [loc(unknown), loc("file":1:2), loc("name"("inner")), loc(fused["a", "b"]), loc("file":12),
            loc("file":12:0), loc("file":1:2 to :2), loc("file":1:2 to :5), loc("file":1:2 to 1:2),
            loc("file":4294967295:2 to 3:4), loc("":1:2), loc(callsite("f":1 at fused<"why">["g":2]))],
  nested = {a = {}, b = [], c = [[unit], [1, 2], ["x"]]},
  types = [none, si3, ui64, tf32, f128, f8E5M2, complex<f64>, tuple<>, tuple<i1, tuple<f32>>, () -> (),
           tensor<*xf32>, tensor<0xi1, "encoding">, tensor<f32>, memref<*xi8>, memref<*xi8, 3>, vector<f32>,
           vector<2x[4]xi1>, memref<?x4xf32, strided<[?, 1], offset: ?>, 1>, memref<f32, "space">,
           memref<4xf32, affine_map<(i) -> (i * 2)>>, memref<4xf32, affine_map<(i)[n] -> (i)>>]
} : () -> ()

{-#
  dialect_resources: { builtin: { blob: "0x040000000100000002000000", empty: "0x04000000" } }
#-}

// -----

// A graph region: uses come before definitions, also from inside other ops.
%early = "graph.node"(%late, %early) : (f32, i32) -> i32
%sum = arith.addi %product, %early : i32
%product = arith.muli %sum, %sum : i32
%loop = scf.execute_region -> i32 {
  %inner = arith.addi %loop, %last#1 : i32
  scf.yield %inner : i32
}
%late = "graph.nest"() <{property = 1}> ({
  "graph.use"(%late, %second) : (f32, i1) -> ()
  %second = "graph.node"() : () -> i1
}, {
}, {
^entry(%x: i8, %unused: i16):
  "graph.jump"(%x)[^next, ^next] : (i8) -> ()
^next:
  "graph.stop"() : () -> ()
}) {note} : () -> f32
%last:2 = builtin.unrealized_conversion_cast to i1, i32

// -----

// Blocks that come before those which dominate them.
spirv.module Logical GLSL450 {
  spirv.func @backwards(%go: i1, %x: i32) -> i32 "None" {
    spirv.Branch ^defines
  ^uses(%given: i32):
    %total = spirv.IAdd %doubled, %given : i32
    spirv.ReturnValue %total : i32
  ^defines:
    %doubled = spirv.IAdd %x, %x : i32
    spirv.BranchConditional %go, ^uses(%x : i32), ^defines
  }
}

// -----

// Ops that are not as their builders would make them.
#identity = affine_map<(i) -> (i)>
func.func @unusual(%a: tensor<4xf32>, %t: tensor<4x4xf32>, %m: memref<4xf32>, %c: i1, %i: index,
                   %image: tensor<1x4x4x1xf32>, %filter: tensor<1x1x1x1xf32>) {
  // The body multiplies.
  %0 = "linalg.copy"(%a, %a) <{operandSegmentSizes = array<i32: 1, 1>}> ({
  ^bb0(%in: f32, %out: f32):
    %p = arith.mulf %in, %out : f32
    linalg.yield %p : f32
  }) : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  // The cache is stale.
  %1 = linalg.conv_2d_nhwc_hwcf {linalg.memoized_indexing_maps = [
      affine_map<(a, b, c, d, e, f, g) -> (a, c + f, b + e, g)>,
      affine_map<(a, b, c, d, e, f, g) -> (e, f, g, d)>,
      affine_map<(a, b, c, d, e, f, g) -> (a, b, c, d)>]}
      ins(%image, %filter : tensor<1x4x4x1xf32>, tensor<1x1x1x1xf32>)
      outs(%image : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  %2 = tensor.extract_slice %t[%i, 0] [1, 4] [1, 1] : tensor<4x4xf32> to tensor<4xf32>
  // The terminator is not the implicit one.
  scf.if %c {
    scf.yield {marked}
  } else {
  }
  scf.for %j = %i to %i step %i {
    "text.last"() : () -> ()
    scf.yield
  } {a, b, c, d, e}
  return
}

// The builder would count its workgroup buffers.
gpu.module @kernels {
  "gpu.func"() <{function_type = () -> ()}> ({
    gpu.return
  }) {sym_name = "uncounted"} : () -> ()
}

// -----

module {
}
