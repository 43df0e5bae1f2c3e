// The TOSA instructions of a spirv.ARM.Graph.

!floats = !spirv.arm.tensor<2x3xf32>
!ints = !spirv.arm.tensor<2x3xi32>
!bools = !spirv.arm.tensor<2x3xi1>
!bytes = !spirv.arm.tensor<2x3xi8>
!one = !spirv.arm.tensor<1xf32>
!byte = !spirv.arm.tensor<1xi8>
!int = !spirv.arm.tensor<1xi32>
!pair = !spirv.arm.tensor<2xi32>
!quad = !spirv.arm.tensor<4xi32>
!image = !spirv.arm.tensor<1x4x4x2xf32>
!pooled = !spirv.arm.tensor<1x2x2x2xf32>
!filter = !spirv.arm.tensor<2x1x1x2xf32>
!depthwise = !spirv.arm.tensor<1x1x2x1xf32>
!bias = !spirv.arm.tensor<2xf32>
!volume = !spirv.arm.tensor<1x2x4x4x2xf32>
!filter3d = !spirv.arm.tensor<2x1x1x1x2xf32>
!batch = !spirv.arm.tensor<1x4x4xf32>
!half = !spirv.arm.tensor<1x4x3xf32>
!indices = !spirv.arm.tensor<1x4xi32>
!row = !spirv.arm.tensor<1x3xf32>
!flags = !spirv.arm.tensor<1x3xi1>
!table = !spirv.arm.tensor<256xi8>
!columns = !spirv.arm.tensor<3xi32>
!tall = !spirv.arm.tensor<4x3xf32>
!turned = !spirv.arm.tensor<3x2xf32>

spirv.module Logical Vulkan {
  spirv.ARM.Graph @unary(%floats: !floats, %ints: !ints, %bools: !bools, %one: !one, %one2: !one,
      %bytes: !bytes, %table: !table, %int: !int, %byte: !byte, %int2: !int, %byte2: !byte)
      -> !bytes {
    %0 = spirv.Tosa.Abs %floats : !floats -> !floats
    %1 = spirv.Tosa.Ceil %floats : !floats -> !floats
    %2 = spirv.Tosa.Cos %floats : !floats -> !floats
    %3 = spirv.Tosa.Erf %floats : !floats -> !floats
    %4 = spirv.Tosa.Exp %floats : !floats -> !floats
    %5 = spirv.Tosa.Floor %floats : !floats -> !floats
    %6 = spirv.Tosa.Log %floats : !floats -> !floats
    %7 = spirv.Tosa.Reciprocal %floats : !floats -> !floats
    %8 = spirv.Tosa.Rsqrt %floats : !floats -> !floats
    %9 = spirv.Tosa.Sigmoid %floats : !floats -> !floats
    %10 = spirv.Tosa.Sin %floats : !floats -> !floats
    %11 = spirv.Tosa.Tanh %floats : !floats -> !floats
    %12 = spirv.Tosa.BitwiseNot %ints : !ints -> !ints
    %13 = spirv.Tosa.Clz %ints : !ints -> !ints
    %14 = spirv.Tosa.LogicalNot %bools : !bools -> !bools
    %15 = spirv.Tosa.Negate %floats, %one, %one2 : !floats, !one, !one -> !floats
    %16 = spirv.Tosa.Clamp min_val = 0.0 : f32, max_val = 6.0 : f32, nan_mode = <Ignore>, %floats
        : !floats -> !floats
    %17 = spirv.Tosa.Cast %floats : !floats -> !ints
    %18 = spirv.Tosa.Table %bytes, %table : !bytes, !table -> !bytes
    %19 = spirv.Tosa.Rescale scale32 = true, rounding_mode = <DoubleRound>, per_channel = false,
        input_unsigned = false, output_unsigned = false, %ints, %int, %byte, %int2, %byte2
        : !ints, !int, !byte, !int, !byte -> !bytes
    spirv.ARM.GraphOutputs %19 : !bytes
  }

  spirv.ARM.Graph @binary(%floats: !floats, %floats2: !floats, %ints: !ints, %ints2: !ints,
      %bools: !bools, %bools2: !bools, %byte: !byte) -> !floats {
    %0 = spirv.Tosa.Add %floats, %floats2 : !floats, !floats -> !floats
    %1 = spirv.Tosa.Pow %floats, %floats2 : !floats, !floats -> !floats
    %2 = spirv.Tosa.Sub %floats, %floats2 : !floats, !floats -> !floats
    %3 = spirv.Tosa.BitwiseAnd %ints, %ints2 : !ints, !ints -> !ints
    %4 = spirv.Tosa.BitwiseOr %ints, %ints2 : !ints, !ints -> !ints
    %5 = spirv.Tosa.BitwiseXor %ints, %ints2 : !ints, !ints -> !ints
    %6 = spirv.Tosa.IntDiv %ints, %ints2 : !ints, !ints -> !ints
    %7 = spirv.Tosa.LogicalLeftShift %ints, %ints2 : !ints, !ints -> !ints
    %8 = spirv.Tosa.LogicalRightShift %ints, %ints2 : !ints, !ints -> !ints
    %9 = spirv.Tosa.LogicalAnd %bools, %bools2 : !bools, !bools -> !bools
    %10 = spirv.Tosa.LogicalOr %bools, %bools2 : !bools, !bools -> !bools
    %11 = spirv.Tosa.LogicalXor %bools, %bools2 : !bools, !bools -> !bools
    %12 = spirv.Tosa.Equal %floats, %floats2 : !floats, !floats -> !bools
    %13 = spirv.Tosa.Greater %floats, %floats2 : !floats, !floats -> !bools
    %14 = spirv.Tosa.GreaterEqual %floats, %floats2 : !floats, !floats -> !bools
    %15 = spirv.Tosa.ArithmeticRightShift round = true, %ints, %ints2 : !ints, !ints -> !ints
    %16 = spirv.Tosa.Maximum nan_mode = <Propagate>, %floats, %floats2
        : !floats, !floats -> !floats
    %17 = spirv.Tosa.Minimum nan_mode = <Ignore>, %floats, %floats2 : !floats, !floats -> !floats
    %18 = spirv.Tosa.Mul %floats, %floats2, %byte : !floats, !floats, !byte -> !floats
    %19 = spirv.Tosa.Select %bools, %floats, %floats2 : !bools, !floats, !floats -> !floats
    %20 = spirv.ExperimentalML.Call opcode = 7, %floats, %ints : (!floats, !ints) -> !floats
    spirv.ARM.GraphOutputs %20 : !floats
  }

  spirv.ARM.Graph @reductions(%floats: !floats, %bools: !bools) -> !row {
    %0 = spirv.Tosa.ArgMax axis = 0, nan_mode = <Propagate>, %floats : !floats -> !columns
    %1 = spirv.Tosa.ReduceAll axis = 0, %bools : !bools -> !flags
    %2 = spirv.Tosa.ReduceAny axis = 0, %bools : !bools -> !flags
    %3 = spirv.Tosa.ReduceMax axis = 0, nan_mode = <Propagate>, %floats : !floats -> !row
    %4 = spirv.Tosa.ReduceMin axis = 0, nan_mode = <Ignore>, %floats : !floats -> !row
    %5 = spirv.Tosa.ReduceProduct axis = 0, %floats : !floats -> !row
    %6 = spirv.Tosa.ReduceSum axis = 0, %floats : !floats -> !row
    spirv.ARM.GraphOutputs %6 : !row
  }

  spirv.ARM.Graph @windows(%image: !image, %one: !one, %one2: !one, %filter: !filter, %bias: !bias,
      %depthwise: !depthwise, %volume: !volume, %filter3d: !filter3d, %batch: !batch,
      %batch2: !batch, %half: !half) -> !half {
    %0 = spirv.Tosa.AvgPool2D kernel = [2, 2], stride = [2, 2], pad = [0, 0, 0, 0],
        acc_type = <FP32>, %image, %one, %one2 : !image, !one, !one -> !pooled
    %1 = spirv.Tosa.MaxPool2D kernel = [2, 2], stride = [2, 2], pad = [0, 0, 0, 0],
        nan_mode = <Propagate>, %image : !image -> !pooled
    %2 = spirv.Tosa.Conv2D pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1],
        acc_type = <FP32>, local_bound = false, %image, %filter, %bias, %one, %one2
        : !image, !filter, !bias, !one, !one -> !image
    %3 = spirv.Tosa.DepthwiseConv2D pad = [0, 0, 0, 0], stride = [1, 1], dilation = [1, 1],
        acc_type = <FP32>, local_bound = false, %image, %depthwise, %bias, %one, %one2
        : !image, !depthwise, !bias, !one, !one -> !image
    %4 = spirv.Tosa.Conv3D pad = [0, 0, 0, 0, 0, 0], stride = [1, 1, 1], dilation = [1, 1, 1],
        acc_type = <FP32>, local_bound = false, %volume, %filter3d, %bias, %one, %one2
        : !volume, !filter3d, !bias, !one, !one -> !volume
    %5 = spirv.Tosa.TransposeConv2D out_pad = [0, 0, 0, 0], stride = [1, 1],
        acc_type = <FP32>, local_bound = false, %image, %filter, %bias, %one, %one2
        : !image, !filter, !bias, !one, !one -> !image
    %6 = spirv.Tosa.FFT2D inverse = true, local_bound = false, %batch, %batch2
        : !batch, !batch -> !spirv.struct<(!batch, !batch)>
    %7 = spirv.Tosa.RFFT2D local_bound = true, %batch : !batch -> !spirv.struct<(!half, !half)>
    %8 = spirv.Tosa.MatMul %batch, %half, %one, %one2 : !batch, !half, !one, !one -> !half
    spirv.ARM.GraphOutputs %8 : !half
  }

  spirv.ARM.Graph @layouts(%floats: !floats, %floats2: !floats, %quad: !quad, %one: !one,
      %pair: !pair, %pair2: !pair, %half: !half, %indices: !indices, %half2: !half,
      %pooled: !pooled) -> !image {
    %0 = spirv.Tosa.Concat axis = 0, %floats, %floats2 : !floats, !floats -> !tall
    %1 = spirv.Tosa.Pad %floats, %quad, %one : !floats, !quad, !one -> !tall
    %2 = spirv.Tosa.Reshape %floats, %pair : !floats, !pair -> !turned
    %3 = spirv.Tosa.Reverse axis = 1, %floats : !floats -> !floats
    %4 = spirv.Tosa.Slice %floats, %pair, %pair2 : !floats, !pair, !pair -> !row
    %5 = spirv.Tosa.Tile %floats, %pair : !floats, !pair -> !tall
    %6 = spirv.Tosa.Transpose perms = [1, 0], %floats : !floats -> !turned
    %7 = spirv.Tosa.Gather %half, %indices : !half, !indices -> !half
    %8 = spirv.Tosa.Scatter %half, %indices, %half2 : !half, !indices, !half -> !half
    %9 = spirv.Tosa.Resize mode = <Bilinear>, %pooled, %quad, %pair, %pair2
        : !pooled, !quad, !pair, !pair -> !image
    spirv.ARM.GraphOutputs %9 : !image
  }
}
