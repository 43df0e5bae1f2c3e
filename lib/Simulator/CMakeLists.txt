# The PTX simulator. It leaves it to the program to link LLVM's Support, static
# or shared.
add_library(MLIRBuildersSimulator STATIC EXCLUDE_FROM_ALL
  Checks/Bounds.cpp
  Checks/Ordering.cpp
  Checks/Races.cpp
  Checks/Reports.cpp
  Checks/Undefined.cpp
  Decode/DataFlow.cpp
  Decode/DecodeKernel.cpp
  Decode/Decoder.cpp
  Decode/Symbols.cpp
  Decode/UnsetRegisters.cpp
  Execute/Calls.cpp
  Execute/Interpreter.cpp
  Execute/Launch.cpp
  Execute/Machine.cpp
  Execute/Scheduler.cpp
  Execute/SpecialRegisters.cpp
  Execute/Synchronization.cpp
  Instructions/Atomic.cpp
  Instructions/Bits.cpp
  Instructions/Compare.cpp
  Instructions/Control.cpp
  Instructions/Convert.cpp
  Instructions/DynamicMemory.cpp
  Instructions/Float.cpp
  Instructions/FloatFormat.cpp
  Instructions/Fragment.cpp
  Instructions/Integer.cpp
  Instructions/Matrix.cpp
  Instructions/Memory.cpp
  Instructions/Move.cpp
  Instructions/Parameters.cpp
  Instructions/SystemCalls.cpp
  Instructions/Warp.cpp
  Syntax/Lexer.cpp
  Syntax/ParseBody.cpp
  Syntax/ParseModule.cpp
  Syntax/ParseVariables.cpp
  Syntax/Types.cpp
  Simulator.cpp)
mlir_builders_configure_target(MLIRBuildersSimulator)
mlir_builders_optimize_target(MLIRBuildersSimulator)
target_include_directories(MLIRBuildersSimulator PUBLIC "${PROJECT_SOURCE_DIR}/lib")
# The files are small and share their headers, so they compile in batches.
set_target_properties(MLIRBuildersSimulator PROPERTIES
  POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 12)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # The host must round each operation as it is written.
  target_compile_options(MLIRBuildersSimulator PRIVATE -ffp-contract=off -fno-fast-math)
endif()
