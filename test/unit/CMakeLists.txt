find_package(GTest REQUIRED)

# add_unit_test(<name> SOURCES <file>... [LINK_LIBRARIES <library>...])
# lit finds the program by its name, which must end in "Tests".
function(add_unit_test name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LINK_LIBRARIES" ${ARGN})
  add_executable(${name} ${ARG_SOURCES})
  mlir_builders_configure_target(${name})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/test/unit/bin")
  target_link_libraries(${name} PRIVATE GTest::gtest_main ${ARG_LINK_LIBRARIES})
  add_dependencies(test-depends ${name})
endfunction()

file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)

# These compare with MLIR's own builders. Most of them also suit LLVM 19's source, for assertions.
if(LLVM_VERSION_MAJOR GREATER_EQUAL 22 OR MLIR_BUILDERS_CORE_ONLY)
  add_subdirectory(Builders)
endif()
if(NOT MLIR_BUILDERS_CORE_ONLY)
  add_subdirectory(Simulator)
endif()
if(MLIR_BUILDERS_HAVE_VULKAN)
  add_subdirectory(Vulkan)
endif()
