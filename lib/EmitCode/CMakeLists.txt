# The passes --emit-builder-code and --emit-builder-examples. This folder is installed as source, and
# target_mlir_rebuilders() adds it to the user's build, so that it is compiled against their MLIR.
# For the same reason it compiles the two files that it needs from ../Support itself.
add_library(MLIRBuildersEmitCode OBJECT EXCLUDE_FROM_ALL
  AffineConstants.cpp BuiltinAttributes.cpp BuiltinTypes.cpp Catalog.cpp Constants.cpp Examples.cpp
  Imports.cpp Layout.cpp OpStatements.cpp Passes.cpp PlainValues.cpp Printer.cpp Recipe.cpp
  SourceFile.cpp SourceNames.cpp Text.cpp Translator.cpp Trial.cpp ../Support/CppSyntax.cpp
  ../Support/WriteFile.cpp)
target_include_directories(MLIRBuildersEmitCode PRIVATE ..)
target_link_libraries(MLIRBuildersEmitCode PRIVATE MLIRBuilders::Support)
_mlir_builders_wait_for_mlir_headers(MLIRBuildersEmitCode)
# MLIR's headers are most of the work, and a unity build reads them once.
set_target_properties(MLIRBuildersEmitCode PROPERTIES
  POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(NOT LLVM_ENABLE_RTTI AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  target_compile_options(MLIRBuildersEmitCode PRIVATE -fno-rtti)
endif()
