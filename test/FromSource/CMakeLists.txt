# The second external project of scripts/test.sh --mlir=source, after the builders themselves. It
# uses them as a compiler inside LLVM's build would, and defines the target check-from-source.

# MLIR's core headers are half the work of compiling its libraries, so they are parsed only once.
target_precompile_headers(obj.MLIRIR PRIVATE
  <mlir/IR/Builders.h> <mlir/IR/BuiltinOps.h> <mlir/IR/BuiltinTypes.h>
  <mlir/IR/DialectImplementation.h> <mlir/IR/Matchers.h> <mlir/IR/OpImplementation.h>
  <mlir/IR/PatternMatch.h> <mlir/IR/TypeUtilities.h> <llvm/ADT/TypeSwitch.h>)
get_property(libraries GLOBAL PROPERTY MLIR_ALL_LIBS)
list(FILTER libraries EXCLUDE REGEX "^MLIR(IR|Presburger|Support|TableGen|TblgenLib)$")
foreach(library IN LISTS libraries)
  if(TARGET obj.${library})
    target_precompile_headers(obj.${library} REUSE_FROM obj.MLIRIR)
  endif()
endforeach()

# An exported library and its aggregate, as in ../Package/Inputs/exporter.
add_mlir_library(Passes ../Package/Inputs/consumer/constant.cpp PARTIAL_SOURCES_INTENDED
  ENABLE_AGGREGATION DISABLE_INSTALL LINK_LIBS PUBLIC MLIRArithDialect)
target_mlir_builders(Passes MLIRBuilders::Arith MLIRBuilders::Runtime)
target_compile_definitions(obj.Passes PRIVATE main=printConstant)
add_mlir_aggregate(Aggregate SHARED DISABLE_INSTALL EMBED_LIBS Passes)
export(TARGETS Passes obj.Passes Aggregate FILE Targets.cmake)

# The IR for the rebuild pass and the sweep: what parses of MLIR's own tests and of ours.
set(tests "${MLIRBuilders_BINARY_DIR}/test")
set(folders Arith Builtin Func GPU Linalg MemRef SCF SPIRV/IR Tensor Vector)
list(TRANSFORM folders PREPEND Dialect/)
list(APPEND folders Conversion/GPUCommon Conversion/GPUToNVVM Conversion/GPUToSPIRV
  Conversion/MemRefToLLVM Conversion/SPIRVToLLVM Target/SPIRV)
list(TRANSFORM folders PREPEND "${LLVM_MAIN_SRC_DIR}/../mlir/test/")
set(ours "${MLIRBuilders_SOURCE_DIR}/test/Rebuild/Inputs")
file(GLOB our_files CONFIGURE_DEPENDS "${ours}/*.mlir" Inputs/*.mlir)
add_custom_command(OUTPUT corpus.stamp
  COMMAND "${CMAKE_COMMAND}" -E env "PATH=$<TARGET_FILE_DIR:mlir-builder-opt>:$ENV{PATH}"
          "${Python3_EXECUTABLE}" "${ours}/select_ir.py" "${tests}/corpus" ${folders} "${ours}"
          "${CMAKE_CURRENT_SOURCE_DIR}/Inputs"
  COMMAND "${CMAKE_COMMAND}" -E touch corpus.stamp
  DEPENDS "${ours}/select_ir.py" ${our_files}
  COMMENT "Selecting the IR that mlir-builder-opt accepts"
  VERBATIM)

set(suites Builders Create FromSource Generator Rebuild Reference Support Sweep unit)
list(TRANSFORM suites PREPEND "${tests}/")
add_custom_target(check-from-source
  COMMAND "${MLIR_BUILDERS_LIT}" -sv --show-unsupported ${suites}
  DEPENDS corpus.stamp
  USES_TERMINAL VERBATIM)
add_dependencies(check-from-source test-depends mlir-builder-diff Passes Aggregate)
