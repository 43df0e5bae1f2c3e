// Hints leave alone what real IR spells out, and the minimal mode checks those
// for block arguments.

// REQUIRES: rebuild-all, mlir-22
// RUN: %python %S/../Rebuild/Inputs/rebuild.py %s > %t
// RUN: FileCheck %s --implicit-check-not=no-builder --implicit-check-not=.arguments < %t

// CHECK: kept tosa.while_loop bodyGraph.arguments 1

llvm.func @explicit_nothing(%p: !llvm.ptr, %n: i32, %flag: i1) attributes {arg_attrs = [{}, {}, {}]} {
  %0 = llvm.load %p {alignment = 0 : i64} : !llvm.ptr -> i32
  %1 = llvm.atomicrmw add %p, %n syncscope("") monotonic : !llvm.ptr, i32
  %one = llvm.mlir.constant(1 : index) : i32
  %2 = llvm.getelementptr %p[%one, 1, %one] : (!llvm.ptr, i32, i32) -> !llvm.ptr, !llvm.struct<(i8, array<2 x i8>)>
  llvm.return
}

func.func @mma(%a: vector<2xf16>) {
  %0 = nvvm.mma.sync A[%a, %a] B[%a, %a] C[%a, %a, %a, %a]
      {layoutA = #nvvm.mma_layout<col>, layoutB = #nvvm.mma_layout<row>, shape = #nvvm.shape<m = 8, n = 8, k = 4>}
      : (vector<2xf16>, vector<2xf16>, vector<2xf16>)
      -> !llvm.struct<(vector<2xf16>, vector<2xf16>, vector<2xf16>, vector<2xf16>)>
  %1 = rocdl.workitem.id.x : i32
  %2 = math.sqrt %a : vector<2xf16>
  return
}

func.func @smt(%n: i32) {
  %0 = smt.solver(%n) : (i32) -> i32 {
  ^bb0(%same: i32):
    %all = smt.forall ["x"] {
    ^bb0(%x: !smt.bool):
      smt.yield %x : !smt.bool
    } patterns {
    ^bb0(%x: !smt.bool):
      smt.yield %x : !smt.bool
    }
    smt.yield %same : i32
  }
  return
}

// The second loop's body takes a less exact type than the loop is given.
func.func @tosa(%flag: tensor<i1>, %x: tensor<2xf32>, %zero: tensor<1xf32>) {
  %0 = tosa.negate %x, %zero, %zero : (tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<2xf32>
  %1 = "tosa.while_loop"(%x) ({
  ^bb0(%old: tensor<2xf32>):
    tosa.yield %flag : tensor<i1>
  }, {
  ^bb0(%old: tensor<2xf32>):
    tosa.yield %old : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  %2 = "tosa.while_loop"(%x) ({
  ^bb0(%old: tensor<2xf32>):
    tosa.yield %flag : tensor<i1>
  }, {
  ^bb0(%old: tensor<?xf32>):
    tosa.yield %x : tensor<2xf32>
  }) : (tensor<2xf32>) -> tensor<2xf32>
  return
}
