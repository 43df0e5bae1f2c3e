// The rarer shapes of op, from dialects outside the core ten, survive being
// made again with their builders.

// REQUIRES: rebuild-all, mlir-22
// DEFINE: %{opt} = mlir-builder-opt %s --mlir-print-op-generic --mlir-print-debuginfo
// RUN: %{opt} -o %t.before
// RUN: %{opt} --rebuild-with-builders --rebuild-report -o %t.all 2> %t.all.report
// RUN: %{opt} --rebuild-with-builders=minimal --rebuild-report -o %t.min 2> %t.min.report
// RUN: diff %t.before %t.all
// RUN: diff %t.before %t.min
// RUN: FileCheck %s --implicit-check-not=no-builder < %t.all.report
// RUN: FileCheck %s --implicit-check-not=no-builder < %t.min.report

// CHECK: rebuilt affine.dma_start 2
// CHECK: rebuilt cf.switch 3
// CHECK: rebuilt emitc.switch 1
// CHECK: rebuilt gpu.spmm_buffer_size 2
// CHECK: rebuilt llvm.func 7
// CHECK: rebuilt llvm.switch 1
// CHECK: rebuilt ptr.load 1
// CHECK: rebuilt transform.alternatives 1
// CHECK: rebuilt transform.loop.unroll 1
// CHECK: rebuilt wasmssa.if 2

// Variadics of variadics, with empty groups and with none.

func.func @switches(%key: i8, %x: f32, %y: index) {
  cf.switch %key : i8, [
    default: ^one(%x : f32),
    -3: ^two(%x, %y : f32, index),
    0: ^none,
    100: ^one(%x : f32)
  ]
^one(%a: f32):
  cf.switch %key : i8, [default: ^none]
^two(%b: f32, %c: index):
  cf.switch %key : i8, [default: ^none, 1: ^none, 2: ^none]
^none:
  return
}

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @unwinder(...) -> i32
llvm.func @may_throw(i64)

llvm.func @branches(%key: i64, %address: !llvm.ptr, %known: i1) {
  llvm.intr.assume %known ["align"(%address, %key : !llvm.ptr, i64), "cold"()] : i1
  llvm.call @may_throw(%key) ["state"(), "live"(%address : !llvm.ptr)] : (i64) -> ()
  %n = llvm.call @printf(%address, %key) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
  %m = llvm.call %address(%n) : !llvm.ptr, (i32) -> f32
  llvm.switch %key : i64, ^end [
    7: ^jump(%address : !llvm.ptr),
    8: ^end
  ] {branch_weights = array<i32: 1, 20, 300>}
^jump(%to: !llvm.ptr):
  llvm.indirectbr %to : !llvm.ptr, [^end, ^jump(%address : !llvm.ptr)]
^end:
  llvm.return
}

llvm.func @catches(%x: i64) attributes {personality = @unwinder} {
  llvm.invoke @may_throw(%x) to ^done(%x : i64) unwind ^thrown : (i64) -> ()
^done(%y: i64):
  llvm.return
^thrown:
  %pad = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  %code = llvm.extractvalue %pad[1] : !llvm.struct<(ptr, i32)>
  llvm.resume %pad : !llvm.struct<(ptr, i32)>
}

// Native properties, set and left at their defaults.

llvm.func @flags(%x: i32, %base: !llvm.ptr) {
  %0 = llvm.add %x, %x overflow<nsw, nuw> : i32
  %1 = llvm.mul %0, %x : i32
  %2 = llvm.trunc %1 overflow<nuw> : i32 to i8
  %3 = llvm.getelementptr inbounds|nuw %base[%x, 2] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<4 x f32>
  %4 = llvm.getelementptr %base[%x] : (!llvm.ptr, i32) -> !llvm.ptr, f32
  %lane = nvvm.read.ptx.sreg.laneid : i32
  %item = rocdl.workitem.id.x : i32
  llvm.return
}

func.func @properties(%p: !ptr.ptr<#ptr.generic_space>, %i: index) {
  %0 = ptr.ptr_add inbounds %p, %i : !ptr.ptr<#ptr.generic_space>, index
  %1 = ptr.load volatile %0 atomic syncscope("agent") acquire alignment = 8 : !ptr.ptr<#ptr.generic_space> -> i64
  ptr.store %1, %p : i64, !ptr.ptr<#ptr.generic_space>
  %2 = affine.linearize_index disjoint [%i, %i] by (%i, 6) : index
  %3:3 = affine.delinearize_index %2 into (2, %i) : index, index, index
  return
}

// The op with the most fields, and regions that return without a result.

llvm.func internal fastcc @decorated(%p: !llvm.ptr {llvm.noalias}) -> (i16 {llvm.signext})
    attributes {alignment = 32 : i64, dso_local, no_inline, section = "hot",
                passthrough = ["cold"], reqd_work_group_size = array<i32: 8, 4, 1>,
                target_cpu = "generic", note = "discardable"} {
  %0 = llvm.mlir.constant(5 : i16) : i16
  llvm.return %0 : i16
}

llvm.mlir.global private constant @limit() : i64 {
  %0 = llvm.mlir.constant(9 : index) : i64
  llvm.return %0 : i64
}

// Result segments.

func.func @segments(%a: !gpu.sparse.spmat_handle, %b: !gpu.sparse.dntensor_handle) {
  %size = gpu.spmm_buffer_size %a, %b, %b : index into f32
  %sizes:3, %token = gpu.spmm_buffer_size async [] %a, %b, %b : index, index, index into f16
  return
}

// Variadic regions.

emitc.func @choose(%key: i32) {
  emitc.switch %key : i32
  case 4 {
    emitc.call_opaque "four"(%key) : (i32) -> ()
    emitc.yield
  }
  case 9 {
    emitc.yield
  }
  default {
    emitc.call @choose(%key) : (i32) -> ()
  }
  emitc.return
}

func.func @quantified() {
  %0 = smt.forall ["n"] {
  ^bb0(%n: !smt.int):
    %same = smt.eq %n, %n : !smt.int
    smt.yield %same : !smt.bool
  } patterns {
  ^bb0(%n: !smt.int):
    smt.yield %n : !smt.int
  }, {
  ^bb0(%n: !smt.int):
    %twice = smt.int.add %n, %n
    smt.yield %twice : !smt.int
  }
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @attempts(%root: !transform.any_op {transform.consumed}) {
    transform.alternatives %root : !transform.any_op {
    ^bb0(%scope: !transform.any_op):
      %loops = transform.structured.match ops{["scf.for"]} in %scope
          : (!transform.any_op) -> !transform.any_op
      transform.loop.unroll %loops {factor = 3} : !transform.any_op
    }, {
    ^bb0(%scope: !transform.any_op):
      transform.apply_patterns to %scope {
        transform.apply_patterns.vector.lower_broadcast
      } : !transform.any_op
    }
    transform.yield
  }
}

// Regions named `if` and `else`, on an op with a successor.

wasmssa.func @keywords() -> i32 {
  %flag = wasmssa.const 1 : i32
  wasmssa.if %flag (%flag) : i32 : {
  ^bb0(%input: i32):
    wasmssa.block_return %input : i32
  } else {
  ^bb0(%input: i32):
    %other = wasmssa.const 2 : i32
    wasmssa.block_return %other : i32
  } > ^chosen
^chosen(%value: i32):
  wasmssa.if %value : {
    wasmssa.block_return
  } > ^end
^end:
  wasmssa.return %flag : i32
}

// Ops that are not in ODS, and fields that hints work out.

func.func @copies(%far: memref<64xf32>, %near: memref<8x8xf32, 1>, %tag: memref<1xi32>, %n: index) {
  affine.for %i = 0 to %n step 8 {
    affine.dma_start %far[%i], %near[0, 0], %tag[0], %n : memref<64xf32>, memref<8x8xf32, 1>, memref<1xi32>
    affine.dma_start %far[%i + 1], %near[%i, %i], %tag[%i], %n, %n, %n : memref<64xf32>, memref<8x8xf32, 1>, memref<1xi32>
    affine.dma_wait %tag[0], %n : memref<1xi32>
  }
  %sum = affine.parallel (%i, %j) = (0, 2) to (min(8, symbol(%n)), 8) step (1, 2) reduce ("addf") -> f32 {
    %x = affine.load %near[%i, %j] : memref<8x8xf32, 1>
    affine.yield %x : f32
  }
  %token, %later = async.execute -> !async.value<f32> {
    async.yield %sum : f32
  }
  %now = async.await %later : !async.value<f32>
  omp.parallel num_threads(%n : index) {
    omp.barrier
    omp.terminator
  }
  acc.parallel async(%n : index) {
    acc.yield
  }
  return
}

pdl.pattern : benefit(1) {
  %value = pdl.operand
  %root = pdl.operation(%value : !pdl.value)
  pdl.rewrite %root {
    %values = pdl.range %value, %value : !pdl.value, !pdl.value
    pdl.replace %root with (%values : !pdl.range<value>)
  }
}
