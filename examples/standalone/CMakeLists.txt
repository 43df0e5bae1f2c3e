# A compiler of its own that uses MLIRBuilders. Copy this folder anywhere, then:
#
#   cmake -G Ninja -B build -DCMAKE_PREFIX_PATH=<where MLIRBuilders is installed>
#   ninja -C build check-audio
#
# To build MLIRBuilders along with it instead, pass -DMLIR_BUILDERS_GIT=<its URL>.

cmake_minimum_required(VERSION 3.21)
project(Audio LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(MLIR REQUIRED CONFIG PATHS /usr/lib/llvm-22)
if(NOT LLVM_ENABLE_RTTI)
  add_compile_options(-fno-rtti)
endif()

if(MLIR_BUILDERS_GIT)
  include(FetchContent)
  FetchContent_Declare(MLIRBuilders GIT_REPOSITORY "${MLIR_BUILDERS_GIT}" GIT_TAG main)
  FetchContent_MakeAvailable(MLIRBuilders)
elseif(NOT TARGET MLIRBuilders::Builders)
  find_package(MLIRBuilders REQUIRED)
endif()

# The dialect, as in any MLIR project.
list(APPEND CMAKE_MODULE_PATH "${MLIR_CMAKE_DIR}" "${LLVM_CMAKE_DIR}")
include(TableGen)
include(AddLLVM)
include(AddMLIR)
include_directories(SYSTEM ${MLIR_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS} "${CMAKE_CURRENT_BINARY_DIR}")
include_directories(.)
add_mlir_dialect(AudioOps audio)
add_library(AudioDialect STATIC Audio.cpp)
add_dependencies(AudioDialect MLIRAudioOpsIncGen)
target_link_libraries(AudioDialect PUBLIC MLIRIR)

# Its builders, as AudioBuilders.h. Without the runtime they would be header-only, and the light
# header couldn't be used.
add_mlir_builders(AudioBuilders TD AudioHints.td OP_HEADERS Audio.h
  LIGHT_OUTPUT AudioBuildersLight.h)
target_link_libraries(AudioBuilders INTERFACE AudioDialect)
option(AUDIO_USE_RUNTIME "Compile the builders' engine once" ON)
if(AUDIO_USE_RUNTIME)
  target_link_libraries(AudioBuilders INTERFACE MLIRBuilders::Runtime)
endif()

# An opt tool whose --rebuild-with-builders and --emit-builder-code know the dialect.
add_executable(audio-opt audio-opt.cpp)
target_link_libraries(audio-opt PRIVATE AudioDialect MLIROptLib)
target_mlir_rebuilders(audio-opt AudioBuilders MLIRBuilders::Builtin)

add_subdirectory(test)
