// RUN: mlir-builder-opt %s --builders-attach-device=profile=%S/../Inputs/device.json | FileCheck %s

// REQUIRES: vulkan

// CHECK: mlir_builders.device = {extended_subgroup_types = false, name = "Test GPU",
// CHECK-SAME: spirv.target_env = {{.*}}subgroup_size = 16
module {}
