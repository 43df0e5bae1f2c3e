// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// The engine, which is the code that turns a builder's state into an op, as one
// translation unit. The library MLIRBuilders::Runtime compiles this file. In a
// header-only build, Builders.h includes it instead.
//
// Projects that don't use CMake may compile this file themselves, so its path
// is stable. The other files in this directory are implementation details.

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
