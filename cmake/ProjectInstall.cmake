# What other projects see of this one: embedded in their build, or installed.

if(NOT PROJECT_IS_TOP_LEVEL)
  # Only what the embedding project depends on is built, and nothing installed.
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

add_custom_target(install-depends ALL)
add_dependencies(install-depends MLIRBuildersHeaders)
if(TARGET test-depends)
  add_dependencies(test-depends install-depends)
endif()

# The generator looks for its .td files from bin/, so the layout is fixed.
set(package_dir lib/cmake/MLIRBuilders)

function(mlir_builders_export target name)
  if(TARGET ${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
    install(TARGETS ${target} EXPORT MLIRBuilders
      RUNTIME DESTINATION bin ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
    add_dependencies(install-depends ${target})
  endif()
endfunction()

mlir_builders_export(mlir-builder-gen mlir-builder-gen)
mlir_builders_export(mlir-builder-check mlir-builder-check)
foreach(name Builders Support Lowering Vulkan VulkanDevice)
  mlir_builders_export(MLIRBuilders${name} ${name})
endforeach()
foreach(name MLIRHeaders ToolSupport VulkanHeaders)
  mlir_builders_export(MLIRBuilders${name} detail::${name})
endforeach()

foreach(program mlir-builder-diff mlir-builder-fix mlir-builder-opt mlir-builder-run)
  if(program STREQUAL "mlir-builder-opt" AND MLIR_BUILDERS_MLIR_IS_NEWER)
    install(PROGRAMS "$<TARGET_FILE:${program}>" DESTINATION bin OPTIONAL)
  elseif(TARGET ${program})
    install(TARGETS ${program} RUNTIME DESTINATION bin)
    add_dependencies(install-depends ${program})
  endif()
endforeach()
# An MLIR outside the loader's path must still be found. The runner usually needs no library of it.
set(programs mlir-builder-check mlir-builder-diff mlir-builder-fix mlir-builder-gen mlir-builder-opt)
if(MLIR_BUILDERS_LLVM_IS_SHARED)
  list(APPEND programs mlir-builder-run)
endif()
foreach(program IN LISTS programs)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    set_property(TARGET ${program} APPEND PROPERTY INSTALL_RPATH "${LLVM_LIBRARY_DIR}")
  endif()
endforeach()

# Compiling every dialect's tables would take each project that uses the package minutes.
foreach(group Builders Core Transform)
  install(FILES $<TARGET_OBJECTS:MLIRBuilders${group}Tables> DESTINATION lib/mlir-builders)
  add_dependencies(install-depends MLIRBuilders${group}Tables)
endforeach()
install(DIRECTORY include/mlir-builders "${PROJECT_BINARY_DIR}/include/mlir-builders"
  DESTINATION include FILES_MATCHING PATTERN "*.h" PATTERN "*.cpp" PATTERN "*.td"
  PATTERN "*.manifest.json")
install(DIRECTORY dialects "${PROJECT_BINARY_DIR}/share/dialects" DESTINATION share/mlir-builders
  FILES_MATCHING PATTERN "*.td")
# target_mlir_rebuilders() compiles these into a user's program.
install(DIRECTORY lib/EmitCode lib/Support DESTINATION share/mlir-builders/lib)
install(DIRECTORY generated/manifests DESTINATION share/mlir-builders)
install(FILES LICENSE DESTINATION share/doc/mlir-builders RENAME copyright)
# The manual links to the examples, so they keep their places beside it.
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION share/doc/mlir-builders)
install(DIRECTORY docs examples DESTINATION share/doc/mlir-builders PATTERN build EXCLUDE)
add_dependencies(install-depends docs-core)

include(CMakePackageConfigHelpers)
set(staged "${PROJECT_BINARY_DIR}/CMakeFiles/package")
configure_file(cmake/MLIRBuildersConfig.cmake.in "${staged}/MLIRBuildersConfig.cmake" @ONLY)
write_basic_package_version_file("${staged}/MLIRBuildersConfigVersion.cmake"
  COMPATIBILITY AnyNewerVersion)
install(EXPORT MLIRBuilders NAMESPACE MLIRBuilders:: FILE MLIRBuildersTargets.cmake
  DESTINATION ${package_dir})
install(FILES
  "${staged}/MLIRBuildersConfig.cmake"
  "${staged}/MLIRBuildersConfigVersion.cmake"
  cmake/AddMLIRBuilders.cmake
  cmake/AddMLIRBuildersTestHarness.cmake
  cmake/MLIRBuildersFindVulkan.cmake
  cmake/mlir_builders_harness.py
  DESTINATION ${package_dir})

set(CPACK_PACKAGE_NAME mlir-builders)
set(CPACK_PACKAGE_VENDOR "The mlir-builder-gen project")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION
  "A generator, and its headers for every dialect of MLIR ${LLVM_VERSION_MAJOR}.")
string(JOIN - CPACK_PACKAGE_FILE_NAME mlir-builders ${PROJECT_VERSION}
  mlir${LLVM_VERSION_MAJOR} ${CMAKE_SYSTEM_NAME} ${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/[.](git|deps|cache|mypy_cache)/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")

# A .deb can only depend on an MLIR that is itself one.
find_program(MLIR_BUILDERS_DPKG_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(MLIR_BUILDERS_DPKG_SHLIBDEPS)
if(MLIR_BUILDERS_DPKG_SHLIBDEPS AND MLIR_DIR MATCHES "^(/usr)?/lib/llvm-([0-9]+)/")
  set(llvm ${CMAKE_MATCH_2})
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libmlir-${llvm}-dev, mlir-${llvm}-tools, llvm-${llvm}-dev, libzstd-dev, zlib1g-dev")
endif()
include(CPack)
