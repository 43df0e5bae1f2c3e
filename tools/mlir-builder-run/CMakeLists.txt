add_executable(mlir-builder-run main.cpp)
mlir_builders_configure_target(mlir-builder-run)
# GNU ld needs LLVM's archive after all that use it, and those don't declare it as a dependency.
target_link_libraries(mlir-builder-run PRIVATE
  MLIRBuildersRunner MLIRBuildersRun MLIRBuildersSimulator
  $<TARGET_NAME_IF_EXISTS:MLIRBuildersVulkanDevice> MLIRBuildersToolSupport LLVMSupport)

# The program needs only the C library, so it can be copied to another machine.
# That also leaves a driver free to load a newer libstdc++ than the system's.
# In an LLVM with BUILD_SHARED_LIBS, it must find LLVM's library like any other program.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT MLIR_BUILDERS_LLVM_IS_SHARED)
  target_link_options(mlir-builder-run PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--as-needed LINKER:--gc-sections)
  set_target_properties(mlir-builder-run PROPERTIES SKIP_BUILD_RPATH ON INSTALL_RPATH "")
endif()

# Through this link, the program finds a Vulkan that isn't the system's.
set(link "${PROJECT_BINARY_DIR}/vulkan-prefix")
file(REMOVE "${link}")
if(MLIR_BUILDERS_HAVE_VULKAN AND NOT MLIR_BUILDERS_VULKAN_ROOT IN_LIST CMAKE_SYSTEM_PREFIX_PATH)
  file(CREATE_LINK "${MLIR_BUILDERS_VULKAN_ROOT}" "${link}" SYMBOLIC)
endif()
