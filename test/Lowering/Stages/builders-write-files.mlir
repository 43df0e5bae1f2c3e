// RUN: rm -rf %t
// RUN: mlir-builder-opt %s --builders-write-files=output-dir=%t | FileCheck %s
// RUN: FileCheck %s --check-prefix=FILE < %t/a.ptx

// CHECK: {{^}}module {
// FILE: some text
module attributes {mlir_builders.chip = "sm_80", mlir_builders.files = {a.ptx = "some text"}} {}
