# The subcommands of mlir-builder-fix.
# Clang's own CMake package isn't used: Debian's fails unless all of clang's programs are installed.
set(clang_version 22)
if(NOT LLVM_VERSION_MAJOR EQUAL clang_version)
  message(STATUS "mlir-builders: skipping mlir-builder-fix, which is built with LLVM ${clang_version}. "
                 "That one works on code for any MLIR.")
  return()
elseif(MLIR_BUILDERS_MLIR_IS_IN_TREE)
  message(STATUS "mlir-builders: skipping mlir-builder-fix, which is built with an installed LLVM")
  return()
endif()
find_path(MLIR_BUILDERS_CLANG_INCLUDE_DIR clang/Tooling/Tooling.h
  PATHS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH)
find_library(MLIR_BUILDERS_CLANG_LIBRARY clang-cpp PATHS "${LLVM_LIBRARY_DIR}" NO_DEFAULT_PATH)
mark_as_advanced(MLIR_BUILDERS_CLANG_INCLUDE_DIR MLIR_BUILDERS_CLANG_LIBRARY)
set(clang_resources "${LLVM_LIBRARY_DIR}/clang/${clang_version}")
if(NOT MLIR_BUILDERS_CLANG_INCLUDE_DIR OR NOT MLIR_BUILDERS_CLANG_LIBRARY OR NOT TARGET LLVM
   OR NOT EXISTS "${clang_resources}/include/stddef.h")
  message(STATUS "mlir-builders: skipping mlir-builder-fix, which needs clang's headers and libclang-cpp "
                 "in ${LLVM_INSTALL_PREFIX} (Debian: libclang-22-dev and libclang-cpp22-dev)")
  return()
endif()

add_library(MLIRBuildersRefactor STATIC EXCLUDE_FROM_ALL
  Adopt/Adopt.cpp Adopt/Arguments.cpp Adopt/Bodies.cpp Adopt/Builders.cpp Adopt/Completion.cpp
  Adopt/Effects.cpp Adopt/Include.cpp Adopt/Library.cpp Adopt/Order.cpp Adopt/Plan.cpp
  Adopt/PlanKnown.cpp Adopt/PlanMake.cpp Adopt/Select.cpp Adopt/Shortcuts.cpp Adopt/Sites.cpp
  Adopt/Spell.cpp Adopt/Trial.cpp
  Driver/Classes.cpp Driver/Commands.cpp Driver/Edits.cpp Driver/Files.cpp Driver/Flags.cpp
  Driver/Includers.cpp Driver/Run.cpp Driver/Unit.cpp
  Upgrade/Apply.cpp Upgrade/Includes.cpp Upgrade/Names.cpp Upgrade/Overloads.cpp Upgrade/Sites.cpp
  Upgrade/Arguments.cpp Upgrade/Identify.cpp Upgrade/IRFiles.cpp Upgrade/Upgrade.cpp)
mlir_builders_configure_target(MLIRBuildersRefactor)
# Reading clang's headers is most of the work, so one translation unit does it.
set_target_properties(MLIRBuildersRefactor PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(MLIRBuildersRefactor SYSTEM PUBLIC "${MLIR_BUILDERS_CLANG_INCLUDE_DIR}")
target_compile_definitions(MLIRBuildersRefactor PRIVATE "MLIR_BUILDERS_CLANG_RESOURCES=\"${clang_resources}\"")
target_link_libraries(MLIRBuildersRefactor PUBLIC MLIRBuildersUpgrade "${MLIR_BUILDERS_CLANG_LIBRARY}")
