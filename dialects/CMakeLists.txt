# The builders of MLIR's own dialects. Linking a target generates its headers:
#
#   MLIRBuilders::<Name>     mlir-builders/<Name>.h
#   MLIRBuilders::Core       the ten core dialects
#   MLIRBuilders::Builders   every dialect of the MLIR in use

set(MLIR_BUILDERS_CORE_DIALECTS Arith Builtin Func GPU Linalg MemRef SCF SPIRV Tensor Vector)

# Of all supported versions. Those that the MLIR in use lacks are left out.
set(other_dialects
  Affine AMDGPU AMX ArmNeon ArmSME ArmSVE Async Bufferization Complex ControlFlow EmitC Index IRDL
  LLVM Math Mesh MLProgram MPI NVGPU NVVM OpenACC OpenMP PDL PDLInterp Polynomial Ptr Quant
  Quantization ROCDL Shape Shard SMT SparseTensor Tosa UB VCIX WasmSSA X86Vector XeGPU XeVM)
if(LLVM_VERSION_MAJOR LESS 21)
  list(REMOVE_ITEM other_dialects Ptr) # Its op file has no ops yet.
endif()

# The op files of transform can't be parsed together, so each has its own header.
set(transform_parts
  Affine ArmNeon ArmSVE Bufferization Core Debug DLTI Func GPU IRDL Linalg LinalgMatch Loop MemRef
  NVGPU PDL SCF SMT SparseTensor Tensor Tune Vector X86Vector XeGPU)

# These include their neighbours by file name alone; IRDL and UB only in MLIR 19.
set(own_folder_ArmSME mlir/Dialect/ArmSME/IR)
set(own_folder_IRDL mlir/Dialect/IRDL/IR)
set(own_folder_UB mlir/Dialect/UB/IR)

# Whether MLIR has any of the files that <stem>.td includes from it.
function(_mlir_builders_has_ops_of stem result)
  file(STRINGS "${stem}.td" includes REGEX "^include \"mlir/")
  list(TRANSFORM includes REPLACE "^include \"([^\"]*)\".*" "\\1")
  set(${result} FALSE PARENT_SCOPE)
  foreach(folder IN LISTS MLIR_INCLUDE_DIRS)
    foreach(file IN LISTS includes)
      if(EXISTS "${folder}/${file}")
        set(${result} TRUE PARENT_SCOPE)
      endif()
    endforeach()
  endforeach()
endfunction()

# Makes mlir-builders/<stem>.h from <stem>.td, as a part of the target <group>.
function(_mlir_builders_add_upstream stem group)
  string(REPLACE "/" "" name "${stem}")
  set(includes "")
  if(own_folder_${name})
    list(TRANSFORM MLIR_INCLUDE_DIRS APPEND "/${own_folder_${name}}" OUTPUT_VARIABLE includes)
  endif()
  add_mlir_builders(MLIRBuilders${name} TD ${stem}.td INCLUDES ${includes}
    OUTPUT "${PROJECT_BINARY_DIR}/include/mlir-builders/${stem}.h")
  add_library(MLIRBuilders::${name} ALIAS MLIRBuilders${name})
  target_link_libraries(MLIRBuilders${group} INTERFACE $<BUILD_INTERFACE:MLIRBuilders${name}>)
  set(MLIR_BUILDERS_ALL_TARGETS ${MLIR_BUILDERS_ALL_TARGETS} MLIRBuilders${name} PARENT_SCOPE)
endfunction()

foreach(group Builders Core Transform)
  add_library(MLIRBuilders${group} INTERFACE)
  add_library(MLIRBuilders::${group} ALIAS MLIRBuilders${group})
  target_link_libraries(MLIRBuilders${group} INTERFACE MLIRBuildersSupport)
endforeach()
target_link_libraries(MLIRBuildersBuilders INTERFACE
  $<BUILD_INTERFACE:MLIRBuildersCore> $<BUILD_INTERFACE:MLIRBuildersTransform>)

set(MLIR_BUILDERS_ALL_TARGETS "")
set(MLIR_BUILDERS_ALL_DIALECTS ${MLIR_BUILDERS_CORE_DIALECTS})
foreach(dialect IN LISTS MLIR_BUILDERS_CORE_DIALECTS)
  _mlir_builders_add_upstream(${dialect} Core)
endforeach()

foreach(dialect IN LISTS other_dialects)
  _mlir_builders_has_ops_of(${dialect} found)
  if(found)
    _mlir_builders_add_upstream(${dialect} Builders)
    list(APPEND MLIR_BUILDERS_ALL_DIALECTS ${dialect})
  endif()
endforeach()

set(transform_includes "")
foreach(part IN LISTS transform_parts)
  _mlir_builders_has_ops_of(Transform/${part} found)
  if(found)
    _mlir_builders_add_upstream(Transform/${part} Transform)
    string(APPEND transform_includes "#include \"mlir-builders/Transform/${part}.h\"\n")
  endif()
endforeach()
configure_file(Transform.h.in "${PROJECT_BINARY_DIR}/include/mlir-builders/Transform.h" @ONLY)
list(APPEND MLIR_BUILDERS_ALL_DIALECTS Transform)

# A project that embeds this one generates only the headers that it links.
add_custom_target(MLIRBuildersHeaders ALL)
list(TRANSFORM MLIR_BUILDERS_ALL_TARGETS APPEND IncGen OUTPUT_VARIABLE generators)
add_dependencies(MLIRBuildersHeaders ${generators})
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(MLIRBuildersHeaders PROPERTIES EXCLUDE_FROM_ALL TRUE)
endif()

# Each <Name> of a mlir-builders/<Name>.h, and each target of add_mlir_builders().
set(MLIR_BUILDERS_CORE_DIALECTS ${MLIR_BUILDERS_CORE_DIALECTS} PARENT_SCOPE)
set(MLIR_BUILDERS_ALL_DIALECTS ${MLIR_BUILDERS_ALL_DIALECTS} PARENT_SCOPE)
set(MLIR_BUILDERS_ALL_TARGETS ${MLIR_BUILDERS_ALL_TARGETS} PARENT_SCOPE)
