// The whole output for a small module, which compiles alone and without a warning.

// RUN: %emit=file=%t.cpp %s
// RUN: diff %S/Inputs/example.cpp.txt %t.cpp
// RUN: %alone %t.cpp

// The pass leaves the IR as it is.
// RUN: mlir-builder-opt %s | diff - %t.ir

func.func @sum(%data: memref<?xf32>) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %n = memref.dim %data, %c0 : memref<?xf32>
  %sum = scf.for %i = %c0 to %n step %c1 iter_args(%partial = %zero) -> f32 {
    %x = memref.load %data[%i] : memref<?xf32>
    %next = arith.addf %partial, %x fastmath<reassoc, nnan> : f32
    scf.yield %next : f32
  }
  return %sum : f32
}
