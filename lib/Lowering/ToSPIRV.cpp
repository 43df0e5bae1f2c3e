// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// --lower-to-spirv.

#include "../Support/SubgroupSizeNote.h"
#include "Stages.h"
#include "mlir/Conversion/GPUToSPIRV/GPUToSPIRVPass.h"
#include "mlir/Dialect/GPU/IR/GPUDialect.h"
#include "mlir/Dialect/SPIRV/IR/SPIRVOps.h"
#include "mlir/Dialect/SPIRV/IR/TargetAndABI.h"
#include "mlir/Dialect/SPIRV/Transforms/Passes.h"
#include "mlir/Target/SPIRV/Serialization.h"

#ifdef MLIR_BUILDERS_HAVE_VULKAN
#include "mlir-builders/Vulkan/Bridge.h"
#endif

namespace mlir::builders::detail {

using spirv::Capability;
using MulAdd = spirv::KHRCooperativeMatrixMulAddOp;
using MulAddFlags = spirv::CooperativeMatrixOperandsKHR;

/// Makes the profile the module's target, and returns the device's name.
static FailureOr<std::string> attachProfile(ModuleOp module, StringRef path) {
  Location loc = UnknownLoc::get(module.getContext());
#ifdef MLIR_BUILDERS_HAVE_VULKAN
  llvm::Expected<vulkan::DeviceProfile> profile = vulkan::readProfile(path);
  if (!profile)
    return emitError(loc, toString(profile.takeError()));
  // No kernel can ask for a row that MLIR can't express.
  llvm::Expected<spirv::TargetEnvAttr> target =
      vulkan::toTargetEnv(module.getContext(), *profile, [](StringRef) {});
  if (!target)
    return emitError(loc) << path << ": " << toString(target.takeError());
  module->setAttr(spirv::getTargetEnvAttrName(), *target);
  return profile->name;
#else
  return emitError(loc) << "can't read the profile '" << path
                        << "': this was built without Vulkan; give the module "
                           "a 'spirv.target_env' instead";
#endif
}

static Target describeDevice(std::string name,
                             spirv::ResourceLimitsAttr limits) {
  Target target{Target::Kind::Vulkan,
                std::move(name),
                limits.getSubgroupSize(),
                limits.getMaxComputeWorkgroupInvocations(),
                {1, 1, 1},
                {}};
  for (auto [extent, limit] :
       llvm::zip(target.maxBlockSize, limits.getMaxComputeWorkgroupSize()))
    if (auto number = dyn_cast<IntegerAttr>(limit))
      extent = number.getValue().getSExtValue();
  if (ArrayAttr rows = limits.getCooperativeMatrixPropertiesKhr())
    for (Attribute entry : rows)
      if (auto row = dyn_cast<spirv::CooperativeMatrixPropertiesKHRAttr>(entry))
        if (row.getScope().getValue() == spirv::Scope::Subgroup &&
            row.getCType() == row.getResultType())
          (row.getAccSat() ? target.saturatingTiles : target.tiles)
              .push_back({row.getMSize(), row.getNSize(), row.getKSize(),
                          row.getAType(), row.getBType(), row.getCType()});
  return target;
}

/// Where the device lacks a type, MLIR quietly stores a wider one, and the
/// kernel then reads its buffers with another layout than they have.
static LogicalResult checkBufferTypes(gpu::GPUFuncOp kernel,
                                      const spirv::TargetEnv &device,
                                      const Target &target) {
  for (auto [index, argument] : llvm::enumerate(kernel.getArgumentTypes())) {
    Type type = getElementTypeOrSelf(getElementTypeOrSelf(argument));
    auto scalar = dyn_cast<spirv::ScalarType>(type);
    if (type.isIndex() || type.isInteger(1) || (type.isIntOrFloat() && !scalar))
      return kernel.emitOpError("has ")
             << type << " in argument " << index << ", which has no fixed "
             << "layout in a Vulkan buffer; use a type of 8, 16, 32 or 64 bits";
    if (!scalar)
      continue;
    SmallVector<ArrayRef<Capability>> needs;
    cast<spirv::SPIRVType>(type).getCapabilities(
        needs, spirv::StorageClass::StorageBuffer);
    cast<spirv::SPIRVType>(type).getCapabilities(needs);
    for (ArrayRef<Capability> anyOf : needs)
      if (!device.allows(anyOf))
        return kernel.emitOpError("has ")
               << type << " in argument " << index << ", but " << target.name
               << " lacks the capability " << stringifyCapability(anyOf.front())
               << "; use a type of 32 bits";
  }
  return success();
}

static Tile getTile(MulAdd op) {
  auto a = cast<spirv::CooperativeMatrixType>(op.getA().getType());
  auto b = cast<spirv::CooperativeMatrixType>(op.getB().getType());
  auto c = cast<spirv::CooperativeMatrixType>(op.getC().getType());
  return {a.getRows(),        b.getColumns(),     a.getColumns(),
          a.getElementType(), b.getElementType(), c.getElementType()};
}

/// SPIR-V ignores the sign of an integer type: only these flags count.
static MulAddFlags getSignFlags(const Tile &tile) {
  MulAddFlags flags = MulAddFlags::None;
  if (tile.a.isSignedInteger())
    flags = flags | MulAddFlags::ASigned;
  if (tile.b.isSignedInteger())
    flags = flags | MulAddFlags::BSigned;
  if (tile.c.isSignedInteger())
    flags = flags | MulAddFlags::CSigned | MulAddFlags::ResultSigned;
  return flags;
}

static LogicalResult checkMulAdd(MulAdd op, Target target) {
  MulAddFlags flags = op.getMatrixOperands().value_or(MulAddFlags::None);
  if (bitEnumContainsAll(flags, MulAddFlags::AccSat)) {
    target.tiles = target.saturatingTiles;
    target.name += ", with saturation,";
    flags = bitEnumClear(flags, MulAddFlags::AccSat);
  }
  if (cast<spirv::CooperativeMatrixType>(op.getType()).getScope() !=
      spirv::Scope::Subgroup)
    return op.emitOpError("has a scope that can't be checked; use Subgroup");

  Tile tile = getTile(op);
  auto applyFlag = [&](Type &type, MulAddFlags flag) {
    if (type.isSignlessInteger())
      type = IntegerType::get(op.getContext(), type.getIntOrFloatBitWidth(),
                              bitEnumContainsAll(flags, flag)
                                  ? IntegerType::Signed
                                  : IntegerType::Unsigned);
  };
  applyFlag(tile.a, MulAddFlags::ASigned);
  applyFlag(tile.b, MulAddFlags::BSigned);
  applyFlag(tile.c, MulAddFlags::CSigned);
  if (flags != getSignFlags(tile))
    return op.emitOpError("has the matrix operands <")
           << stringifyEnum(flags) << ">, but " << tile.str() << " needs <"
           << stringifyEnum(getSignFlags(tile))
           << ">: SPIR-V takes signs from them alone";
  if (!target.findTile(tile))
    return op.emitOpError("needs the tile ")
           << tile.str() << ", but " << target.describeTiles();
  return success();
}

static LogicalResult checkMatrix(Operation *op, const Target &target) {
  for (Type result : op->getResultTypes())
    if (auto type = dyn_cast<spirv::CooperativeMatrixType>(result))
      if (!target.offersMatrix(unsigned(type.getUse()), type.getShape(),
                               type.getElementType()))
        return op->emitOpError("makes a ")
               << type
               << ", which is part of no tile: " << target.describeTiles();
  return success();
}

static bool usesMatrices(Operation *root) {
  return root
      ->walk([](Operation *op) {
        return llvm::any_of(op->getResultTypes(),
                            llvm::IsaPred<spirv::CooperativeMatrixType>)
                   ? WalkResult::interrupt()
                   : WalkResult::advance();
      })
      .wasInterrupted();
}

static LogicalResult checkModule(spirv::ModuleOp module, const Target &target) {
  bool sound = true;
  module.walk([&](MulAdd op) { sound &= succeeded(checkMulAdd(op, target)); });
  if (sound)
    module.walk(
        [&](Operation *op) { sound &= succeeded(checkMatrix(op, target)); });
  if (module.getOps<spirv::EntryPointOp>().empty())
    return module.emitOpError("has no entry point; give a function "
                              "'spirv.entry_point_abi'");
  for (auto mode : module.getOps<spirv::ExecutionModeOp>()) {
    if (mode.getExecutionMode() != spirv::ExecutionMode::LocalSize)
      continue;
    auto size = llvm::map_to_vector(mode.getValues(), [](Attribute extent) {
      return int32_t(cast<IntegerAttr>(extent).getInt());
    });
    Operation *function = module.lookupSymbol(mode.getFn());
    std::string fault =
        findBlockSizeFault(size, function && usesMatrices(function), target);
    if (!fault.empty())
      return (function ? function : mode)->emitOpError(fault);
  }
  return success(sound);
}

/// MLIR can deduce too low a version, and overlooks what built-in variables
/// need.
static LogicalResult completeRequirements(spirv::ModuleOp module,
                                          spirv::TargetEnvAttr device,
                                          const Target &target) {
  spirv::VerCapExtAttr deduced = *module.getVceTriple();
  SetVector<Capability> capabilities(llvm::from_range,
                                     deduced.getCapabilities());
  for (auto variable : module.getOps<spirv::GlobalVariableOp>()) {
    auto builtIn = spirv::symbolizeBuiltIn(variable.getBuiltIn().value_or(""));
    auto anyOf = builtIn ? spirv::getCapabilities(*builtIn) : std::nullopt;
    if (!anyOf)
      continue;
    std::optional<Capability> offered = spirv::TargetEnv(device).allows(*anyOf);
    if (!offered)
      return emitError(variable.getLoc())
             << target.name << " has no capability that gives "
             << *variable.getBuiltIn();
    capabilities.insert(*offered);
  }
  module.setVceTripleAttr(spirv::VerCapExtAttr::get(
      device.getVersion(), capabilities.getArrayRef(),
      llvm::to_vector(deduced.getExtensions()), module.getContext()));
  return success();
}

/// Checks and serializes a `spirv.module`, and replaces it by a `gpu.binary`.
static LogicalResult finishModule(Lowering &lowering, spirv::ModuleOp module,
                                  StringRef name, spirv::TargetEnvAttr device,
                                  const Target &target) {
  module->setAttr(spirv::getTargetEnvAttrName(), device);
  if (usesMatrices(module))
    module.setMemoryModel(spirv::MemoryModel::Vulkan);
  if (failed(
          lowering.run(module, spirv::createSPIRVLowerABIAttributesPass())) ||
      failed(checkModule(module, target)) ||
      failed(lowering.run(module, spirv::createSPIRVUpdateVCEPass())) ||
      failed(completeRequirements(module, device, target)))
    return failure();

  SmallVector<uint32_t> words;
  if (failed(spirv::serialize(module, words)))
    return failure();
  addSubgroupSizeNote(words, target.subgroupSize);
  StringRef bytes(reinterpret_cast<const char *>(words.data()),
                  words.size_in_bytes());
  if (failed(lowering.addFile(module.getLoc(), name, "spv", bytes)))
    return failure();

  OpBuilder b(module);
  Attribute object = gpu::ObjectAttr::get(
      device, gpu::CompilationTarget::Binary, b.getStringAttr(bytes));
  gpu::BinaryOp::create(b, module.getLoc(), name, Attribute(),
                        ArrayRef(object));
  module.erase();
  return success();
}

static LogicalResult prepareModule(Lowering &lowering, gpu::GPUModuleOp kernels,
                                   spirv::TargetEnvAttr device,
                                   const Target &target) {
  kernels.removeTargetsAttr();
  kernels->removeDiscardableAttr(spirv::getTargetEnvAttrName());
  for (auto kernel : kernels.getOps<gpu::GPUFuncOp>()) {
    if (!kernel.isKernel())
      return kernel.emitOpError("isn't a kernel, and has no lowering to "
                                "SPIR-V; use func.func, or inline it");
    if (failed(checkBufferTypes(kernel, spirv::TargetEnv(device), target)) ||
        failed(prepareForSPIRV(lowering, kernel)))
      return failure();
    kernel->setAttr(spirv::getEntryPointABIAttrName(),
                    spirv::getEntryPointABIAttr(kernel.getContext(),
                                                *kernel.getKnownBlockSize()));
  }
  return success();
}

LogicalResult lowerToSPIRV(Lowering &lowering, StringRef profile) {
  ModuleOp module = lowering.getModule();
  FailureOr<std::string> name = std::string("the device");
  if (!profile.empty())
    name = attachProfile(module, profile);
  if (failed(name))
    return failure();
  auto device = module->getAttrOfType<spirv::TargetEnvAttr>(
      spirv::getTargetEnvAttrName());
  if (!device)
    return emitError(module.getLoc(),
                     "no device to lower for: pass profile=FILE, as written by "
                     "'mlir-builder-run --dump-profile', or give the module a "
                     "'spirv.target_env'");
  Target target = describeDevice(*name, device.getResourceLimits());
  if (failed(prepareKernels(lowering, target)))
    return failure();

  auto given = llvm::to_vector(module.getOps<spirv::ModuleOp>());
  auto kernelModules = llvm::to_vector(module.getOps<gpu::GPUModuleOp>());
  if (given.empty() && kernelModules.empty())
    return emitError(module.getLoc(), noKernelMessage);
  for (spirv::ModuleOp op : given)
    if (failed(finishModule(lowering, op,
                            op.getName().value_or("kernels").str(), device,
                            target)))
      return failure();

  for (gpu::GPUModuleOp kernels : kernelModules)
    if (failed(prepareModule(lowering, kernels, device, target)))
      return failure();
  if (failed(lowering.run(module, createConvertGPUToSPIRVPass())))
    return failure();

  // The conversion leaves each gpu.module, with its spirv.module before it.
  for (gpu::GPUModuleOp kernels : kernelModules) {
    auto converted = cast<spirv::ModuleOp>(kernels->getPrevNode());
    // It also drops the signs of integer matrices.
    converted.walk([&](MulAdd op) {
      const Tile *tile = target.findTile(getTile(op));
      if (tile && getSignFlags(*tile) != MulAddFlags::None)
        op.setMatrixOperands(getSignFlags(*tile));
    });
    if (failed(finishModule(lowering, converted, kernels.getName(), device,
                            target)))
      return failure();
    kernels.erase();
  }
  return success();
}

} // namespace mlir::builders::detail
