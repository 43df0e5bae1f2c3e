# The manifests' schema, for the generator that writes them and the programs that read them. It
# leaves it to the program to link LLVM's Support, static or shared.
add_library(MLIRBuildersManifest STATIC EXCLUDE_FROM_ALL Manifest.cpp Read.cpp)
mlir_builders_configure_target(MLIRBuildersManifest)
mlir_builders_optimize_target(MLIRBuildersManifest)
target_link_libraries(MLIRBuildersManifest PUBLIC MLIRBuildersToolSupport)
