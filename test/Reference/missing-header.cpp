// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Without the dialect's header, the first error says so. With clang it is the
// only one.

// clang-format off
// RUN: not %check-cxx %s 2> %t && grep -m1 'error: ' %t | FileCheck %s
// RUN: %if other-cxx %{ not %check-other-cxx %s 2> %t && grep -m1 'error: ' %t | FileCheck %s %}
// RUN: %if cxx-clang %{ %check-cxx %s -Xclang -verify -Xclang -verify-ignore-unexpected=note %}
// CHECK: the builder header for this op is missing
// clang-format on

#include "mlir-builders/Builders.h"

struct OpWithoutHeader;

void use(mlir::OpBuilder &b, mlir::Location loc) {
  // expected-error@*:* {{the builder header for this op is missing}}
  mlir::builders::make<OpWithoutHeader>(b, loc).anything(1).build();
}
