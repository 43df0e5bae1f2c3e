// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The three passes: their options, their dialects and their output files.

#include "mlir-builders/Lowering/Passes.h"
#include "Stages.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace mlir;
using namespace mlir::builders;
using builders::detail::Lowering;

LogicalResult Lowering::addFile(Location loc, StringRef stem,
                                StringRef extension, StringRef contents) {
  if (stem.empty() || stem.find_first_of(StringRef("/\\\0", 3)) != stem.npos)
    return emitError(loc) << "'" << stem << "' can't be the name of a file; "
                          << "give this a name without slashes";
  std::string name = (stem + "." + extension).str();
  if (llvm::is_contained(llvm::make_first_range(files), name))
    return emitError(loc) << "a second module would be written to '" << name
                          << "'; give each a name of its own";
  files.emplace_back(name, contents.str());
  return success();
}

LogicalResult Lowering::writeFiles(StringRef folder) const {
  Location loc = UnknownLoc::get(module->getContext());
  if (std::error_code error = llvm::sys::fs::create_directories(folder))
    return emitError(loc) << "can't create the folder '" << folder
                          << "': " << error.message();
  for (const auto &file : files) {
    SmallString<128> path(folder);
    llvm::sys::path::append(path, file.first);
    if (llvm::Error error = llvm::writeToOutput(path, [&](raw_ostream &os) {
          os << file.second;
          return llvm::Error::success();
        }))
      return emitError(loc) << "can't write " << toString(std::move(error));
  }
  return success();
}

LogicalResult
builders::detail::checkLowered(Operation *root, StringRef goal,
                               function_ref<bool(Operation *)> isLowered) {
  // A cast is left beside each op that is, so it is news only when alone.
  SmallVector<Operation *> survivors, casts;
  root->walk<WalkOrder::PreOrder>([&](Operation *op) {
    if (op == root || isLowered(op))
      return WalkResult::advance();
    (isa<UnrealizedConversionCastOp>(op) ? casts : survivors).push_back(op);
    return WalkResult::skip();
  });
  for (Operation *op : survivors.empty() ? casts : survivors)
    op->emitOpError() << "has no lowering to " << goal;
  return success(survivors.empty() && casts.empty());
}

namespace {

template <typename Derived>
class LoweringPass : public PassWrapper<Derived, OperationPass<ModuleOp>> {
public:
  void getDependentDialects(DialectRegistry &registry) const override {
    // Which passes run depends on the input, and none may load a dialect then.
    registerAllDialects(registry);
    registerAllExtensions(registry);
    builders::detail::registerTranslations(registry);
  }

  void runOnOperation() override {
    auto runPipeline = [this](OpPassManager &pipeline, Operation *op) {
      return this->runPipeline(pipeline, op);
    };
    Lowering lowering(this->getOperation(), runPipeline);
    if (failed(static_cast<Derived *>(this)->lower(lowering)) ||
        (!outputDir.empty() && failed(lowering.writeFiles(outputDir))))
      this->signalPassFailure();
  }

protected:
  explicit LoweringPass(const std::string &folder) { outputDir = folder; }
  // The pass manager copies the values of options after the pass itself.
  LoweringPass(const LoweringPass &other)
      : PassWrapper<Derived, OperationPass<ModuleOp>>(other) {}

private:
  Pass::Option<std::string> outputDir{
      *this, "output-dir", llvm::cl::desc("The folder to write files to")};
};

class LowerToPTX : public LoweringPass<LowerToPTX> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToPTX)

  explicit LowerToPTX(const LowerToPTXOptions &options = {})
      : LoweringPass(options.outputDir) {
    chip = options.chip;
  }
  LowerToPTX(const LowerToPTX &other) : LoweringPass(other) {}

  StringRef getArgument() const override { return "lower-to-ptx"; }
  StringRef getDescription() const override {
    return "Check kernels against an NVIDIA chip, and lower them to PTX";
  }
  LogicalResult lower(Lowering &lowering) { return lowerToPTX(lowering, chip); }

private:
  Option<std::string> chip{*this, "chip",
                           llvm::cl::desc("The chip; sm_80 unless given")};
};

class LowerToSPIRV : public LoweringPass<LowerToSPIRV> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToSPIRV)

  explicit LowerToSPIRV(const LowerToSPIRVOptions &options = {})
      : LoweringPass(options.outputDir) {
    profile = options.profile;
  }
  LowerToSPIRV(const LowerToSPIRV &other) : LoweringPass(other) {}

  StringRef getArgument() const override { return "lower-to-spirv"; }
  StringRef getDescription() const override {
    return "Check kernels against a Vulkan device, and lower them to SPIR-V";
  }
  LogicalResult lower(Lowering &lowering) {
    return lowerToSPIRV(lowering, profile);
  }

private:
  Option<std::string> profile{
      *this, "profile",
      llvm::cl::desc("What 'mlir-builder-run --dump-profile' wrote; without "
                     "it, the module's spirv.target_env is the target")};
};

class LowerToLLVM : public LoweringPass<LowerToLLVM> {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(LowerToLLVM)

  explicit LowerToLLVM(const LowerToLLVMOptions &options = {})
      : LoweringPass(options.outputDir) {}

  StringRef getArgument() const override { return "lower-to-llvm"; }
  StringRef getDescription() const override {
    return "Lower code for the host to LLVM IR";
  }
  LogicalResult lower(Lowering &lowering) { return lowerToLLVM(lowering); }
};

} // namespace

std::unique_ptr<Pass>
builders::createLowerToPTXPass(const LowerToPTXOptions &options) {
  return std::make_unique<LowerToPTX>(options);
}

std::unique_ptr<Pass>
builders::createLowerToSPIRVPass(const LowerToSPIRVOptions &options) {
  return std::make_unique<LowerToSPIRV>(options);
}

std::unique_ptr<Pass>
builders::createLowerToLLVMPass(const LowerToLLVMOptions &options) {
  return std::make_unique<LowerToLLVM>(options);
}

void builders::registerLoweringPasses() {
  PassRegistration<LowerToPTX>();
  PassRegistration<LowerToSPIRV>();
  PassRegistration<LowerToLLVM>();
}
