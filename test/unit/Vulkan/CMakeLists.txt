add_unit_test(VulkanTests
  SOURCES BridgeTest.cpp BuilderTest.cpp ProfileTest.cpp QueryTest.cpp
  LINK_LIBRARIES MLIRBuilders::Vulkan)
