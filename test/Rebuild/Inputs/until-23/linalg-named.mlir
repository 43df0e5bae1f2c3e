// The named linalg ops that main drops, or spells another way.

func.func @abs(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.abs ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.abs ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @add(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.add ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.add ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @ceil(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.ceil ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.ceil ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @div(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.div ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.div ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @div_unsigned(%t0: tensor<4x?xi32>, %t1: tensor<4x?xi32>, %tOut: tensor<4x?xi32>,
    %m0: memref<4x?xi32>, %m1: memref<4x?xi32>, %mOut: memref<4x?xi32>) {
  %0 = linalg.div_unsigned ins(%t0, %t1 : tensor<4x?xi32>, tensor<4x?xi32>)
      outs(%tOut : tensor<4x?xi32>) -> tensor<4x?xi32>
  linalg.div_unsigned ins(%m0, %m1 : memref<4x?xi32>, memref<4x?xi32>)
      outs(%mOut : memref<4x?xi32>)
  return
}

func.func @erf(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.erf ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.erf ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @exp(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.exp ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.exp ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @floor(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.floor ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.floor ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @log(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.log ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.log ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @max(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.max ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.max ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @min(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.min ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.min ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @mul(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.mul ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.mul ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @negf(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.negf ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.negf ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @powf(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.powf ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.powf ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @reciprocal(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.reciprocal ins(%t0 : tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.reciprocal ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @round(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.round ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.round ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @rsqrt(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.rsqrt ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.rsqrt ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @select(%t0: tensor<4x?xi1>, %t1: tensor<4x?xf32>, %t2: tensor<4x?xf32>,
    %tOut: tensor<4x?xf32>, %m0: memref<4x?xi1>, %m1: memref<4x?xf32>, %m2: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.select ins(%t0, %t1, %t2 : tensor<4x?xi1>, tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.select ins(%m0, %m1, %m2 : memref<4x?xi1>, memref<4x?xf32>, memref<4x?xf32>)
      outs(%mOut : memref<4x?xf32>)
  return
}

func.func @sqrt(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.sqrt ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.sqrt ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @square(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.square ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.square ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @sub(%t0: tensor<4x?xf32>, %t1: tensor<4x?xf32>, %tOut: tensor<4x?xf32>,
    %m0: memref<4x?xf32>, %m1: memref<4x?xf32>, %mOut: memref<4x?xf32>) {
  %0 = linalg.sub ins(%t0, %t1 : tensor<4x?xf32>, tensor<4x?xf32>)
      outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.sub ins(%m0, %m1 : memref<4x?xf32>, memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @tanh(%t0: tensor<4x?xf32>, %tOut: tensor<4x?xf32>, %m0: memref<4x?xf32>,
    %mOut: memref<4x?xf32>) {
  %0 = linalg.tanh ins(%t0 : tensor<4x?xf32>) outs(%tOut : tensor<4x?xf32>) -> tensor<4x?xf32>
  linalg.tanh ins(%m0 : memref<4x?xf32>) outs(%mOut : memref<4x?xf32>)
  return
}

func.func @elementwise_unary(%t0: tensor<2x3xf32>, %tOut: tensor<2x3xf32>, %m0: memref<2x3xf32>,
    %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%t0 : tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%m0 : memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @elementwise_binary(%t0: tensor<2x3xf32>, %t1: tensor<2x3xf32>, %tOut: tensor<2x3xf32>,
    %m0: memref<2x3xf32>, %m1: memref<2x3xf32>, %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%t0, %t1 : tensor<2x3xf32>, tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%m0, %m1 : memref<2x3xf32>, memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}

func.func @elementwise_ternary(%t0: tensor<2x3xi1>, %t1: tensor<2x3xf32>, %t2: tensor<2x3xf32>,
    %tOut: tensor<2x3xf32>, %m0: memref<2x3xi1>, %m1: memref<2x3xf32>, %m2: memref<2x3xf32>,
    %mOut: memref<2x3xf32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%t0, %t1, %t2 : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>)
      outs(%tOut : tensor<2x3xf32>) -> tensor<2x3xf32>
  linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%m0, %m1, %m2 : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>)
      outs(%mOut : memref<2x3xf32>)
  return
}
