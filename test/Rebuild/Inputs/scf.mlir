// Every scf op.

func.func @for(%from: index, %to: index, %step: index, %x: f32, %a: i32, %b: i32, %c: i32) {
  scf.for %i = %from to %to step %step {
  }
  %0:2 = scf.for %i = %from to %to step %step iter_args(%float = %x, %int = %a) -> (f32, i32) {
    %next = arith.addi %int, %b : i32
    scf.yield %float, %next : f32, i32
  }
  scf.for unsigned %i = %a to %b step %c : i32 {
  }
  return
}

func.func @while(%start: i32, %limit: i32, %x: f32, %go: i1) {
  // The two regions have different arguments.
  %0:2 = scf.while (%i = %start) : (i32) -> (f32, i32) {
    %more = arith.cmpi slt, %i, %limit : i32
    scf.condition(%more) %x, %i : f32, i32
  } do {
  ^bb0(%float: f32, %i: i32):
    scf.yield %i : i32
  }
  scf.while : () -> () {
    scf.condition(%go)
  } do {
    scf.yield
  }
  return
}

func.func @branches(%condition: i1, %which: index, %x: f32, %y: f32) {
  scf.if %condition {
  }
  scf.if %condition {
  } else {
    %negated = arith.negf %x : f32
  }
  %0 = scf.if %condition -> f32 {
    scf.yield %x : f32
  } else {
    scf.yield %y : f32
  }
  scf.index_switch %which
  default {
    scf.yield
  }
  %1 = scf.index_switch %which -> f32
  case 7 {
    scf.yield %x : f32
  }
  case 2 {
    scf.yield %y : f32
  }
  default {
    scf.yield %0 : f32
  }
  scf.execute_region {
    scf.yield
  }
  %2 = scf.execute_region -> f32 no_inline {
    scf.yield %x : f32
  ^unreachable(%other: f32):
    scf.yield %other : f32
  }
  return
}

func.func @parallel(%a: index, %b: index, %c: index, %d: index, %e: index, %f: index, %x: f32,
                    %n: i32) {
  scf.parallel (%i) = (%a) to (%b) step (%c) {
  }
  %0:2 = scf.parallel (%i, %j) = (%a, %b) to (%c, %d) step (%e, %f) init (%x, %n) -> (f32, i32) {
    scf.reduce(%x, %n : f32, i32) {
    ^bb0(%lhs: f32, %rhs: f32):
      %sum = arith.addf %lhs, %rhs : f32
      scf.reduce.return %sum : f32
    }, {
    ^bb0(%lhs: i32, %rhs: i32):
      %product = arith.muli %lhs, %rhs : i32
      scf.reduce.return %product : i32
    }
  }
  return
}

func.func @forall(%from: index, %to: index, %step: index, %t: tensor<8xf32>, %part: tensor<1xf32>) {
  scf.forall (%i, %j) in (4, %to) {
  } {mapping = [#gpu.block<y>, #gpu.block<x>]}
  %0 = scf.forall (%i, %j) = (%from, 1) to (8, %to) step (2, %step) shared_outs(%out = %t)
      -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xf32> into tensor<8xf32>
    }
  }
  return
}
