# MLIR's dialects, of all supported versions. A row gives mlir-builders/<Name>.h:
#
#   dialect(<Name> <name in IR> [CORE] [SINCE <version>] OPS <file>... [HEADERS <header>...])
#
# Paths start in mlir/Dialect/, unless they start with mlir/. OPS define the ops, attributes and
# types. HEADERS declare those and the dialect, and default to each file's .h. Files that the MLIR
# in use lacks are left out, and so is a row that has none left. A dialect's hints, if it has any,
# are in <Name>.td.

# Each reader of the table defines its own dialect(), which starts with this macro. It sets ARG_CORE,
# ARG_SINCE, ARG_OPS and ARG_HEADERS from the row, with the default headers filled in.
macro(_mlir_builders_parse_row)
  cmake_parse_arguments(PARSE_ARGV 2 ARG "CORE" "SINCE" "OPS;HEADERS")
  if(NOT ARG_HEADERS)
    list(TRANSFORM ARG_OPS REPLACE "\\.td$" ".h" OUTPUT_VARIABLE ARG_HEADERS)
  endif()
  if(name MATCHES "^Transform/")
    list(PREPEND ARG_HEADERS Transform/IR/TransformDialect.h)
  endif()
endmacro()

dialect(Affine affine OPS Affine/IR/AffineOps.td HEADERS Affine/IR/AffineOps.h mlir/IR/IntegerSet.h)
dialect(AMDGPU amdgpu OPS AMDGPU/IR/AMDGPU.td HEADERS AMDGPU/IR/AMDGPUDialect.h)
dialect(AMX amx OPS AMX/AMX.td HEADERS AMX/AMXDialect.h)
dialect(Arith arith CORE OPS Arith/IR/ArithOps.td HEADERS Arith/IR/Arith.h)
dialect(ArmNeon arm_neon OPS ArmNeon/ArmNeon.td HEADERS ArmNeon/ArmNeonDialect.h)
dialect(ArmSME arm_sme OPS ArmSME/IR/ArmSMEOps.td ArmSME/IR/ArmSMEIntrinsicOps.td
  HEADERS ArmSME/IR/ArmSME.h)
dialect(ArmSVE arm_sve OPS ArmSVE/IR/ArmSVE.td HEADERS ArmSVE/IR/ArmSVEDialect.h)
dialect(Async async OPS Async/IR/AsyncOps.td HEADERS Async/IR/Async.h)
dialect(Bufferization bufferization OPS Bufferization/IR/BufferizationOps.td
  HEADERS Bufferization/IR/Bufferization.h)
dialect(Builtin builtin CORE
  OPS mlir/IR/BuiltinOps.td mlir/IR/BuiltinAttributes.td mlir/IR/BuiltinLocationAttributes.td
      mlir/IR/BuiltinTypes.td
  HEADERS mlir/IR/BuiltinOps.h)
dialect(Complex complex OPS Complex/IR/ComplexOps.td Complex/IR/ComplexAttributes.td
  HEADERS Complex/IR/Complex.h)
dialect(ControlFlow cf OPS ControlFlow/IR/ControlFlowOps.td)
dialect(DLTI dlti OPS DLTI/DLTIAttrs.td HEADERS DLTI/DLTI.h)
dialect(EmitC emitc OPS EmitC/IR/EmitC.td)
dialect(Func func CORE OPS Func/IR/FuncOps.td)
dialect(GPU gpu CORE OPS GPU/IR/GPUOps.td HEADERS GPU/IR/GPUDialect.h)
dialect(Index index OPS Index/IR/IndexOps.td HEADERS Index/IR/IndexDialect.h Index/IR/IndexOps.h)
dialect(IRDL irdl OPS IRDL/IR/IRDLOps.td HEADERS IRDL/IR/IRDL.h)
dialect(Linalg linalg CORE
  OPS Linalg/IR/LinalgOps.td Linalg/IR/LinalgStructuredOps.td Linalg/IR/LinalgRelayoutOps.td
  HEADERS Linalg/IR/Linalg.h)
dialect(LLVM llvm OPS LLVMIR/LLVMOps.td LLVMIR/LLVMIntrinsicOps.td LLVMIR/LLVMTypes.td
  HEADERS LLVMIR/LLVMDialect.h)
dialect(Math math OPS Math/IR/MathOps.td HEADERS Math/IR/Math.h)
dialect(MemRef memref CORE OPS MemRef/IR/MemRefOps.td HEADERS MemRef/IR/MemRef.h)
dialect(Mesh mesh OPS Mesh/IR/MeshOps.td HEADERS Mesh/IR/MeshDialect.h Mesh/IR/MeshOps.h)
dialect(MLProgram ml_program OPS MLProgram/IR/MLProgramOps.td HEADERS MLProgram/IR/MLProgram.h)
dialect(MPI mpi OPS MPI/IR/MPIOps.td HEADERS MPI/IR/MPI.h)
dialect(NVGPU nvgpu OPS NVGPU/IR/NVGPU.td NVGPU/IR/NVGPUOps.td HEADERS NVGPU/IR/NVGPUDialect.h)
dialect(NVVM nvvm OPS LLVMIR/NVVMOps.td HEADERS LLVMIR/NVVMDialect.h)
dialect(OpenACC acc OPS OpenACC/OpenACCOps.td HEADERS OpenACC/OpenACC.h)
dialect(OpenMP omp OPS OpenMP/OpenMPOps.td HEADERS OpenMP/OpenMPDialect.h)
dialect(PDL pdl OPS PDL/IR/PDLOps.td HEADERS PDL/IR/PDL.h PDL/IR/PDLOps.h)
dialect(PDLInterp pdl_interp OPS PDLInterp/IR/PDLInterpOps.td HEADERS PDLInterp/IR/PDLInterp.h)
dialect(Polynomial polynomial OPS Polynomial/IR/Polynomial.td
  HEADERS Polynomial/IR/PolynomialDialect.h Polynomial/IR/PolynomialOps.h)
dialect(Ptr ptr SINCE 21 OPS Ptr/IR/PtrOps.td)
dialect(Quant quant OPS Quant/IR/QuantOps.td HEADERS Quant/IR/Quant.h)
dialect(Quantization quant OPS Quant/QuantOps.td)
dialect(ROCDL rocdl OPS LLVMIR/ROCDLOps.td HEADERS LLVMIR/ROCDLDialect.h)
dialect(SCF scf CORE OPS SCF/IR/SCFOps.td HEADERS SCF/IR/SCF.h)
dialect(Shape shape OPS Shape/IR/ShapeOps.td HEADERS Shape/IR/Shape.h)
dialect(Shard shard OPS Shard/IR/ShardOps.td HEADERS Shard/IR/ShardDialect.h Shard/IR/ShardOps.h)
dialect(SMT smt OPS SMT/IR/SMT.td HEADERS SMT/IR/SMTOps.h)
dialect(SparseTensor sparse_tensor OPS SparseTensor/IR/SparseTensorOps.td
  HEADERS SparseTensor/IR/SparseTensor.h)
dialect(SPIRV spirv CORE OPS SPIRV/IR/SPIRVOps.td
  HEADERS SPIRV/IR/SPIRVDialect.h SPIRV/IR/SPIRVOps.h)
dialect(Tensor tensor CORE OPS Tensor/IR/TensorOps.td HEADERS Tensor/IR/Tensor.h)
dialect(Tosa tosa OPS Tosa/IR/TosaOps.td)
dialect(UB ub OPS UB/IR/UBOps.td)
dialect(VCIX vcix OPS LLVMIR/VCIXOps.td HEADERS LLVMIR/VCIXDialect.h)
dialect(Vector vector CORE OPS Vector/IR/VectorOps.td)
dialect(WasmSSA wasmssa OPS WasmSSA/IR/WasmSSAOps.td HEADERS WasmSSA/IR/WasmSSA.h)
dialect(X86 x86 OPS X86/X86.td HEADERS X86/X86Dialect.h)
dialect(X86Vector x86vector OPS X86Vector/X86Vector.td HEADERS X86Vector/X86VectorDialect.h)
dialect(XeGPU xegpu OPS XeGPU/IR/XeGPU.td)
dialect(XeVM xevm OPS LLVMIR/XeVMOps.td HEADERS LLVMIR/XeVMDialect.h)

# The op files of transform can't be parsed together, so each has its own header.
dialect(Transform/Affine transform OPS Affine/TransformOps/AffineTransformOps.td)
dialect(Transform/ArmNeon transform OPS ArmNeon/TransformOps/ArmNeonVectorTransformOps.td)
dialect(Transform/ArmSVE transform OPS ArmSVE/TransformOps/ArmSVEVectorTransformOps.td)
dialect(Transform/Bufferization transform
  OPS Bufferization/TransformOps/BufferizationTransformOps.td)
dialect(Transform/Core transform OPS Transform/IR/TransformOps.td Transform/IR/TransformTypes.td
  HEADERS Transform/IR/TransformOps.h Transform/IR/TransformTypes.h)
dialect(Transform/Debug transform OPS Transform/DebugExtension/DebugExtensionOps.td)
dialect(Transform/DLTI transform OPS DLTI/TransformOps/DLTITransformOps.td)
dialect(Transform/Func transform OPS Func/TransformOps/FuncTransformOps.td)
dialect(Transform/GPU transform OPS GPU/TransformOps/GPUTransformOps.td)
dialect(Transform/IRDL transform OPS Transform/IRDLExtension/IRDLExtensionOps.td)
dialect(Transform/Linalg transform OPS Linalg/TransformOps/LinalgTransformOps.td)
dialect(Transform/LinalgMatch transform OPS Linalg/TransformOps/LinalgMatchOps.td)
dialect(Transform/Loop transform OPS Transform/LoopExtension/LoopExtensionOps.td)
dialect(Transform/Math transform OPS Math/TransformOps/MathTransformOps.td)
dialect(Transform/MemRef transform OPS MemRef/TransformOps/MemRefTransformOps.td)
dialect(Transform/NVGPU transform OPS NVGPU/TransformOps/NVGPUTransformOps.td)
dialect(Transform/PDL transform OPS Transform/PDLExtension/PDLExtensionOps.td)
dialect(Transform/SCF transform OPS SCF/TransformOps/SCFTransformOps.td)
dialect(Transform/SMT transform OPS Transform/SMTExtension/SMTExtensionOps.td)
dialect(Transform/SparseTensor transform OPS SparseTensor/TransformOps/SparseTensorTransformOps.td)
dialect(Transform/Tensor transform OPS Tensor/TransformOps/TensorTransformOps.td)
dialect(Transform/Tune transform OPS Transform/TuneExtension/TuneExtensionOps.td)
dialect(Transform/Vector transform OPS Vector/TransformOps/VectorTransformOps.td)
dialect(Transform/X86 transform OPS X86/TransformOps/X86TransformOps.td)
dialect(Transform/X86Vector transform OPS X86Vector/TransformOps/X86VectorTransformOps.td)
dialect(Transform/XeGPU transform OPS XeGPU/TransformOps/XeGPUTransformOps.td)
