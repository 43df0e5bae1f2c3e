# add_mlir_builders(<target> TD <file> [DIALECT <name>] OP_HEADERS <header>...
#                   [INCLUDES <dir>...] [OUTPUT <header>] [LIGHT_OUTPUT <header>]
#                   [FLAGS <flag>...])
#
# Generates the builders of a dialect at build time. Link the interface library
# <target> to include them as OUTPUT, which is relative to the current binary
# folder and defaults to <target>.h. OP_HEADERS declare the ops; a .td with a
# DialectBuilders record needs none. FLAGS go to the generator.
#
# LIGHT_OUTPUT adds a light header. The tables are then in a source file of their
# own, which is compiled once for the targets that link MLIRBuilders::Runtime.
#
# target_mlir_builders(<target> <builders target>...)
#
# Links those targets, or MLIRBuilders::Runtime, privately to a library from
# add_mlir_library() or a similar function, and keeps them out of its exported package. An
# aggregate that embeds the library links them too.
#
# target_mlir_rebuilders(<program> <builders target>...)
#
# Adds those dialects to the program's --rebuild-with-builders and
# --emit-builder-code, in one new source file. See mlir-builders/Rebuild.h.
#
# MLIR_BUILDER_GEN_EXECUTABLE overrides the generator, for cross builds.

include_guard(GLOBAL)
cmake_policy(VERSION 3.21)

include("${CMAKE_CURRENT_LIST_DIR}/AddMLIRBuildersTestHarness.cmake")

set(MLIR_BUILDER_GEN_EXECUTABLE "" CACHE FILEPATH
  "An mlir-builder-gen that runs on the build machine, for cross builds")

# Inside LLVM's build, MLIR's generated files must come before `target`.
function(_mlir_builders_wait_for_mlir_headers target)
  if(TARGET MLIRBuildersMLIRIncGen)
    add_dependencies(${target} MLIRBuildersMLIRIncGen)
  endif()
endfunction()

# An object file of tables has all the ops of its dialects. This leaves the unused ones out of
# whatever links `target`.
function(_mlir_builders_drop_unused_tables target)
  target_link_options(${target} INTERFACE
    $<$<PLATFORM_ID:Linux,FreeBSD>:LINKER:--gc-sections> $<$<PLATFORM_ID:Darwin>:LINKER:-dead_strip>)
endfunction()

# Creating an op takes several short calls into MLIR. If that is a shared library, `Op::create`
# makes them from inside it, while the builders would pay for a jump through the PLT each time.
function(_mlir_builders_call_mlir_directly objects)
  target_compile_options(${objects} PRIVATE
    $<$<AND:$<PLATFORM_ID:Linux>,$<CXX_COMPILER_ID:GNU,Clang>>:-fno-plt>)
endfunction()

# Defines MLIRBuilders::Runtime, from the headers in the folder `include`. Its one object file goes
# into each target that links it: as a library, it would have to know which of MLIR's to link.
function(_mlir_builders_add_runtime include)
  add_library(MLIRBuildersRuntimeObject OBJECT EXCLUDE_FROM_ALL
    "${include}/mlir-builders/Runtime/Runtime.cpp")
  target_link_libraries(MLIRBuildersRuntimeObject PRIVATE MLIRBuilders::Support)
  target_compile_definitions(MLIRBuildersRuntimeObject PRIVATE MLIR_BUILDERS_USE_RUNTIME)
  set_target_properties(MLIRBuildersRuntimeObject PROPERTIES POSITION_INDEPENDENT_CODE ON)
  # Without this, g++ inlines none of the engine's functions into another.
  target_compile_options(MLIRBuildersRuntimeObject PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  _mlir_builders_call_mlir_directly(MLIRBuildersRuntimeObject)
  if(NOT LLVM_ENABLE_RTTI AND CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(MLIRBuildersRuntimeObject PRIVATE -fno-rtti)
  endif()

  add_library(MLIRBuilders::Runtime INTERFACE IMPORTED GLOBAL)
  target_sources(MLIRBuilders::Runtime INTERFACE $<TARGET_OBJECTS:MLIRBuildersRuntimeObject>)
  target_compile_definitions(MLIRBuilders::Runtime INTERFACE MLIR_BUILDERS_USE_RUNTIME)
  target_link_libraries(MLIRBuilders::Runtime INTERFACE MLIRBuilders::Support)
  # Each target that links the runtime, directly or not, gets this property.
  set_target_properties(MLIRBuilders::Runtime PROPERTIES
    COMPATIBLE_INTERFACE_BOOL MLIR_BUILDERS_LINKS_RUNTIME INTERFACE_MLIR_BUILDERS_LINKS_RUNTIME ON)
  _mlir_builders_drop_unused_tables(MLIRBuilders::Runtime)
endfunction()

# Defines the object library `objects`, which compiles the generated sources in ARGN.
function(_mlir_builders_add_tables objects)
  add_library(${objects} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  target_compile_definitions(${objects} PRIVATE MLIR_BUILDERS_USE_RUNTIME)
  # Hidden symbols can be dropped from a shared library too.
  set_target_properties(${objects} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden MLIR_BUILDERS_IS_TABLES ON)
  target_compile_features(${objects} PRIVATE cxx_std_17)
  _mlir_builders_call_mlir_directly(${objects})
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${objects} PRIVATE -ffunction-sections -fdata-sections
      $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
  endif()
endfunction()

# Gives the object files in ARGN to each target that links both `builders` and the runtime.
function(_mlir_builders_link_tables builders)
  set(wanted "$<BOOL:$<TARGET_PROPERTY:MLIR_BUILDERS_LINKS_RUNTIME>>")
  set(is_tables "$<BOOL:$<TARGET_PROPERTY:MLIR_BUILDERS_IS_TABLES>>")
  # One of MLIR's dialects may also come as a part of a group, such as MLIRBuilders::Core.
  set(group "$<TARGET_PROPERTY:${builders},MLIR_BUILDERS_GROUP>")
  set(has_group "$<BOOL:$<TARGET_PROPERTY:MLIR_BUILDERS_LINKS_${group}>>")
  list(JOIN ARGN "$<SEMICOLON>" objects)
  target_sources(${builders} INTERFACE
    "$<BUILD_INTERFACE:$<$<AND:${wanted},$<NOT:${is_tables}>,$<NOT:${has_group}>>:${objects}>>")
endfunction()

function(_mlir_builders_generate backend output)
  set(generator MLIRBuilders::mlir-builder-gen)
  get_property(host_generator GLOBAL PROPERTY MLIR_BUILDERS_HOST_GENERATOR)
  get_property(host_target GLOBAL PROPERTY MLIR_BUILDERS_HOST_GENERATOR_TARGET)
  if(MLIR_BUILDER_GEN_EXECUTABLE)
    set(generator "${MLIR_BUILDER_GEN_EXECUTABLE}")
  elseif(host_generator)
    set(generator "${host_generator}")
  elseif(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR AND TARGET mlir-builder-gen)
    message(FATAL_ERROR "mlir-builders: a cross build can't run the generator that it builds. Set "
                        "MLIR_BUILDER_GEN_EXECUTABLE to an mlir-builder-gen for this machine.")
  endif()
  get_filename_component(folder "${output}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  file(RELATIVE_PATH shown "${CMAKE_BINARY_DIR}" "${output}")
  cmake_parse_arguments(PARSE_ARGV 2 ARG "" "" "ALSO")
  if(backend STREQUAL "-gen-builders")
    list(APPEND ARG_ALSO "${output}.manifest.json")
  endif()
  # The depfile lists the .td itself too. An unchanged header keeps its time, so
  # that nothing is compiled again.
  add_custom_command(OUTPUT "${output}" BYPRODUCTS ${ARG_ALSO}
    COMMAND "${generator}" ${backend} ${ARG_UNPARSED_ARGUMENTS}
            --write-if-changed -o "${output}" -d "${output}.d"
    DEPENDS "${generator}" ${host_target}
    DEPFILE "${output}.d"
    COMMENT "Generating ${shown}"
    VERBATIM)
endfunction()

function(add_mlir_builders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "TD;DIALECT;OUTPUT;LIGHT_OUTPUT" "OP_HEADERS;INCLUDES;FLAGS")
  if(ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "add_mlir_builders(${target}): unknown arguments: ${ARG_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT ARG_TD)
    message(FATAL_ERROR "add_mlir_builders(${target}): TD <file> is required")
  endif()
  if(ARG_KEYWORDS_MISSING_VALUES MATCHES "DIALECT|(LIGHT_)?OUTPUT")
    message(FATAL_ERROR "add_mlir_builders(${target}): ${CMAKE_MATCH_0} needs a value")
  endif()
  if(NOT ARG_OUTPUT)
    set(ARG_OUTPUT "${target}.h")
  endif()
  get_filename_component(td "${ARG_TD}" ABSOLUTE)
  get_filename_component(output "${ARG_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

  set(arguments "${td}" ${ARG_FLAGS})
  if(ARG_DIALECT)
    list(APPEND arguments "-dialect=${ARG_DIALECT}")
  endif()
  foreach(header IN LISTS ARG_OP_HEADERS)
    list(APPEND arguments "-op-header=${header}")
  endforeach()
  # As with mlir_tablegen(), the folder's include paths serve TableGen too.
  get_directory_property(folder_includes INCLUDE_DIRECTORIES)
  # MLIR is named too: it may not be where it was when the generator was built.
  get_property(mlir_includes GLOBAL PROPERTY MLIR_BUILDERS_MLIR_INCLUDE_DIRS)
  if(NOT mlir_includes)
    set(mlir_includes ${MLIR_INCLUDE_DIRS})
  endif()
  foreach(folder IN LISTS ARG_INCLUDES folder_includes mlir_includes)
    get_filename_component(folder "${folder}" ABSOLUTE)
    list(APPEND arguments "-I${folder}")
  endforeach()
  set(split "")
  if(ARG_LIGHT_OUTPUT)
    get_filename_component(light "${ARG_LIGHT_OUTPUT}" ABSOLUTE
      BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    cmake_path(REPLACE_EXTENSION output LAST_ONLY .gen.cpp OUTPUT_VARIABLE source)
    cmake_path(GET light PARENT_PATH light_folder)
    file(MAKE_DIRECTORY "${light_folder}")
    set(split "-light-output=${light}" ALSO "${light}" "${source}")
  endif()
  _mlir_builders_generate(-gen-builders "${output}" ${arguments} ${split})

  add_custom_target(${target}IncGen DEPENDS "${output}")
  _mlir_builders_wait_for_mlir_headers(${target}IncGen)
  add_library(${target} INTERFACE)
  add_dependencies(${target} ${target}IncGen)
  target_link_libraries(${target} INTERFACE MLIRBuilders::Support)
  if(NOT IS_ABSOLUTE "${ARG_OUTPUT}")
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}>")
  endif()
  if(ARG_LIGHT_OUTPUT)
    _mlir_builders_add_tables(${target}Tables "${source}")
    # This brings whatever the caller links to <target>, such as the dialect's library.
    target_link_libraries(${target}Tables PRIVATE ${target})
    # The tables include the op headers, so they wait for the same targets as a library from
    # add_mlir_dialect_library() does.
    foreach(generator IN LISTS LLVM_COMMON_DEPENDS ITEMS mlir-headers)
      if(TARGET ${generator})
        add_dependencies(${target}Tables ${generator})
      endif()
    endforeach()
    target_include_directories(${target}Tables PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}"
      "${CMAKE_CURRENT_BINARY_DIR}" ${ARG_INCLUDES})
    _mlir_builders_link_tables(${target} "$<TARGET_OBJECTS:${target}Tables>")
  endif()
  # Of an absolute path, an #include has what follows the folder `include`, or else the file.
  set(included "${ARG_OUTPUT}")
  if(IS_ABSOLUTE "${included}" AND included MATCHES "^.*/include/(.+)$")
    set(included "${CMAKE_MATCH_1}")
  elseif(IS_ABSOLUTE "${included}")
    get_filename_component(included "${included}" NAME)
  endif()
  set_target_properties(${target} PROPERTIES
    MLIR_BUILDERS_HEADER "${output}"
    MLIR_BUILDERS_INCLUDED_AS "${included}"
    MLIR_BUILDERS_ARGUMENTS "${arguments}")
endfunction()

# Links ARGN privately. CMake exports even the private dependencies of a static library, and
# export() keeps those in $<BUILD_INTERFACE>. It doesn't export a property of ours, so the names go
# through one. From CMake 3.26 on, $<BUILD_LOCAL_INTERFACE> does the same.
function(_mlir_builders_link_unexported target)
  set_property(TARGET ${target} APPEND PROPERTY LOCAL_LINK_LIBRARIES ${ARGN})
  target_link_libraries(${target} PRIVATE
    "$<BUILD_INTERFACE:$<GENEX_EVAL:$<TARGET_PROPERTY:${target},LOCAL_LINK_LIBRARIES>>>")
endfunction()

function(target_mlir_builders target)
  set(reached ${ARGN})
  foreach(builders IN LISTS ARGN)
    if(TARGET ${builders})
      get_target_property(linked ${builders} INTERFACE_LINK_LIBRARIES)
      list(APPEND reached ${linked})
    endif()
  endforeach()

  _mlir_builders_link_unexported(${target} ${ARGN})
  # LLVM compiles a library's sources in a second target, which inherits only include paths.
  if(TARGET obj.${target})
    _mlir_builders_link_unexported(obj.${target} ${ARGN})
  endif()
  # add_mlir_aggregate() takes that target's objects, and links what this property lists.
  set_property(TARGET ${target} APPEND PROPERTY MLIR_AGGREGATE_DEPS ${ARGN})

  # The archive holds the tables of dialects that the importing project may not link.
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY" AND "MLIRBuilders::Runtime" IN_LIST reached)
    _mlir_builders_drop_unused_tables(${target})
  endif()
endfunction()

# The code of --emit-builder-code, which is compiled once for all programs.
function(_mlir_builders_add_emitter)
  set(lib "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../lib")
  if(NOT EXISTS "${lib}/EmitCode")
    set(lib "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../share/mlir-builders/lib")
  endif()
  get_filename_component(lib "${lib}" ABSOLUTE)
  add_subdirectory("${lib}/EmitCode" "${CMAKE_CURRENT_BINARY_DIR}/MLIRBuildersEmitCode")
endfunction()

# Sets `header`, and `arguments` for the generator, for a target of builders.
function(_mlir_builders_describe builders)
  get_target_property(header ${builders} MLIR_BUILDERS_HEADER)
  get_target_property(included ${builders} MLIR_BUILDERS_INCLUDED_AS)
  get_target_property(arguments ${builders} MLIR_BUILDERS_ARGUMENTS)
  # An installed package has one target for all of MLIR's dialects.
  string(REGEX REPLACE "^MLIRBuilders::" "" name "${builders}")
  get_filename_component(td
    "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../share/mlir-builders/dialects/${name}.td" ABSOLUTE)
  if(NOT header AND EXISTS "${td}")
    set(header "mlir-builders/${name}.h")
    set(included "${header}")
    list(TRANSFORM MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE arguments)
    list(APPEND arguments "${td}")
  elseif(NOT header)
    message(FATAL_ERROR "target_mlir_rebuilders: ${builders} is not from add_mlir_builders(), and "
                        "is none of MLIR's dialects, such as MLIRBuilders::Func")
  endif()
  set(header "${header}" PARENT_SCOPE)
  set(arguments ${arguments} "-builders-header=${included}" PARENT_SCOPE)
endfunction()

function(target_mlir_rebuilders program first)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${program}.rebuilders")
  set(includes "")
  foreach(builders IN ITEMS ${first} ${ARGN})
    _mlir_builders_describe(${builders})
    string(REPLACE "::" "" stem "${builders}")
    _mlir_builders_generate(-gen-rebuilders "${folder}/${stem}.inc" ${arguments})
    string(APPEND includes "#include \"${header}\"\n#include \"${stem}.inc\"\n")
    target_sources(${program} PRIVATE "${folder}/${stem}.inc")
    target_link_libraries(${program} PRIVATE ${builders})
  endforeach()
  string(REPLACE "::" "" stem "${first}")
  file(GENERATE OUTPUT "${folder}/${stem}.cpp" CONTENT "${includes}")
  if(NOT TARGET MLIRBuildersEmitCode)
    _mlir_builders_add_emitter()
  endif()
  target_sources(${program} PRIVATE "${folder}/${stem}.cpp" $<TARGET_OBJECTS:MLIRBuildersEmitCode>)
endfunction()
