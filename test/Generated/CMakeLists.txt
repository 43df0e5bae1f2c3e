add_dependencies(test-depends mlir-builder-diff generated-files docs-core)
if(MLIR_BUILDERS_FULL)
  add_dependencies(test-depends docs MLIRBuildersHeaders)
endif()
