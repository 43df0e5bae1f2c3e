# add_mlir_builders_test_harness(<target>
#   PRECOMPILE_HEADERS <header>...   as written in an #include
#   LINK_LIBRARIES <library>...
#   [SUFFIX <word>])                 "cxx" unless given
#
# Lets a lit test be one C++ file. Build <target> before lit runs, and put
#
#   lit_config.load_config(config, "<current binary dir>/<target>.cfg.py")
#
# in the suite's configuration. That defines
#
#   %build-<suffix> FILE -o PROGRAM   compile and link
#   %check-<suffix> FILE              compile only, writing nothing
#
# and the feature <suffix>-clang or <suffix>-gcc. <target> is an ordinary
# executable, and tests are built exactly as it is: give it any other include
# folders, definitions or options that they need.
#
# Where the package has mlir-builder-check, a RUN: line can call it by that
# name, and there is a feature of that name too.

include_guard(GLOBAL)

function(add_mlir_builders_test_harness target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "SUFFIX" "PRECOMPILE_HEADERS;LINK_LIBRARIES")
  set(who "add_mlir_builders_test_harness(${target})")
  if(ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "${who}: unknown arguments: ${ARG_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT ARG_PRECOMPILE_HEADERS)
    message(FATAL_ERROR "${who}: PRECOMPILE_HEADERS must name at least one header")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "^Ninja$|Makefiles")
    message(FATAL_ERROR "${who} needs the Ninja or Makefile generator, not ${CMAKE_GENERATOR}")
  endif()
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(compiler clang)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    set(compiler gcc)
  else()
    message(FATAL_ERROR "${who} needs g++ or clang, not ${CMAKE_CXX_COMPILER_ID}")
  endif()
  if(NOT ARG_SUFFIX)
    set(ARG_SUFFIX cxx)
  endif()
  find_package(Python3 REQUIRED COMPONENTS Interpreter)

  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/mlir_builders_harness.py")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${target}.harness")
  file(CONFIGURE OUTPUT "${folder}/harness-probe.cpp" CONTENT "int main() { return 0; }\n")
  set(checker "")
  if(TARGET MLIRBuilders::mlir-builder-check)
    set(checker "$<TARGET_FILE:MLIRBuilders::mlir-builder-check>")
  endif()
  string(CONFIGURE [[
import runpy

harness = runpy.run_path(r"@script@")
harness["configure"](config, r"@folder@", "@ARG_SUFFIX@", "@compiler@")
harness["add_checker"](config, r"@checker@")
]] configuration @ONLY)
  file(GENERATE OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/${target}.cfg.py" CONTENT "${configuration}")

  # Only CMake knows what a list of targets means as flags, so an empty program
  # is built through launchers that write its two command lines down.
  add_executable(${target} "${folder}/harness-probe.cpp")
  set(record "${Python3_EXECUTABLE}" "${script}")
  set_target_properties(${target} PROPERTIES
    CXX_COMPILER_LAUNCHER "${record};record-compile;${folder}"
    CXX_LINKER_LAUNCHER "${record};record-link;${folder}"
    CXX_SCAN_FOR_MODULES OFF
    DISABLE_PRECOMPILE_HEADERS OFF
    UNITY_BUILD OFF
    RUNTIME_OUTPUT_DIRECTORY "${folder}")
  target_compile_features(${target} PRIVATE cxx_std_17)
  target_link_libraries(${target} PRIVATE ${ARG_LINK_LIBRARIES})
  foreach(header IN LISTS ARG_PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE "\"${header}\"")
  endforeach()
endfunction()
