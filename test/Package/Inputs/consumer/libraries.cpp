// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Calls into both of the packaged libraries.

#include "mlir-builders/Lowering/Passes.h"
#include "mlir-builders/Vulkan/Bridge.h"
#include "mlir-builders/Vulkan/CooperativeMatrix.h"

using namespace mlir;

int main() {
  MLIRContext context;
  auto row = builders::blank<VkCooperativeMatrixPropertiesKHR>();
  row.AType = VK_COMPONENT_TYPE_SINT8_KHR;
  llvm::outs() << builders::createLowerToSPIRVPass({})->getArgument() << " "
               << cantFail(builders::vulkan::toElementType(&context, row.AType))
               << "\n";
}
