add_mlir_builders_test_harness(audio-harness SUFFIX audio
  PRECOMPILE_HEADERS AudioBuilders.h mlir-builders/Arith.h mlir-builders/Testing/TestModule.h
  LINK_LIBRARIES AudioBuilders MLIRBuilders::Arith MLIRBuilders::Builtin MLIRArithDialect)

find_program(AUDIO_LIT NAMES lit llvm-lit REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" PATHS /usr/lib/llvm-22/bin)
find_program(AUDIO_FILECHECK FileCheck REQUIRED
  HINTS "${LLVM_TOOLS_BINARY_DIR}" "${LLVM_INSTALL_PREFIX}/libexec/llvm")

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_custom_target(check-audio
  COMMAND "${AUDIO_LIT}" -sv "${CMAKE_CURRENT_BINARY_DIR}"
  DEPENDS audio-harness audio-opt
  USES_TERMINAL VERBATIM)
