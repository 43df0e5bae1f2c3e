add_unit_test(SimulatorTests
  SOURCES BadInputTest.cpp FloatFormatTest.cpp InstructionTest.cpp MatrixTest.cpp MemoryTest.cpp
          RaceModelTest.cpp RaceTest.cpp ThreadTest.cpp
  LINK_LIBRARIES MLIRBuildersSimulator LLVMSupport)
set_target_properties(SimulatorTests PROPERTIES UNITY_BUILD ON)
