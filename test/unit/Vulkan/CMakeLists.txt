add_unit_test(VulkanTests
  SOURCES BridgeTest.cpp BuilderTest.cpp ExportTest.cpp ProfileTest.cpp QueryTest.cpp
  LINK_LIBRARIES MLIRBuilders::Vulkan MLIRBuilders::SPIRV MLIRBuilders::Runtime)
