# Finds the generator that runs on the build machine in the way that LLVM finds its own TableGens:
# in LLVM_NATIVE_TOOL_DIR, or else from the nested NATIVE build.

set(native "${LLVM_NATIVE_TOOL_DIR}/mlir-builder-gen${LLVM_HOST_EXECUTABLE_SUFFIX}")
# Only a project inside LLVM's tree is part of the NATIVE build, which looks for it in LLVM's bin/.
set(inside_llvm FALSE)
if(MLIR_BUILDERS_MLIR_IS_IN_TREE AND LLVM_MAIN_SRC_DIR AND LLVM_RUNTIME_OUTPUT_INTDIR)
  set(inside_llvm TRUE)
  set_target_properties(mlir-builder-gen PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${LLVM_BINARY_DIR}/bin")
endif()

if(MLIR_BUILDER_GEN_EXECUTABLE)
  return()
elseif(LLVM_NATIVE_TOOL_DIR AND EXISTS "${native}")
  set_property(GLOBAL PROPERTY MLIR_BUILDERS_HOST_GENERATOR "${native}")
elseif(inside_llvm AND LLVM_USE_HOST_TOOLS)
  function(_mlir_builders_build_native_generator)
    set(PROJECT_NAME LLVM) # LLVM looks the nested build up by this.
    build_native_tool(mlir-builder-gen native DEPENDS mlir-builder-gen)
    add_custom_target(mlir-builder-gen-host DEPENDS "${native}")
    set_property(GLOBAL PROPERTY MLIR_BUILDERS_HOST_GENERATOR "${native}")
    set_property(GLOBAL PROPERTY MLIR_BUILDERS_HOST_GENERATOR_TARGET mlir-builder-gen-host)
  endfunction()
  _mlir_builders_build_native_generator()
endif()
