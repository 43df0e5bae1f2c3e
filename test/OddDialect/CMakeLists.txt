# Dialects of awkward ODS, compiled as a downstream project would: ops by
# mlir-tblgen, builders by add_mlir_builders().

find_package(GTest REQUIRED)

list(TRANSFORM MLIR_BUILDERS_MLIR_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE flags)
# mlir-builder-gen defines these by itself.
foreach(version RANGE 19 ${LLVM_VERSION_MAJOR})
  list(APPEND flags -DMLIR_${version}_OR_LATER)
endforeach()

set(generated "")
function(run_mlir_tblgen td)
  foreach(backend IN LISTS ARGN)
    set(output "${CMAKE_CURRENT_BINARY_DIR}/${td}.${backend}.inc")
    add_custom_command(OUTPUT "${output}"
      COMMAND "${MLIR_TABLEGEN_EXE}" -gen-${backend} ${flags} "${CMAKE_CURRENT_SOURCE_DIR}/${td}.td"
              --write-if-changed -o "${output}"
      DEPENDS ${td}.td
      VERBATIM)
    list(APPEND generated "${output}")
  endforeach()
  set(generated "${generated}" PARENT_SCOPE)
endfunction()
run_mlir_tblgen(OddOps dialect-decls dialect-defs op-decls op-defs enum-decls enum-defs)
run_mlir_tblgen(HintedOps dialect-decls dialect-defs op-decls op-defs)
run_mlir_tblgen(BareOps dialect-decls dialect-defs op-decls op-defs)
run_mlir_tblgen(CafeOps dialect-decls dialect-defs op-decls op-defs attrdef-decls attrdef-defs)

add_mlir_builders(OddBuilders TD OddOps.td OP_HEADERS Dialects.h
  FLAGS -no-warn-on-bypassed-builders)
add_mlir_builders(BareBuilders TD BareOps.td OP_HEADERS Dialects.h)
add_mlir_builders(HintedBuilders TD HintedHints.td)
add_mlir_builders(CafeBuilders TD CafeOps.td OP_HEADERS Cafe.h FLAGS -no-warn-on-bypassed-builders)

add_unit_test(OddDialectTests
  SOURCES CafeTest.cpp Dialects.cpp Fixture.cpp HintTest.cpp RefusalTest.cpp ShapeTest.cpp
    ${generated}
  LINK_LIBRARIES CafeBuilders ${MLIR_BUILDERS_MLIR_LIBS})
target_include_directories(OddDialectTests PRIVATE .)
target_mlir_rebuilders(OddDialectTests OddBuilders BareBuilders HintedBuilders)
