// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Goes from a device profile to a checked kernel: chooses one of the device's
// cooperative-matrix rows, builds a matmul of signed bytes for it, and writes
// the SPIR-V binary. With --run, it also runs the binary on this machine's
// device, and compares the result with the CPU's.
//
//   int8-matmul lavapipe out --run
//   int8-matmul amd-rdna3 out

#include "Kernel.h"
#include "mlir-builders/Lowering/Passes.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/Program.h"

#include <random>

using namespace mlir;
namespace vulkan = builders::vulkan;

static const llvm::ExitOnError exitOnError("int8-matmul: error: ");

/// Writes the values as raw bytes, and returns the path.
template <typename T>
static std::string save(const std::string &path, const std::vector<T> &values) {
  exitOnError(llvm::writeToOutput(path, [&](raw_ostream &os) {
    os.write(reinterpret_cast<const char *>(values.data()),
             values.size() * sizeof(T));
    return llvm::Error::success();
  }));
  return path;
}

/// Returns the exit status of mlir-builder-run, which is 0 if C is right.
static int runKernel(const VkCooperativeMatrixPropertiesKHR &row,
                     const std::string &folder) {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): runs must repeat.
  std::mt19937 generator(1);
  auto randomByte = [&] { return static_cast<int8_t>(generator()); };
  std::vector<int8_t> a(size_t{sizeM} * sizeK), b(size_t{sizeK} * sizeN);
  std::vector<int32_t> c(size_t{sizeM} * sizeN);
  std::generate(a.begin(), a.end(), randomByte);
  std::generate(b.begin(), b.end(), randomByte);
  std::generate(c.begin(), c.end(), randomByte);

  std::vector<int32_t> expected = c;
  for (int32_t i = 0; i < sizeM; ++i)
    for (int32_t j = 0; j < sizeN; ++j)
      for (int32_t k = 0; k < sizeK; ++k)
        expected[i * sizeN + j] += a[i * sizeK + k] * b[k * sizeN + j];

  std::vector<std::string> command = {
      MLIR_BUILDER_RUN,
      folder + "/matmul.spv",
      llvm::formatv("--grid={0},{1}", sizeN / row.NSize, sizeM / row.MSize),
      "--buffer=" + save(folder + "/a.bin", a),
      "--buffer=" + save(folder + "/b.bin", b),
      "--buffer=" + save(folder + "/c.bin", c),
      "--expect=2:i32:" + save(folder + "/expected.bin", expected)};
  llvm::outs().flush();
  return llvm::sys::ExecuteAndWait(command.front(),
                                   llvm::to_vector_of<StringRef>(command));
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  bool shouldRun = argc == 4 && StringRef(argv[3]) == "--run";
  if (argc != 3 + shouldRun || argv[1][0] == '-' || argv[2][0] == '-') {
    llvm::errs() << "usage: int8-matmul PROFILE OUTPUT_FOLDER [--run]\n";
    return 2;
  }
  std::string profileName = argv[1], folder = argv[2];
  MLIRContext context;

  vulkan::DeviceProfile profile = exitOnError(vulkan::readProfile(profileName));
  Type si8 = IntegerType::get(&context, 8, IntegerType::Signed);
  Type si32 = IntegerType::get(&context, 32, IntegerType::Signed);
  VkCooperativeMatrixPropertiesKHR row = exitOnError(
      vulkan::chooseRow(profile, {sizeM, sizeN, sizeK, si8, si8, si32}));
  llvm::outs() << "row: " << vulkan::describe(row) << "\n";

  TileTypes tiles =
      exitOnError(vulkan::toCooperativeMatrixTypes(&context, row));
  OwningOpRef<ModuleOp> module = buildKernel(tiles, profile.subgroupSize);

  // The IR is already SPIR-V, so the pass only checks it against the profile
  // and writes the binary.
  PassManager passes(&context);
  passes.addPass(builders::createLowerToSPIRVPass({profileName, folder}));
  if (failed(verify(*module)) || failed(passes.run(*module)))
    return 1;
  llvm::outs() << "SPIR-V: " << folder << "/matmul.spv\n";
  return shouldRun ? runKernel(row, folder) : 0;
}
