add_executable(mlir-builder-gen
  main.cpp)
mlir_builders_configure_target(mlir-builder-gen)
target_include_directories(mlir-builder-gen PRIVATE .)
target_link_libraries(mlir-builder-gen PRIVATE MLIRTableGen LLVMTableGen LLVMSupport)
add_subdirectory(Vulkan)
