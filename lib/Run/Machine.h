// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The devices of a machine. mlir-builder-run finds them, and describes them to
// mlir-builder-check as JSON.

#ifndef MLIR_BUILDERS_LIB_RUN_MACHINE_H
#define MLIR_BUILDERS_LIB_RUN_MACHINE_H

#include "llvm/Support/JSON.h"

namespace mlir::builders::run {

/// What --device calls the PTX simulator, which every machine has.
constexpr llvm::StringLiteral simulatorName = "simulator";

struct Device {
  std::string name;
  /// The target to lower for: a Vulkan device profile as JSON, or a CUDA chip
  /// such as "sm_90". It is empty for a device that can't be queried, and then
  /// `name` says why.
  std::string description;
  /// Further lines for --list-devices. The JSON leaves them out.
  std::string details;
};

struct Devices {
  /// In the order in which --device numbers them.
  std::vector<Device> present;
  /// If there are no devices, the reason.
  std::string absence;
};

struct Machine {
  Devices vulkan, cuda;
  bool hasValidationLayer = false;
};

namespace json = llvm::json;

inline json::Value toJSON(const Device &device) {
  return json::Object{{"name", device.name},
                      {"description", device.description}};
}

inline bool fromJSON(const json::Value &value, Device &device,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("name", device.name) &&
         object.map("description", device.description);
}

inline json::Value toJSON(const Devices &devices) {
  return json::Object{{"present", devices.present},
                      {"absence", devices.absence}};
}

inline bool fromJSON(const json::Value &value, Devices &devices,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("present", devices.present) &&
         object.map("absence", devices.absence);
}

inline json::Value toJSON(const Machine &machine) {
  return json::Object{{"vulkan", machine.vulkan},
                      {"cuda", machine.cuda},
                      {"validation", machine.hasValidationLayer}};
}

inline bool fromJSON(const json::Value &value, Machine &machine,
                     json::Path path) {
  json::ObjectMapper object(value, path);
  return object && object.map("vulkan", machine.vulkan) &&
         object.map("cuda", machine.cuda) &&
         object.map("validation", machine.hasValidationLayer);
}

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_MACHINE_H
