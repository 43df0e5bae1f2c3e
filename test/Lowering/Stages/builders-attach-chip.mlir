// RUN: mlir-builder-opt %s --builders-attach-chip=chip=sm_90 --split-input-file --verify-diagnostics \
// RUN:   | FileCheck %s

// CHECK: module attributes {mlir_builders.chip = "sm_90"}
module {}

// -----

// expected-error @below {{has no lowering to PTX}}
spirv.module Logical GLSL450 {}
