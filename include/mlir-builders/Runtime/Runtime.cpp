// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The whole engine as one translation unit. MLIRBuilders::Runtime compiles this
// file, and without that Builders.h includes it.

// NOLINTBEGIN(bugprone-suspicious-include)
#include "mlir-builders/Runtime/Arguments.cpp"
#include "mlir-builders/Runtime/Build.cpp"
#include "mlir-builders/Runtime/Call.cpp"
#include "mlir-builders/Runtime/Constraints.cpp"
#include "mlir-builders/Runtime/Create.cpp"
#include "mlir-builders/Runtime/Descriptions.cpp"
#include "mlir-builders/Runtime/From.cpp"
#include "mlir-builders/Runtime/Generic.cpp"
#include "mlir-builders/Runtime/Hints.cpp"
#include "mlir-builders/Runtime/Journal.cpp"
#include "mlir-builders/Runtime/Numbers.cpp"
#include "mlir-builders/Runtime/Parameters.cpp"
#include "mlir-builders/Runtime/Regions.cpp"
#include "mlir-builders/Runtime/State.cpp"
#include "mlir-builders/Runtime/TryBuild.cpp"
#include "mlir-builders/Runtime/Undo.cpp"
#include "mlir-builders/Runtime/Verify.cpp"
// NOLINTEND(bugprone-suspicious-include)
