find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_program(MLIR_BUILDERS_LIT NAMES lit llvm-lit lit.py REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" PATHS /usr/lib/llvm-22/bin)
find_program(MLIR_BUILDERS_FILECHECK NAMES FileCheck REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/libexec/llvm")
get_filename_component(MLIR_BUILDERS_TEST_TOOLS_DIR "${MLIR_BUILDERS_FILECHECK}" DIRECTORY)

# Whatever a test runs is a dependency of this target.
add_custom_target(test-depends DEPENDS mlir-builder-gen)

add_dependencies(test-depends mlir-builder-opt)
if(TARGET rewrite-pattern)
  add_dependencies(test-depends conversion-example rewrite-pattern)
endif()
add_subdirectory(Dialects)
add_subdirectory(Harness)
set(has_lowering False)
if(TARGET MLIRBuilders::Lowering)
  set(has_lowering True)
  add_subdirectory(Kernels)
endif()
if(TARGET mlir-builder-check)
  add_dependencies(test-depends mlir-builder-check)
endif()
set(has_fix False)
if(TARGET mlir-builder-fix)
  set(has_fix True)
  add_dependencies(test-depends mlir-builder-fix)
endif()
if(NOT MLIR_BUILDERS_CORE_ONLY)
  add_subdirectory(Generated)
  add_subdirectory(Package)
  add_subdirectory(Run)
  add_subdirectory(Simulator)
endif()
add_subdirectory(Vulkan)
if(LLVM_VERSION_MAJOR GREATER_EQUAL 22 OR MLIR_BUILDERS_CORE_ONLY)
  add_subdirectory(Sweep)
endif()
add_subdirectory(unit)
add_subdirectory(OddDialect)

# Inside LLVM's build, the generator is among LLVM's own programs.
get_target_property(generator_folder mlir-builder-gen RUNTIME_OUTPUT_DIRECTORY)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_custom_target(check
  COMMAND "${MLIR_BUILDERS_LIT}" -sv --show-unsupported "${CMAKE_CURRENT_BINARY_DIR}"
          "${CMAKE_CURRENT_BINARY_DIR}/unit"
  DEPENDS test-depends
  USES_TERMINAL VERBATIM)

# The part that the default run repeats on the oldest MLIR.
add_custom_target(check-reference
  COMMAND "${MLIR_BUILDERS_LIT}" -sv --show-unsupported "${CMAKE_CURRENT_BINARY_DIR}/Generator"
          "${CMAKE_CURRENT_BINARY_DIR}/Reference" "${CMAKE_CURRENT_BINARY_DIR}/Generated/stale.test"
          "${CMAKE_CURRENT_BINARY_DIR}/Upgrade/registered-ops.cpp"
          "${CMAKE_CURRENT_BINARY_DIR}/Upgrade/transfer.cpp"
          "${CMAKE_CURRENT_BINARY_DIR}/Dialects/coverage.test"
  DEPENDS mlir-builder-gen test-harness generated-files MLIRBuildersHeaders
  USES_TERMINAL VERBATIM)
