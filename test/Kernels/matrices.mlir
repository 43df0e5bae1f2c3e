// Elementwise ops on matrices, and what may follow a contraction, against the CPU.

// REQUIRES: mlir-builder-check
// RUN-IF lavapipe: %launches %s 8 8 | mlir-builder-check - --target=spirv
// RUN-IF libdevice: %launches %s 32 16 | mlir-builder-check - --target=ptx

!halves = memref<$Tx$Txf16>
!floats = memref<$Tx$Txf32>
!ints = memref<$Tx$Txi32>
!h = vector<$Tx$Txf16>
!f = vector<$Tx$Txf32>
!i = vector<$Tx$Txi32>
!H = !gpu.mma_matrix<$Tx$Txf16, "COp">
!F = !gpu.mma_matrix<$Tx$Txf32, "COp">
!I = !gpu.mma_matrix<$Tx$Txi32, "COp">
#matmul = {
  indexing_maps = [affine_map<(m, n, k) -> (m, k)>, affine_map<(m, n, k) -> (k, n)>,
                   affine_map<(m, n, k) -> (m, n)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

func.func @floats_on_cpu(%a: !floats, %b: !floats, %out: !floats) {
  %pad = arith.constant 0.0 : f32
  %c0 = arith.constant 0 : index
  %x = vector.transfer_read %a[%c0, %c0], %pad : !floats, !f
  %y = vector.transfer_read %b[%c0, %c0], %pad : !floats, !f
  %0 = arith.mulf %x, %y : !f
  %1 = arith.subf %0, %x : !f
  %2 = arith.maximumf %1, %y : !f
  %3 = arith.negf %2 : !f
  %4 = arith.minimumf %3, %x : !f
  %5 = arith.addf %4, %0 : !f
  %6 = arith.divf %5, %y : !f
  vector.transfer_write %6, %out[%c0, %c0] : !f, !floats
  return
}
gpu.module @floats {
  gpu.func @floats(%a: !floats, %b: !floats, %out: !floats) kernel attributes {mlir_builders.reference = @floats_on_cpu} {
    %c0 = arith.constant 0 : index
    %x = gpu.subgroup_mma_load_matrix %a[%c0, %c0] {leadDimension = $T : index} : !floats -> !F
    %y = gpu.subgroup_mma_load_matrix %b[%c0, %c0] {leadDimension = $T : index} : !floats -> !F
    %0 = gpu.subgroup_mma_elementwise mulf %x, %y : (!F, !F) -> !F
    %1 = gpu.subgroup_mma_elementwise subf %0, %x : (!F, !F) -> !F
    %2 = gpu.subgroup_mma_elementwise maxf %1, %y : (!F, !F) -> !F
    %3 = gpu.subgroup_mma_elementwise negatef %2 : (!F) -> !F
    %4 = gpu.subgroup_mma_elementwise minf %3, %x : (!F, !F) -> !F
    %5 = gpu.subgroup_mma_elementwise addf %4, %0 : (!F, !F) -> !F
    %6 = gpu.subgroup_mma_elementwise divf %5, %y : (!F, !F) -> !F
    gpu.subgroup_mma_store_matrix %6, %out[%c0, %c0] {leadDimension = $T : index} : !F, !floats
    gpu.return
  }
}

func.func @halves_on_cpu(%a: !halves, %b: !halves, %out: !halves) {
  %pad = arith.constant 0.0 : f16
  %c0 = arith.constant 0 : index
  %x = vector.transfer_read %a[%c0, %c0], %pad : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %pad : !halves, !h
  %0 = arith.mulf %x, %y : !h
  %1 = arith.subf %0, %x : !h
  %2 = arith.maximumf %1, %y : !h
  %3 = arith.negf %2 : !h
  vector.transfer_write %3, %out[%c0, %c0] : !h, !halves
  return
}
gpu.module @halves {
  gpu.func @halves(%a: !halves, %b: !halves, %out: !halves) kernel attributes {mlir_builders.reference = @halves_on_cpu} {
    %c0 = arith.constant 0 : index
    %x = gpu.subgroup_mma_load_matrix %a[%c0, %c0] {leadDimension = $T : index} : !halves -> !H
    %y = gpu.subgroup_mma_load_matrix %b[%c0, %c0] {leadDimension = $T : index} : !halves -> !H
    %0 = gpu.subgroup_mma_elementwise mulf %x, %y : (!H, !H) -> !H
    %1 = gpu.subgroup_mma_elementwise subf %0, %x : (!H, !H) -> !H
    %2 = gpu.subgroup_mma_elementwise maxf %1, %y : (!H, !H) -> !H
    %3 = gpu.subgroup_mma_elementwise negatef %2 : (!H) -> !H
    gpu.subgroup_mma_store_matrix %3, %out[%c0, %c0] {leadDimension = $T : index} : !H, !halves
    gpu.return
  }
}

func.func @ints_on_cpu(%a: !ints, %b: !ints, %out: !ints) {
  %pad = arith.constant 0 : i32
  %c0 = arith.constant 0 : index
  %x = vector.transfer_read %a[%c0, %c0], %pad : !ints, !i
  %y = vector.transfer_read %b[%c0, %c0], %pad : !ints, !i
  %zero = arith.constant dense<0> : !i
  %0 = arith.muli %x, %x : !i
  %1 = arith.subi %y, %0 : !i
  %2 = arith.divsi %1, %y : !i
  %3 = arith.subi %zero, %2 : !i
  %4 = arith.divui %0, %y : !i
  %5 = arith.addi %3, %4 : !i
  vector.transfer_write %5, %out[%c0, %c0] : !i, !ints
  return
}
gpu.module @ints {
  gpu.func @ints(%a: !ints, %b: !ints, %out: !ints) kernel attributes {mlir_builders.reference = @ints_on_cpu} {
    %c0 = arith.constant 0 : index
    %x = gpu.subgroup_mma_load_matrix %a[%c0, %c0] {leadDimension = $T : index} : !ints -> !I
    %y = gpu.subgroup_mma_load_matrix %b[%c0, %c0] {leadDimension = $T : index} : !ints -> !I
    %0 = gpu.subgroup_mma_elementwise muli %x, %x : (!I, !I) -> !I
    %1 = gpu.subgroup_mma_elementwise subi %y, %0 : (!I, !I) -> !I
    %2 = gpu.subgroup_mma_elementwise divs %1, %y : (!I, !I) -> !I
    %3 = gpu.subgroup_mma_elementwise negates %2 : (!I) -> !I
    %4 = gpu.subgroup_mma_elementwise divu %0, %y : (!I, !I) -> !I
    %5 = gpu.subgroup_mma_elementwise addi %3, %4 : (!I, !I) -> !I
    gpu.subgroup_mma_store_matrix %5, %out[%c0, %c0] {leadDimension = $T : index} : !I, !ints
    gpu.return
  }
}

// This stays on the matrix units.
kernel @relu(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = vector.contract #matmul %xf, %yf, %z : !f, !f into !f
  %zero = arith.constant dense<0.0> : !f
  %s = arith.subf %d, %z : !f
  %r = arith.maximumf %s, %zero : !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// MLIR can't give a matrix to a branch.
kernel @in_a_branch(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %is = arith.cmpf olt, %limit, %pf : f32
  %r = scf.if %is -> !f {
    scf.yield %z : !f
  } else {
    %d = vector.contract #matmul %xf, %yf, %z : !f, !f into !f
    scf.yield %d : !f
  }
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// The sum is carried, and then needed as a vector.
kernel @in_a_loop(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = scf.for %k = %c0 to %c2 step %c1 iter_args(%sum = %z) -> !f {
    %next = vector.contract #matmul %xf, %yf, %sum : !f, !f into !f
    scf.yield %next : !f
  }
  %r = math.absf %d : !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// A matrix has no constant but a splat.
kernel @varied_constant(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = vector.contract #matmul %xf, %yf, %z : !f, !f into !f
  %steps = vector.step : vector<$Txindex>
  %numbers = arith.index_cast %steps : vector<$Txindex> to vector<$Txi32>
  %row = arith.sitofp %numbers : vector<$Txi32> to vector<$Txf32>
  %bias = vector.broadcast %row : vector<$Txf32> to !f
  %r = arith.addf %d, %bias : !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// A sum in f16 is widened afterwards.
kernel @widened(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = vector.contract #matmul %x, %y, %x : !h, !h into !h
  %r = arith.extf %d : !h to !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// A sum is rounded on the way.
kernel @narrowed(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = vector.contract #matmul %xf, %yf, %z : !f, !f into !f
  %n = arith.truncf %d : !f to !h
  %r = arith.extf %n : !h to !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}

// The result is transposed.
kernel @transposed(%a: !halves, %b: !halves, %c: !floats, %out: !floats, %limit: f32) [$W] {
  %ph = arith.constant 0.0 : f16
  %pf = arith.constant 0.0 : f32
  %x = vector.transfer_read %a[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %y = vector.transfer_read %b[%c0, %c0], %ph {in_bounds = [true, true]} : !halves, !h
  %xf = arith.extf %x : !h to !f
  %yf = arith.extf %y : !h to !f
  %z = vector.transfer_read %c[%c0, %c0], %pf {in_bounds = [true, true]} : !floats, !f
  %d = vector.contract #matmul %xf, %yf, %z : !f, !f into !f
  %r = vector.transpose %d, [1, 0] : !f to !f
  vector.transfer_write %r, %out[%c0, %c0] {in_bounds = [true, true]} : !f, !floats
}
