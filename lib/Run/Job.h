// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A Job describes a run independently of the device: the kernels' code, the
// launches and the arguments. mlir-builder-run builds one from its command
// line. The back ends in PTX/ and Vulkan/ each take a Job, and leave the
// results in its arguments.

#ifndef MLIR_BUILDERS_LIB_RUN_JOB_H
#define MLIR_BUILDERS_LIB_RUN_JOB_H

#include "Array.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace mlir::builders::run {

using Dim3 = std::array<uint32_t, 3>;

struct Argument {
  /// A run leaves a buffer's final contents here.
  std::string bytes;
  /// Unset if the argument is raw bytes.
  std::optional<ArrayType> type;
  bool isScalar = false;
  /// Whether it is a temporary, given by --scratch.
  bool isScratch = false;
};

/// Gives an integer scalar another width, unless that would change its value.
bool resizeInteger(Argument &scalar, unsigned numBits);

/// An error that shows the kernel to be wrong. Any other error means that the
/// kernel could not be run.
struct KernelFault : llvm::ErrorInfo<KernelFault, llvm::StringError> {
  explicit KernelFault(const llvm::Twine &message)
      : ErrorInfo(message, llvm::inconvertibleErrorCode()) {}
  static inline char ID; // NOLINT(readability-identifier-naming): LLVM's name.
};

struct Launch {
  /// The kernel's name. It may be empty if the file has only one kernel.
  std::string entry;
  Dim3 grid = {1, 1, 1};
  std::optional<Dim3> block;
  /// Each timed run leaves its duration here.
  std::vector<double> milliseconds;
};

struct Job {
  std::string code;
  /// The launches run in order, and all get the same arguments.
  std::vector<Launch> launches;
  std::vector<Argument> arguments;
  /// If neither of these is set, the back end chooses the device.
  std::optional<unsigned> device;
  bool wantsSimulator = false;
  /// The simulator's budget, if it is not the default.
  std::optional<uint64_t> maxSteps;
  /// The subgroup size that the SPIR-V kernels were lowered for, if known.
  std::optional<uint32_t> subgroupSize;
  /// The timed runs follow one untimed run, and each starts from the same
  /// inputs.
  unsigned numTimedRuns = 0;
  /// Creates the pipelines of SPIR-V kernels, and stops there.
  bool onlyCompiles = false;
  /// Whether SPIR-V runs under Vulkan's validation layer.
  bool validate = true;
  /// Whether that layer also checks each access to a buffer.
  bool checksBounds = false;
};

inline bool hasSpirvMagic(llvm::StringRef code) {
  return code.starts_with("\x03\x02\x23\x07");
}

/// Returns the argument types that the lowering recorded for `kernel`, if any.
/// `notes` are the binary's PTX comments or SPIR-V OpSourceExtension strings.
std::optional<llvm::StringRef>
findArgumentTypes(llvm::ArrayRef<std::string> notes, llvm::StringRef kernel);

/// Checks the shapes of the buffers against `types`, and against the scalars
/// that give their dynamic sizes. For PTX it also checks the element types. For
/// SPIR-V, the caller checks those against the types in the binary.
llvm::Error checkArgumentTypes(llvm::StringRef types,
                               llvm::ArrayRef<Argument> arguments, bool isPTX);

/// Returns the kernel that `launch` asks for. `Kernel` needs a `name` member.
template <typename Kernel>
llvm::Expected<const Kernel &> findKernel(const std::vector<Kernel> &kernels,
                                          const Launch &launch) {
  if (kernels.empty())
    return llvm::createStringError("the file has no compute kernel");
  if (launch.entry.empty() && kernels.size() == 1)
    return kernels.front();
  std::vector<std::string> names;
  for (const Kernel &kernel : kernels) {
    if (kernel.name == launch.entry)
      return kernel;
    names.push_back(kernel.name);
  }
  return llvm::createStringError(
      (launch.entry.empty() ? "choose a kernel with --entry"
                            : "there is no kernel '" + launch.entry + "'") +
      "; the file has " + llvm::join(names, ", "));
}

} // namespace mlir::builders::run

#endif // MLIR_BUILDERS_LIB_RUN_JOB_H
