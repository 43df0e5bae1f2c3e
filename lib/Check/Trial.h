// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs a subject on one Vulkan device, one CUDA device or the PTX simulator.
// Targets.cpp creates a Trial for each device. The Trial lowers the subject,
// runs mlir-builder-run with the buffers in .npy files, and passes the results
// to a Judge.

#ifndef MLIR_BUILDERS_LIB_CHECK_TRIAL_H
#define MLIR_BUILDERS_LIB_CHECK_TRIAL_H

#include "Machine.h"
#include "Verdict.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlir::builders::check {

struct Trial {
  const Subject &subject;
  const Machine &machine;
  const Options &options;
  Target target;
  run::Device device;
  /// The value of mlir-builder-run's --device.
  std::string deviceId;
  std::string folder;
  /// Whether the validation layer's bounds checks had to be turned off.
  bool boundsChecksCrash = false;

  Verdict perform(Reference &reference);

private:
  bool isSimulator() const { return deviceId == run::simulatorName; }
  std::string getFile(StringRef extension) const {
    return llvm::formatv("{0}/{1}.{2}", folder, subject.fileStem, extension);
  }
  std::string getBinary() const {
    return getFile(target == Target::SPIRV ? "spv" : "ptx");
  }
  LogicalResult lower(bool optimize) const;
  std::optional<Verdict> runOnce(const Judge &judge,
                                 const Expectation &expectation,
                                 const std::string &prefix,
                                 const Arrays &before, char filler,
                                 Arrays &after);
  std::optional<Verdict>
  findBugUnoptimized(const Judge &judge, const Expectation &expectation) const;
  std::optional<Verdict> assemble() const;
  llvm::Error addArguments(const Arrays &before, StringRef prefix,
                           std::vector<std::string> &command) const;
  llvm::Error readOutputs(StringRef prefix, Arrays &arrays) const;
};

} // namespace mlir::builders::check

#endif // MLIR_BUILDERS_LIB_CHECK_TRIAL_H
