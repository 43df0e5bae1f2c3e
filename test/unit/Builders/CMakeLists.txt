add_unit_test(BuilderTests
  SOURCES
    AttributeTest.cpp
    BuildTest.cpp
    CallbackTest.cpp
    CreateTest.cpp
    Fixture.cpp
    FromTest.cpp
    GenericTest.cpp
    HintsAgainstMLIRTest.cpp
    HintsControlFlowTest.cpp
    HintsLinalgTest.cpp
    HintsShapeTest.cpp
    HintsSPIRVTest.cpp
    HintsVectorTest.cpp
    PropertyTest.cpp
    RegionTest.cpp
    RewriterTest.cpp
    StateTest.cpp
    TryBuildTest.cpp
    ValueTest.cpp
    NumberTest.cpp
    TransactionTest.cpp
    YieldTest.cpp
  LINK_LIBRARIES MLIRBuilders::Runtime ${MLIR_BUILDERS_MLIR_LIBS})
if(MLIR_BUILDERS_CORE_ONLY)
  target_link_libraries(BuilderTests PRIVATE
    MLIRBuilders::Core MLIRBuilders::Affine MLIRBuilders::ControlFlow)
else()
  target_sources(BuilderTests PRIVATE DescriptionTest.cpp HintsLLVMTest.cpp HintsPortsTest.cpp)
  target_link_libraries(BuilderTests PRIVATE MLIRBuilders::Builders)
endif()
target_precompile_headers(BuilderTests REUSE_FROM test-harness)
# Each translation unit would instantiate the same builders again.
set_target_properties(BuilderTests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
