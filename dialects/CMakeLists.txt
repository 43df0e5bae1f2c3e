# The builders of MLIR's own dialects. Linking a target generates its headers:
#
#   MLIRBuilders::<Name>     mlir-builders/<Name>.h
#   MLIRBuilders::Core       the ten core dialects
#   MLIRBuilders::Builders   every dialect of the MLIR in use
#
# Together with MLIRBuilders::Runtime, it also compiles their tables.

# Sets `result` to those of the files that MLIR has, as they are written in an include.
function(_mlir_builders_keep_existing result)
  list(TRANSFORM ARGN PREPEND mlir/Dialect/)
  list(TRANSFORM ARGN REPLACE "^mlir/Dialect/mlir/" "mlir/")
  set(existing "")
  foreach(file IN LISTS ARGN)
    foreach(folder IN LISTS MLIR_INCLUDE_DIRS)
      if(EXISTS "${folder}/${file}")
        list(APPEND existing "${file}")
      endif()
    endforeach()
  endforeach()
  set(${result} "${existing}" PARENT_SCOPE)
endfunction()

# Notes a row of the table in this folder's properties. A second row of a name adds to the first.
function(dialect name name_in_ir)
  _mlir_builders_parse_row()
  _mlir_builders_keep_existing(ops ${ARG_OPS})
  _mlir_builders_keep_existing(headers ${ARG_HEADERS})
  if(NOT headers OR LLVM_VERSION_MAJOR LESS "${ARG_SINCE}")
    set(ops "")
  endif()
  set_property(DIRECTORY APPEND PROPERTY names ${name})
  set_property(DIRECTORY APPEND PROPERTY all_op_files ${ops})
  set_property(DIRECTORY APPEND PROPERTY ${name}_ops ${ops})
  set_property(DIRECTORY APPEND PROPERTY ${name}_headers ${headers})
  set_property(DIRECTORY PROPERTY ${name}_in_ir ${name_in_ir})
  if(ARG_CORE)
    set_property(DIRECTORY APPEND PROPERTY core ${name})
  endif()
endfunction()

# Writes a row as TableGen, and sets `result` to the dialect's .td. Where a dialect has hints, their
# file includes the row as mlir-builders/Ops/<name>.td. Elsewhere the row is all there is.
function(_mlir_builders_write_row name result)
  set(td "${CMAKE_CURRENT_SOURCE_DIR}/${name}.td")
  set(row "${PROJECT_BINARY_DIR}/include/mlir-builders/Ops/${name}.td")
  if(NOT EXISTS "${td}")
    set(td "${PROJECT_BINARY_DIR}/share/dialects/${name}.td")
    set(row "${td}")
  endif()
  string(MAKE_C_IDENTIFIER "MLIR_BUILDERS_OPS_${name}_TD" guard)
  string(TOUPPER "${guard}" guard)
  get_directory_property(name_in_ir ${name}_in_ir)
  get_directory_property(ops ${name}_ops)
  get_directory_property(headers ${name}_headers)
  list(REMOVE_DUPLICATES ops)
  list(REMOVE_DUPLICATES headers)
  list(TRANSFORM ops REPLACE ".+" "include \"\\0\"\n")
  list(JOIN ops "" includes)
  list(TRANSFORM headers REPLACE ".+" "\n  \"\\0\"")
  list(JOIN headers "," quoted_headers)
  configure_file(Ops.td.in "${row}" @ONLY)
  set(${result} "${td}" PARENT_SCOPE)
endfunction()

# Makes mlir-builders/<name>.h from `td`, as a part of the target <group>.
function(_mlir_builders_add_upstream name td group)
  string(REPLACE "/" "" target "${name}")
  # Some op files include their neighbours by file name alone.
  get_directory_property(ops ${name}_ops)
  list(GET ops 0 first)
  get_filename_component(own_folder "${first}" DIRECTORY)
  list(TRANSFORM MLIR_INCLUDE_DIRS APPEND "/${own_folder}" OUTPUT_VARIABLE includes)
  add_mlir_builders(MLIRBuilders${target} TD "${td}"
    INCLUDES "${PROJECT_SOURCE_DIR}/include" "${PROJECT_BINARY_DIR}/include"
             "${CMAKE_CURRENT_SOURCE_DIR}" ${includes}
    # Whoever builds these headers can do nothing about that warning.
    FLAGS -no-warn-on-bypassed-builders
    OUTPUT "${PROJECT_BINARY_DIR}/include/mlir-builders/${name}.h"
    LIGHT_OUTPUT "${PROJECT_BINARY_DIR}/include/mlir-builders/Light/${name}.h")
  add_library(MLIRBuilders::${target} ALIAS MLIRBuilders${target})
  set_target_properties(MLIRBuilders${target} PROPERTIES MLIR_BUILDERS_GROUP ${group})
  add_dependencies(MLIRBuilders${group} MLIRBuilders${target}IncGen)
  add_dependencies(MLIRBuilders${group}Tables MLIRBuilders${target}IncGen)
  # Most of a source's time goes into MLIR's headers, so relatives are compiled together.
  set(source "${PROJECT_BINARY_DIR}/include/mlir-builders/${name}.gen.cpp")
  set(family ${group})
  if(group STREQUAL "Builders" AND name MATCHES "^(LLVM|NVVM|ROCDL|XeVM|VCIX|Open)")
    set(family LLVM)
  endif()
  target_sources(MLIRBuilders${group}Tables PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${family})
  set(MLIR_BUILDERS_ALL_TARGETS ${MLIR_BUILDERS_ALL_TARGETS} MLIRBuilders${target} PARENT_SCOPE)
endfunction()

include(Dialects.cmake)
if(MLIR_BUILDERS_MLIR_IS_NEWER)
  include(NewDialects.cmake)
  if(MLIR_BUILDERS_MLIR_IS_IN_TREE)
    _mlir_builders_name_new_dialects()
  else()
    _mlir_builders_find_new_dialects()
  endif()
endif()

foreach(group Builders Core Transform)
  add_library(MLIRBuilders${group} INTERFACE)
  add_library(MLIRBuilders::${group} ALIAS MLIRBuilders${group})
  target_link_libraries(MLIRBuilders${group} INTERFACE MLIRBuildersSupport)
  set_target_properties(MLIRBuilders${group} PROPERTIES
    COMPATIBLE_INTERFACE_BOOL MLIR_BUILDERS_LINKS_${group} INTERFACE_MLIR_BUILDERS_LINKS_${group} ON)
  _mlir_builders_add_tables(MLIRBuilders${group}Tables)
  target_link_libraries(MLIRBuilders${group}Tables PRIVATE MLIRBuildersSupport)
  set_target_properties(MLIRBuilders${group}Tables PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  _mlir_builders_link_tables(MLIRBuilders${group} "$<TARGET_OBJECTS:MLIRBuilders${group}Tables>")
  # An installed package has these objects. A build that is only for the tests saves the time.
  if(MLIR_BUILDERS_REBUILD_ALL)
    mlir_builders_optimize_target(MLIRBuilders${group}Tables)
  endif()
endforeach()
target_link_libraries(MLIRBuildersBuilders INTERFACE
  $<BUILD_INTERFACE:MLIRBuildersCore> $<BUILD_INTERFACE:MLIRBuildersTransform>)

get_directory_property(names names)
get_directory_property(MLIR_BUILDERS_CORE_DIALECTS core)
list(REMOVE_DUPLICATES names)
set(MLIR_BUILDERS_ALL_TARGETS "")
set(MLIR_BUILDERS_ALL_DIALECTS Transform)
set(names_in_ir "")
set(transform_includes "")
foreach(name IN LISTS names)
  _mlir_builders_write_row(${name} td)
  get_directory_property(ops ${name}_ops)
  if(NOT ops)
    continue()
  endif()
  get_directory_property(name_in_ir ${name}_in_ir)
  list(APPEND names_in_ir ${name_in_ir})
  if(name MATCHES "^Transform/")
    _mlir_builders_add_upstream(${name} "${td}" Transform)
    string(APPEND transform_includes "#include \"mlir-builders/${name}.h\"\n")
  elseif(name IN_LIST MLIR_BUILDERS_CORE_DIALECTS)
    _mlir_builders_add_upstream(${name} "${td}" Core)
    list(APPEND MLIR_BUILDERS_ALL_DIALECTS ${name})
  else()
    _mlir_builders_add_upstream(${name} "${td}" Builders)
    list(APPEND MLIR_BUILDERS_ALL_DIALECTS ${name})
  endif()
endforeach()
set(transform_guard MLIR_BUILDERS_GENERATED_TRANSFORM_H)
configure_file(Transform.h.in "${PROJECT_BINARY_DIR}/include/mlir-builders/Transform.h" @ONLY)
set(transform_guard MLIR_BUILDERS_GENERATED_LIGHT_TRANSFORM_H)
string(REPLACE mlir-builders/ mlir-builders/Light/ transform_includes "${transform_includes}")
configure_file(Transform.h.in "${PROJECT_BINARY_DIR}/include/mlir-builders/Light/Transform.h" @ONLY)

# A project that embeds this one generates only the headers that it links.
add_custom_target(MLIRBuildersHeaders ALL)
list(TRANSFORM MLIR_BUILDERS_ALL_TARGETS APPEND IncGen OUTPUT_VARIABLE generators)
add_dependencies(MLIRBuildersHeaders ${generators})
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(MLIRBuildersHeaders PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()

list(REMOVE_DUPLICATES names_in_ir)
list(SORT names_in_ir)
set(MLIR_BUILDERS_NAMES_IN_IR ${names_in_ir} PARENT_SCOPE)

# Each <Name> of a mlir-builders/<Name>.h, and each target of add_mlir_builders().
set(MLIR_BUILDERS_CORE_DIALECTS ${MLIR_BUILDERS_CORE_DIALECTS} PARENT_SCOPE)
set(MLIR_BUILDERS_ALL_DIALECTS ${MLIR_BUILDERS_ALL_DIALECTS} PARENT_SCOPE)
set(MLIR_BUILDERS_ALL_TARGETS ${MLIR_BUILDERS_ALL_TARGETS} PARENT_SCOPE)
