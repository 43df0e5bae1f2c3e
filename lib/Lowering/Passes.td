// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The three passes' flags and options. The structs that hold the options are in
// mlir-builders/Lowering/Passes.h, which so needs no generated file.

include "mlir/Pass/PassBase.td"

class LoweringPass<string flag, list<Option> ownOptions = []>
    : Pass<flag, "::mlir::ModuleOp"> {
  let constructor = "::mlir::builders::create" # NAME # "Pass({})";
  let options = !listconcat(ownOptions, [
    Option<"outputDir", "output-dir", "std::string", "",
           "The folder to write files to">]);
}

def LowerToPTX : LoweringPass<"lower-to-ptx", [
    Option<"chip", "chip", "std::string", [{"sm_80"}],
           "The chip; sm_80 unless given">]> {
  let summary = "Check kernels against an NVIDIA chip, and lower them to PTX";
}

def LowerToSPIRV : LoweringPass<"lower-to-spirv", [
    Option<"profile", "profile", "std::string", "",
           "What 'mlir-builder-run --dump-profile' wrote; without it, the "
           "module's spirv.target_env is the target">]> {
  let summary = "Check kernels against a Vulkan device, and lower them to SPIR-V";
}

def LowerToLLVM : LoweringPass<"lower-to-llvm"> {
  let summary = "Lower code for the host to LLVM IR";
}
