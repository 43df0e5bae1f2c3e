add_executable(mlir-builder-gen
  main.cpp
  Driver/Backends.cpp
  Driver/Describe.cpp
  Driver/Environment.cpp
  Driver/Examples.cpp
  Driver/Nesting.cpp
  Driver/Outputs.cpp
  Emit/BuilderEmitter.cpp
  Emit/CodecEmitter.cpp
  Emit/CppText.cpp
  Emit/CreateOpEmitter.cpp
  Emit/CreatorEmitter.cpp
  Emit/DefinitionEmitter.cpp
  Emit/DocsEmitter.cpp
  Emit/HeaderEmitter.cpp
  Emit/HintEmitter.cpp
  Emit/ManifestEmitter.cpp
  Emit/ParameterTypes.cpp
  Emit/RebuildEmitter.cpp
  Emit/Sharing.cpp
  Emit/SyntaxEmitter.cpp
  Emit/TableEmitter.cpp
  Model/Hints.cpp
  Model/Model.cpp
  Model/Names.cpp
  Model/Numbers.cpp
  Model/Order.cpp
  Model/Overloads.cpp
  Model/Requirements.cpp
  Model/Snippet.cpp
  Model/StaleHints.cpp
  Records/AttributeReader.cpp
  Records/Checks.cpp
  Records/Conditions.cpp
  Records/ConstantReader.cpp
  Records/DeclarationReader.cpp
  Records/DefinitionReader.cpp
  Records/DialectReader.cpp
  Records/HintIndex.cpp
  Records/HintReader.cpp
  Records/OpReader.cpp
  Records/OverloadReader.cpp
  Records/PredicateReader.cpp
  Records/ResultTypeReader.cpp
  Records/SurroundingsReader.cpp
  Records/TraitReader.cpp
  Records/VocabularyReader.cpp)
add_executable(MLIRBuilders::mlir-builder-gen ALIAS mlir-builder-gen)
mlir_builders_configure_target(mlir-builder-gen)
target_include_directories(mlir-builder-gen PRIVATE .)
target_link_libraries(mlir-builder-gen PRIVATE
  MLIRBuildersManifest MLIRBuildersToolSupport MLIRTableGen LLVMTableGen LLVMSupport)
mlir_builders_optimize_target(mlir-builder-gen)

set(own_folders "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/dialects"
  "${PROJECT_BINARY_DIR}/include" "${PROJECT_BINARY_DIR}/share/dialects")
list(JOIN own_folders "|" own_include_dirs)
list(JOIN MLIR_BUILDERS_MLIR_INCLUDE_DIRS "|" mlir_include_dirs)
set_property(SOURCE Driver/Environment.cpp PROPERTY COMPILE_DEFINITIONS
  MLIR_BUILDERS_OWN_INCLUDE_DIRS="${own_include_dirs}"
  MLIR_BUILDERS_MLIR_INCLUDE_DIRS="${mlir_include_dirs}")

include(HostTool.cmake)
add_subdirectory(Vulkan)
