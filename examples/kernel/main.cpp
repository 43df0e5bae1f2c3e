// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
// An end-to-end example. It builds a matmul kernel, lowers it to PTX and to
// SPIR-V, and runs the SPIR-V if there is a Vulkan device.

#include "Device.h"
#include "Matmul.h"
#include "mlir-builders/Lowering/Passes.h"
#include "mlir/AsmParser/AsmParser.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVDialect.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/InitLLVM.h"

using namespace mlir;

constexpr Sizes problem = {64, 128, 96};
constexpr Sizes commonTile = {16, 16, 16};

/// The target for SPIR-V when there is no device to ask.
constexpr char commonDevice[] = R"(#spirv.target_env<
  #spirv.vce<v1.6,
    [Shader, Float16, StorageBuffer16BitAccess, VulkanMemoryModel,
     CooperativeMatrixKHR],
    [SPV_KHR_storage_buffer_storage_class, SPV_KHR_16bit_storage,
     SPV_KHR_vulkan_memory_model, SPV_KHR_cooperative_matrix]>,
  api=Vulkan,
  #spirv.resource_limits<subgroup_size = 32,
    cooperative_matrix_properties_khr = [#spirv.coop_matrix_props_khr<
      m_size = 16, n_size = 16, k_size = 16, a_type = f16, b_type = f16,
      c_type = f32, result_type = f32, acc_sat = false, scope = <Subgroup>>]>>)";

static const llvm::ExitOnError exitOnError("matmul-kernel: error: ");

static std::string describe(Sizes sizes) {
  return llvm::formatv("{0}x{1}x{2}", sizes.m, sizes.n, sizes.k);
}

/// Verifies the module, saves it as `path`, and lowers it.
static LogicalResult saveAndLower(ModuleOp module, const std::string &path,
                                  std::unique_ptr<Pass> lowering) {
  if (failed(verify(module)))
    return failure();
  exitOnError(llvm::writeToOutput(path, [&](raw_ostream &os) {
    os << module << "\n";
    return llvm::Error::success();
  }));
  llvm::outs() << "  MLIR:   " << path << "\n";
  PassManager passes(module.getContext());
  passes.addPass(std::move(lowering));
  return passes.run(module);
}

int main(int argc, char **argv) {
  llvm::InitLLVM init(argc, argv);
  if (argc != 2 || argv[1][0] == '-') {
    llvm::errs() << "usage: matmul-kernel OUTPUT_FOLDER\n";
    return 2;
  }
  std::string folder = argv[1];
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    exitOnError(llvm::createFileError(folder, error));
  MLIRContext context;

  llvm::outs() << "A " << describe(problem) << " matmul of f16 into f32.\n\n"
               << "For sm_80, with tiles of " << describe(commonTile) << ":\n";
  if (failed(saveAndLower(*buildMatmul(context, problem, commonTile),
                          folder + "/matmul-sm_80.mlir",
                          builders::createLowerToPTXPass({"sm_80", folder}))))
    return 1;
  llvm::outs() << "  PTX:    " << folder << "/matmul.ptx\n\n";

  llvm::Expected<Device> found = findDevice(context, problem, folder);
  Device device = found ? *found : Device{"", commonTile};
  OwningOpRef<ModuleOp> module = buildMatmul(context, problem, device.tile);
  if (!found) {
    context.loadDialect<spirv::SPIRVDialect>();
    (*module)->setAttr("spirv.target_env",
                       parseAttribute(commonDevice, &context));
  }
  llvm::outs() << "For Vulkan, with tiles of " << describe(device.tile)
               << ":\n";
  if (failed(saveAndLower(
          *module, folder + "/matmul-vulkan.mlir",
          builders::createLowerToSPIRVPass({device.profile, folder}))))
    return 1;
  llvm::outs() << "  SPIR-V: " << folder << "/matmul.spv\n\n";

  if (!found) {
    llvm::outs() << "Not run: " << toString(found.takeError()) << "\n";
    return 0;
  }
  llvm::outs() << "Running it, against a reference from the CPU:\n"
               << "tile: " << describe(device.tile) << "\n";
  exitOnError(runMatmul(device, problem, folder));
  return 0;
}
