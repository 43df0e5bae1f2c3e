add_library(MLIRBuildersCheck STATIC EXCLUDE_FROM_ALL
  Check.cpp
  CPUFunction.cpp
  FindSubjects.cpp
  Inputs.cpp
  Launches.cpp
  LowerForCPU.cpp
  Machine.cpp
  Process.cpp
  Reference.cpp
  Signatures.cpp
  Subjects.cpp
  Targets.cpp
  Trial.cpp
  Undefined.cpp
  VectorAccesses.cpp
  Verdict.cpp
  Wrapper.cpp)
# Reading MLIR's headers is most of the work, so one translation unit does it.
set_target_properties(MLIRBuildersCheck PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
mlir_builders_configure_target(MLIRBuildersCheck)
target_link_libraries(MLIRBuildersCheck PUBLIC
  MLIRBuildersRun MLIRBuilders::Lowering MLIRExecutionEngine ${MLIR_BUILDERS_MLIR_LIBS}
  ${CMAKE_DL_LIBS})
