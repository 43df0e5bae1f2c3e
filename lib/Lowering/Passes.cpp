// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The three passes of Passes.td, and their dialects.

#include "mlir-builders/Lowering/Passes.h"
#include "Stages.h"
#include "UserOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

namespace mlir::builders::detail {

#define GEN_PASS_DEF_LOWERTOPTX
#define GEN_PASS_DEF_LOWERTOSPIRV
#define GEN_PASS_DEF_LOWERTOLLVM
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"

namespace {

template <typename Generated>
class LoweringPass : public Generated {
public:
  using Generated::Generated;

  void getDependentDialects(DialectRegistry &registry) const override {
    // Which passes run depends on the input, and none may load a dialect then.
    registerAllDialects(registry);
    registerAllExtensions(registry);
    registerTranslations(registry);
  }

  void runOnOperation() override {
    auto runPipeline = [this](OpPassManager &pipeline, Operation *op) {
      return this->runPipeline(pipeline, op);
    };
    Lowering lowering(this->getOperation(), runPipeline);
    if (failed(lower(lowering)) ||
        (!this->outputDir.empty() &&
         failed(lowering.writeFiles(this->outputDir))))
      this->signalPassFailure();
  }

private:
  virtual LogicalResult lower(Lowering &lowering) = 0;
};

struct LowerToPTX : LoweringPass<impl::LowerToPTXBase<LowerToPTX>> {
  using LoweringPass::LoweringPass;
  LogicalResult lower(Lowering &lowering) override {
    UserOps wording(getOperation(), "PTX");
    return lowerToPTX(lowering, chip);
  }
};

struct LowerToSPIRV : LoweringPass<impl::LowerToSPIRVBase<LowerToSPIRV>> {
  using LoweringPass::LoweringPass;
  LogicalResult lower(Lowering &lowering) override {
    UserOps wording(getOperation(), "SPIR-V");
    return lowerToSPIRV(lowering, profile);
  }
};

struct LowerToLLVM : LoweringPass<impl::LowerToLLVMBase<LowerToLLVM>> {
  using LoweringPass::LoweringPass;
  LogicalResult lower(Lowering &lowering) override {
    return lowerToLLVM(lowering);
  }
};

} // namespace
} // namespace mlir::builders::detail

namespace mlir::builders {

std::unique_ptr<Pass> createLowerToPTXPass(const LowerToPTXOptions &options) {
  return std::make_unique<detail::LowerToPTX>(options);
}

std::unique_ptr<Pass>
createLowerToSPIRVPass(const LowerToSPIRVOptions &options) {
  return std::make_unique<detail::LowerToSPIRV>(options);
}

std::unique_ptr<Pass> createLowerToLLVMPass(const LowerToLLVMOptions &options) {
  return std::make_unique<detail::LowerToLLVM>(options);
}

void registerLoweringPasses() { detail::registerGeneratedPasses(); }

} // namespace mlir::builders
