// The two versions of examples/conversion give the same IR, and the one with
// builders is no longer. docs/internals/performance.md quotes their sizes.

// REQUIRES: mlir-22-or-later
// RUN: conversion-example positional %s > %t.positional
// RUN: conversion-example builders %s > %t.builders
// RUN: diff -u %t.positional %t.builders
// RUN: FileCheck %s < %t.builders
// RUN: %python %S/Inputs/sizes.py %source_root

// CHECK-LABEL: func @scalars
// CHECK: math.exp
// CHECK: arith.cmpi slt
// CHECK: arith.divui
func.func @scalars(%x: f16, %n: vector<4xi8>, %a: index, %b: index) -> (f16, vector<4xi8>, index) {
  %0 = math.tanh %x : f16
  %1 = math.absi %n : vector<4xi8>
  %2 = arith.ceildivui %a, %b : index
  return %0, %1, %2 : f16, vector<4xi8>, index
}

// CHECK-LABEL: func @buffers
// CHECK-COUNT-3: scf.for
func.func @buffers(%m: memref<?x8xf32>, %v: memref<8xf32>, %in: memref<?xf32>, %out: memref<?xf32>) {
  memref.copy %in, %out : memref<?xf32> to memref<?xf32>
  linalg.matvec ins(%m, %v : memref<?x8xf32>, memref<8xf32>) outs(%out : memref<?xf32>)
  return
}

// CHECK-LABEL: func @softmax
// CHECK-COUNT-4: linalg.generic
func.func @softmax(%in: tensor<?x16xf32>, %out: tensor<?x16xf32>) -> tensor<?x16xf32> {
  %0 = linalg.softmax dimension(1) ins(%in : tensor<?x16xf32>) outs(%out : tensor<?x16xf32>) -> tensor<?x16xf32>
  return %0 : tensor<?x16xf32>
}
