# What changed between two versions of MLIR, for mlir-builder-diff and mlir-builder-fix upgrade.
add_library(MLIRBuildersUpgrade STATIC EXCLUDE_FROM_ALL
  Classes.cpp Compare.cpp CompareCases.cpp CompareCode.cpp CompareIR.cpp CompareSetters.cpp
  CompareSignatures.cpp CompareTraits.cpp Constraints.cpp MatchClasses.cpp MatchSetters.cpp
  Message.cpp Predicates.cpp ReadClasses.cpp Rearrange.cpp Report.cpp Sighting.cpp Spelling.cpp
  Scanner/Arguments.cpp Scanner/FindUses.cpp Scanner/Names.cpp Scanner/ScanIR.cpp
  Scanner/ScanSource.cpp Scanner/SourceTree.cpp Scanner/Templates.cpp Scanner/Tokens.cpp
  Tree/FindFiles.cpp Tree/Generate.cpp)
mlir_builders_configure_target(MLIRBuildersUpgrade)
mlir_builders_optimize_target(MLIRBuildersUpgrade)
# The files are small, and share most of their template instances.
set_target_properties(MLIRBuildersUpgrade PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 9)
target_link_libraries(MLIRBuildersUpgrade PUBLIC MLIRBuildersManifest)

# An MLIR tree may have other dialects than the MLIR in use, so its reader gets every row of the
# table. This replaces the function that dialects/ read the same table with.
function(dialect name name_in_ir)
  _mlir_builders_parse_row()
  if(NOT ARG_SINCE)
    set(ARG_SINCE 0)
  endif()
  set(has_hints false)
  if(EXISTS "${PROJECT_SOURCE_DIR}/dialects/${name}.td")
    set(has_hints true)
  endif()
  list(JOIN ARG_OPS " " ops)
  list(JOIN ARG_HEADERS " " headers)
  set(rows "${rows}{\"${name}\", \"${name_in_ir}\", ${ARG_SINCE}, ${has_hints}, \"${ops}\", \"${headers}\"},\n"
    PARENT_SCOPE)
endfunction()
set(rows "")
include("${PROJECT_SOURCE_DIR}/dialects/Dialects.cmake")
file(CONFIGURE OUTPUT DialectRows.inc CONTENT "${rows}")
target_include_directories(MLIRBuildersUpgrade PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_definitions(MLIRBuildersUpgrade PRIVATE
  "MLIR_BUILDERS_GENERATOR=\"$<TARGET_FILE:mlir-builder-gen>\"")
