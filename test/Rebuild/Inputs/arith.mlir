// Every arith op.

func.func @floats(%x: f32, %y: f32, %v: vector<4xf16>, %w: vector<4xf16>) {
  %0 = arith.addf %x, %y : f32
  %1 = arith.addf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %2 = arith.subf %x, %y : f32
  %3 = arith.subf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %4 = arith.mulf %x, %y : f32
  %5 = arith.mulf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %6 = arith.divf %x, %y : f32
  %7 = arith.divf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %8 = arith.remf %x, %y : f32
  %9 = arith.remf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %10 = arith.maximumf %x, %y : f32
  %11 = arith.maximumf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %12 = arith.minimumf %x, %y : f32
  %13 = arith.minimumf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %14 = arith.maxnumf %x, %y : f32
  %15 = arith.maxnumf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %16 = arith.minnumf %x, %y : f32
  %17 = arith.minnumf %v, %w fastmath<nnan,contract> : vector<4xf16>
  %18 = arith.negf %x : f32
  %19 = arith.negf %v fastmath<fast> : vector<4xf16>
  %20 = arith.cmpf olt, %x, %y : f32
  %21 = arith.cmpf une, %v, %w fastmath<ninf> : vector<4xf16>
  return
}

func.func @integers(%m: i32, %n: i32, %i: index, %j: index, %s: tensor<?xi8>, %t: tensor<?xi8>) {
  %0 = arith.addi %i, %j : index
  %1 = arith.addi %s, %t overflow<nsw> : tensor<?xi8>
  %2 = arith.subi %i, %j : index
  %3 = arith.subi %s, %t overflow<nuw> : tensor<?xi8>
  %4 = arith.muli %i, %j : index
  %5 = arith.muli %s, %t overflow<nsw, nuw> : tensor<?xi8>
  %6 = arith.shli %i, %j : index
  %7 = arith.shli %s, %t overflow<nuw> : tensor<?xi8>
  %8 = arith.divsi %s, %t : tensor<?xi8>
  %9 = arith.divsi %m, %n exact : i32
  %10 = arith.divui %s, %t : tensor<?xi8>
  %11 = arith.divui %m, %n exact : i32
  %12 = arith.shrsi %s, %t : tensor<?xi8>
  %13 = arith.shrsi %m, %n exact : i32
  %14 = arith.shrui %s, %t : tensor<?xi8>
  %15 = arith.shrui %m, %n exact : i32
  %16 = arith.andi %m, %n : i32
  %17 = arith.ori %m, %n : i32
  %18 = arith.xori %m, %n : i32
  %19 = arith.ceildivsi %m, %n : i32
  %20 = arith.ceildivui %m, %n : i32
  %21 = arith.floordivsi %m, %n : i32
  %22 = arith.remsi %m, %n : i32
  %23 = arith.remui %m, %n : i32
  %24 = arith.maxsi %m, %n : i32
  %25 = arith.maxui %m, %n : i32
  %26 = arith.minsi %m, %n : i32
  %27 = arith.minui %m, %n : i32
  %28:2 = arith.addui_extended %m, %n : i32, i1
  %29:2 = arith.addui_extended %s, %t : tensor<?xi8>, tensor<?xi1>
  %30:2 = arith.mulsi_extended %m, %n : i32
  %31:2 = arith.mului_extended %s, %t : tensor<?xi8>
  %less = arith.cmpi ult, %i, %j : index
  %equal = arith.cmpi eq, %s, %t : tensor<?xi8>
  %32 = arith.select %less, %m, %n : i32
  %33 = arith.select %less, %s, %t : tensor<?xi8>
  %34 = arith.select %equal, %t, %s : tensor<?xi1>, tensor<?xi8>
  return
}

func.func @casts(%n: i32, %x: f32, %tiny: f4E2M1FN, %scale: f8E8M0FNU) {
  %0 = arith.bitcast %x : f32 to i32
  %1 = arith.extsi %n : i32 to i64
  %2 = arith.extui %n : i32 to i48
  %3 = arith.trunci %n : i32 to i8
  %4 = arith.trunci %n overflow<nsw> : i32 to i16
  %5 = arith.extf %x : f32 to f64
  %6 = arith.extf %x fastmath<contract> : f32 to f80
  %7 = arith.truncf %x : f32 to f16
  %8 = arith.truncf %x toward_zero fastmath<afn> : f32 to bf16
  %9 = arith.fptosi %x : f32 to i16
  %10 = arith.fptoui %x : f32 to i8
  %11 = arith.sitofp %n : i32 to f16
  %12 = arith.uitofp %n : i32 to f64
  %13 = arith.index_cast %n : i32 to index
  %14 = arith.index_castui %n : i32 to index
  %15 = arith.scaling_extf %tiny, %scale : f4E2M1FN, f8E8M0FNU to f32
  %16 = arith.scaling_extf %tiny, %scale fastmath<nnan> : f4E2M1FN, f8E8M0FNU to f16
  %17 = arith.scaling_truncf %x, %scale : f32, f8E8M0FNU to f4E2M1FN
  %18 = arith.scaling_truncf %x, %scale upward fastmath<nsz> : f32, f8E8M0FNU to f4E2M1FN
  return
}

func.func @constants() {
  %0 = arith.constant true
  %1 = arith.constant -7 : i32
  %2 = arith.constant 0 : index
  %3 = arith.constant 2.5 : f16
  %4 = arith.constant dense<[1, 2, 3]> : tensor<3xi8>
  %5 = arith.constant dense<0.5> : vector<2x2xf32>
  return
}
