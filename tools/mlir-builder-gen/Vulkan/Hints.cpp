// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// Reads the hint records into the structs of Hints.h. This is the only file of
// the Vulkan backend that depends on TableGen's `Record` API.

#include "Hints.h"

#include "llvm/TableGen/Record.h"

using namespace llvm;
using namespace mlir::builders::gen::vulkan;

static std::vector<TextHint> readTexts(const RecordKeeper &records,
                                       StringRef className, StringRef field) {
  std::vector<TextHint> hints;
  for (const Record *def : records.getAllDerivedDefinitionsIfDefined(className))
    hints.push_back({def->getLoc(), def->getValueAsString(field).str()});
  return hints;
}

static std::vector<EnumerantHint> readEnumerants(const RecordKeeper &records,
                                                 StringRef className) {
  std::vector<EnumerantHint> hints;
  for (const Record *def : records.getAllDerivedDefinitionsIfDefined(className))
    hints.push_back({def->getLoc(), def->getValueAsString("vulkanName").str(),
                     def->getValueAsString("mlirName").str(),
                     def->getValueAsString("extension").str()});
  return hints;
}

Hints mlir::builders::gen::vulkan::readHints(const RecordKeeper &records) {
  return {readTexts(records, "VulkanStructs", "pattern"),
          readTexts(records, "VulkanRequiredExtension", "extension"),
          readEnumerants(records, "VulkanComponentType"),
          readEnumerants(records, "VulkanScope")};
}
